// Every choice about how the table is read.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Control } from '../lab/control';
import { editAll, shown } from '../lab/state';
import { Menu, Select } from '../ui/fields';
import { plural, showCount, showNumber } from '../ui/format';
import { wordFor } from '../ui/words';
import { LabelMenu } from './panel';
import { Picker } from './picker';
import { type Column, type Reading, useReading } from './reading';

const uses = { number: 'asNumber', category: 'asCategory', 'left out': 'leaveOut' };
const columnsAtOnce = 50;
const listedCategories = 5;

/** Another format can give other columns, so it also undoes the choices about them. */
function FormatMenu({ name, found }: { name: string; found?: string }): JSX.Element {
  const { label, help, menu, value } = shown.value!.settings[name]!;
  const offered = menu.length
    ? menu
    : ['auto', ...Array.from({ length: 21 }, (_, count) => `${count}`)];
  const undone = name === 'decimal' ? [] : ['label', ...Object.values(uses)];
  const choose = (chosen: string): void =>
    void editAll([{ key: name, value: chosen }, ...undone.map((key) => ({ key, value: '' }))]);
  const words = (each: string): string =>
    wordFor(each) + (each === 'auto' && value === 'auto' && found ? ` (${found})` : '');
  return (
    <Menu
      {...{ label, help, value }}
      options={offered.map((each) => [each, words(each)])}
      onChoose={choose}
    />
  );
}

function valuesOf({ categories, lowest, highest }: Column): string {
  if (!categories)
    return lowest === undefined ? 'text' : `${showNumber(lowest, 7)} to ${showNumber(highest, 7)}`;
  const counts = Object.entries(categories).map(([name, count]) => `${name} (${showCount(count)})`);
  const more = counts.length - listedCategories;
  return counts.slice(0, listedCategories).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function chooseUse(columns: Column[], changed: Column, use: string): void {
  const chosenUse = (column: Column): string | false =>
    column === changed ? use : column.chosen && column.use;
  const listOf = (wanted: string): string =>
    columns
      .filter((column) => chosenUse(column) === wanted)
      .map(({ number }) => number)
      .join(',');
  void editAll(Object.entries(uses).map(([each, key]) => ({ key, value: listOf(each) })));
}

function Columns({ columns }: Reading): JSX.Element {
  const [listed, setListed] = useState(columnsAtOnce);
  return (
    <div class="scrolls">
      <table class="table-columns">
        <thead>
          <tr>
            <th>Column</th>
            <th>Used as</th>
            <th class="number">Missing</th>
            <th>Values</th>
          </tr>
        </thead>
        <tbody>
          {columns.slice(0, listed).map((column) => (
            <tr key={column.number} class={column.use === 'left out' ? 'muted' : ''}>
              <td>{column.name}</td>
              <td>
                {column.use === 'label' ? (
                  <span class="badge good">label</span>
                ) : (
                  <Select
                    aria-label={`Use of ${column.name}`}
                    value={column.use}
                    options={Object.keys(uses)}
                    onChoose={(use) => chooseUse(columns, column, use)}
                  />
                )}
              </td>
              <td class="number">{column.missing ? showCount(column.missing) : ''}</td>
              <td>
                {column.use === 'left out' && !column.chosen
                  ? `Left out because ${column.reason}`
                  : valuesOf(column)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {listed < columns.length && (
        <button class="quiet" onClick={() => setListed(2 * listed)}>
          Show more of the {showCount(columns.length)} columns
        </button>
      )}
    </div>
  );
}

export default function TableTool(): JSX.Element | null {
  const reading = useReading().value;
  if (shown.value?.preset !== 'table') return null;
  const format = reading?.format;
  return (
    <div class="stack">
      <h2 class="table-name">
        {reading
          ? `${reading.file}: ${plural(reading.rows, 'row')}, ${plural(reading.columns.length, 'column')}`
          : 'How the table is read'}
      </h2>
      <div class="fields wide">
        {reading && <LabelMenu {...reading} />}
        <Control name="gaps" />
        <Control name="scale" />
        <FormatMenu name="separator" found={format?.separator} />
        <FormatMenu name="decimal" found={format?.decimal} />
        <FormatMenu name="header" found={format && (format.header ? 'yes' : 'no')} />
        <FormatMenu name="titleLines" found={format?.title_lines.toString()} />
      </div>
      {reading && <Columns {...reading} />}
      <details>
        <summary>Use another table</summary>
        <Picker />
      </details>
    </div>
  );
}
