import type { JSX } from 'preact';
import { Help } from '../../ui/fields';
import { showCount, showShare } from '../../ui/format';
import { Notice } from '../../ui/notice';
import { useLive } from '../run';
import { FitTable } from './fit';
import { type Importance, ImportanceChart } from './importance';

const meters = {
  mec: ' bits',
  live_parameters: '',
  expected_demand: ' bits',
  maximum_demand: ' bits',
  generalization: '',
  held_out_generalization: '',
};

type Shares = Record<`${'train' | 'test'}_${'baseline' | 'balanced_accuracy'}`, number | null>;

interface Note {
  name: string;
  explanation: string;
  limits: string;
}

interface Meters {
  reading: Record<keyof typeof meters, number | null> &
    Shares & {
      classes: {
        name: string;
        share: number;
        train_accuracy: number | null;
        test_accuracy: number | null;
      }[];
      remarks: string[];
    };
  importance: Importance;
  notes: Record<string, Note>;
}

function Explained({ note }: { note: Note }): JSX.Element {
  return (
    <>
      {note.name}
      <Help about={note.name}>
        {note.explanation} {note.limits}
      </Help>
    </>
  );
}

function Balance({ reading }: Pick<Meters, 'reading'>): JSX.Element {
  const rows: [string, string, number | null, number | null][] = [
    ...reading.classes
      .slice(0, 30)
      .map(({ name, share, train_accuracy, test_accuracy }): (typeof rows)[0] => [
        name,
        showShare(share),
        train_accuracy,
        test_accuracy,
      ]),
    ['Balanced', '', reading.train_balanced_accuracy, reading.test_balanced_accuracy],
    ['Always the commonest', '', reading.train_baseline, reading.test_baseline],
  ];
  return (
    <table class="numbers">
      <thead>
        <tr>
          {['Class', 'Share', 'Training', 'Test'].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, share, ...accuracies], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            <td>{share}</td>
            {accuracies.map((accuracy, part) => (
              <td key={part}>{accuracy === null ? 'none' : showShare(accuracy)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function MetersTool(): JSX.Element | null {
  const { value, error } = useLive<Meters>('live.meters');
  if (!value) return error ? <Notice kind="error">{error}</Notice> : null;
  const { reading, importance, notes } = value;
  return (
    <>
      <dl class="stats">
        {(Object.keys(meters) as (keyof typeof meters)[]).map((key) => (
          <div class="stat" key={key}>
            <dt>
              <Explained note={notes[key]} />
            </dt>
            <dd id={key}>
              {reading[key] === null ? 'not defined' : showCount(reading[key]) + meters[key]}
            </dd>
          </div>
        ))}
      </dl>
      <p class="muted">{reading.remarks.join(' ')}</p>
      <div class="columns">
        <div class="stack">
          <h3>Predictions</h3>
          <FitTable />
        </div>
        {reading.classes.length > 0 && (
          <div class="stack">
            <h3 class="check">
              <Explained note={notes.classes} />
            </h3>
            <Balance reading={reading} />
          </div>
        )}
        <div class="stack">
          <h3 class="check">
            <Explained note={notes.importance} />
          </h3>
          <ImportanceChart {...importance} />
        </div>
      </div>
    </>
  );
}
