import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type AttachedTable, attachTable } from '../core/core';
import { openLink, showLink, shown } from '../lab/state';
import { Problem } from '../ui/notice';
import { Tabs } from '../ui/tabs';
import { useAttempts } from '../ui/use_attempts';
import { TableDrop } from './drop';
import { checkSize, irisTable, textTable } from './files';
import { Paint } from './paint';

const ways = [
  { name: 'file', label: 'File' },
  { name: 'paste', label: 'Paste' },
  { name: 'paint', label: 'Paint' },
  { name: 'sample', label: 'Sample' },
];

/** With the defaults that suit the table. */
export async function startWith(table: AttachedTable, settings = ''): Promise<void> {
  await attachTable(table);
  await showLink(shown.value!.link); // The lab first looks again at a link that lacked a table.
  await openLink(`#preset=table${settings}`);
}

function Paste({ onDone }: { onDone(text: string): void }): JSX.Element {
  const [text, setText] = useState('');
  return (
    <div class="stack">
      <textarea
        class="mono"
        rows={9}
        wrap="off"
        spellcheck={false}
        aria-label="The table's text"
        placeholder="Copy cells from a spreadsheet, or rows of text, and paste them here."
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="row">
        <button class="primary" disabled={!text.trim()} onClick={() => onDone(text)}>
          Use this table
        </button>
      </div>
    </div>
  );
}

interface Props {
  prompt?: string;
  onTable?(table: AttachedTable, settings?: string): Promise<void>;
}

export function Picker({ prompt = 'Drop a table here', onTable = startWith }: Props): JSX.Element {
  const [way, setWay] = useState('file');
  const { error, attempt } = useAttempts();
  const takeText = (name: string, text: string, settings?: string): Promise<void> =>
    attempt(() => {
      checkSize('The text', text.length);
      return onTable(textTable(name, text), settings);
    });
  return (
    <div class="stack table-picker">
      <Tabs label="Where the table comes from" tabs={ways} chosen={way} onChoose={setWay} />
      {way === 'file' && <TableDrop prompt={prompt} onTable={onTable} />}
      <div hidden={way !== 'paste'}>
        <Paste onDone={(text) => takeText('pasted.txt', text)} />
      </div>
      {way === 'paint' && <Paint onDone={(csv) => takeText('painted.csv', csv, '&scale=none')} />}
      {way === 'sample' && (
        <div class="row">
          <button class="primary" onClick={() => attempt(async () => onTable(await irisTable()))}>
            Use the iris flowers
          </button>
          <p class="muted">
            150 flowers of three species, with four measurements each (Anderson; Fisher, 1936).
          </p>
        </div>
      )}
      <Problem>{error}</Problem>
    </div>
  );
}
