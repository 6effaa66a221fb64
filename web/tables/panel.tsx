// The table at a glance, at the top of the lab's Data card.
import type { JSX } from 'preact';
import { edit } from '../lab/state';
import { openTool } from '../lab/toolbox';
import { Menu } from '../ui/fields';
import { plural } from '../ui/format';
import { type Reading, useReading } from './reading';
import './tables.css';

export function LabelMenu({ columns }: Reading): JSX.Element {
  const label = columns.find(({ use }) => use === 'label')!;
  return (
    <Menu
      label="Label"
      help="The column to predict."
      value={label.number}
      options={columns.map(({ number, name }) => [number, name])}
      onChoose={(number) => edit('label', `${number}`)}
    />
  );
}

export default function Panel(): JSX.Element | null {
  const reading = useReading().value;
  if (!reading) return null;
  const count = (use: string): number => reading.columns.filter((each) => each.use === use).length;
  return (
    <div class="stack table-panel">
      <div>
        <strong class="table-name">{reading.file}</strong>
        <p class="fine">
          {plural(reading.rows, 'row')},{' '}
          {plural(count('number') + count('category'), 'input column')}
          {count('left out') > 0 && `, ${count('left out')} left out`}
        </p>
      </div>
      <LabelMenu {...reading} />
      <button class="small" onClick={() => openTool('table')}>
        Columns and file…
      </button>
    </div>
  );
}
