// The table at a glance, at the top of the lab's Data card.
import type { JSX } from 'preact';
import { chosenTool, edit } from '../lab/state';
import { Field } from '../ui/fields';
import { plural } from '../ui/format';
import { useReading, type Reading } from './reading';
import './tables.css';

export function LabelMenu({ columns }: Reading): JSX.Element {
  const label = columns.find(({ use }) => use === 'label')!;
  return (
    <Field label="Label" help="The column to predict.">
      {(id) => (
        <select
          id={id}
          value={label.number}
          onChange={(event) => edit('label', event.currentTarget.value)}
        >
          {columns.map(({ number, name }) => (
            <option key={number} value={number}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

function showTool(): void {
  chosenTool.value = 'table';
  document.querySelector('.table-tool')?.scrollIntoView({ behavior: 'smooth' });
}

export default function Panel(): JSX.Element | null {
  const reading = useReading().value;
  if (!reading) return null;
  const count = (use: string): number => reading.columns.filter((each) => each.use === use).length;
  return (
    <div class="stack">
      <div>
        <strong class="table-name">{reading.file}</strong>
        <p class="fine">
          {plural(reading.rows, 'row')},{' '}
          {plural(count('number') + count('category'), 'input column')}
          {count('left out') > 0 && `, ${count('left out')} left out`}
        </p>
      </div>
      <LabelMenu {...reading} />
      <button class="small" onClick={showTool}>
        Columns and file…
      </button>
    </div>
  );
}
