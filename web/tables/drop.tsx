import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { AttachedTable } from '../core/core';
import { messageOf } from '../core/hooks';
import { Field } from '../ui/fields';
import { Notice } from '../ui/notice';
import { tableOf } from './files';
import './tables.css';

const encodings = {
  'utf-8': 'UTF-8',
  'windows-1252': 'Western (Windows-1252, Latin-1)',
  'utf-16le': 'UTF-16',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  macintosh: 'Mac Roman',
  shift_jis: 'Japanese (Shift JIS)',
  gb18030: 'Chinese (GB18030)',
  big5: 'Chinese (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
};

export interface Attempts {
  busy: boolean;
  error?: string;
  attempt(work: () => Promise<unknown>): Promise<void>;
}

/** Runs a step that can fail, and keeps its error to show. */
export function useAttempts(): Attempts {
  const [state, setState] = useState<Omit<Attempts, 'attempt'>>({ busy: false });
  const attempt: Attempts['attempt'] = async (work) => {
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    }
  };
  return { ...state, attempt };
}

interface ButtonProps {
  label: string;
  class?: string;
  onFile(file: File): void;
}

export function FileButton({ label, onFile, ...rest }: ButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (): void => {
    const file = input.current!.files?.[0];
    if (file) onFile(file);
    input.current!.value = ''; // So that the same file can be chosen again.
  };
  return (
    <>
      <button type="button" onClick={() => input.current!.click()} {...rest}>
        {label}
      </button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}

interface Props {
  prompt: string;
  onTable(table: AttachedTable): Promise<unknown>;
}

/** Takes a table by drop or by choice, and reads it again when another encoding is chosen. */
export function TableDrop({ prompt, onTable }: Props): JSX.Element {
  const { busy, error, attempt } = useAttempts();
  const [over, setOver] = useState(false);
  const [given, setGiven] = useState<{ file?: File; encoding: string }>({ encoding: 'utf-8' });
  const read = (file: File | undefined, encoding = given.encoding): void => {
    setGiven({ file, encoding });
    if (file) void attempt(async () => onTable(await tableOf(file, encoding)));
  };
  const drag = (event: DragEvent): void => {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') read(event.dataTransfer?.files[0]);
  };
  return (
    <div class="stack">
      <div
        class={`table-drop ${over ? 'over' : ''}`}
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
      >
        <strong>{busy ? 'Reading…' : prompt}</strong>
        <FileButton label="Choose a file" class="primary" onFile={read} />
        <p class="fine">CSV, TSV or .xlsx, up to 100 MB. The file never leaves your browser.</p>
      </div>
      {error && <Notice kind="error">{error}</Notice>}
      <div class="row">
        <Field label="Encoding">
          {(id) => (
            <select
              id={id}
              value={given.encoding}
              onChange={(event) => read(given.file, event.currentTarget.value)}
            >
              {Object.entries(encodings).map(([name, label]) => (
                <option key={name} value={name}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </Field>
      </div>
    </div>
  );
}
