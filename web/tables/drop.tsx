import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AttachedTable } from '../core/core';
import { FileButton } from '../ui/buttons';
import { Menu } from '../ui/fields';
import { Problem } from '../ui/notice';
import { useAttempts } from '../ui/use_attempts';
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

export function EncodingMenu(props: { value: string; onChoose(value: string): void }): JSX.Element {
  return <Menu label="Encoding" options={Object.entries(encodings)} {...props} />;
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
      <Problem>{error}</Problem>
      {(error || given.encoding !== 'utf-8') && (
        <div class="row">
          <EncodingMenu value={given.encoding} onChoose={(chosen) => read(given.file, chosen)} />
        </div>
      )}
    </div>
  );
}
