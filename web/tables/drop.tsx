import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AttachedTable } from '../core/core';
import { FileButton } from '../ui/buttons';
import { Problem } from '../ui/notice';
import { useTableFile } from './use_table_file';
import './tables.css';

interface Props {
  prompt: string;
  onTable(table: AttachedTable): Promise<unknown>;
}

/** Takes a table by drop or by choice. */
export function TableDrop({ prompt, onTable }: Props): JSX.Element {
  const { busy, error, encoding, encodingMenu, read } = useTableFile(onTable);
  const [over, setOver] = useState(false);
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
      {(error || encoding !== 'utf-8') && <div class="row">{encodingMenu}</div>}
    </div>
  );
}
