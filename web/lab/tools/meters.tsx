import type { JSX } from 'preact';
import { showCount, showShare } from '../../ui/format';
import { Help } from '../../ui/help';
import { Problem } from '../../ui/notice';
import { Stat } from '../../ui/stat';
import { Table } from '../../ui/table';
import { useLive } from '../run';
import { FitTable, mostClasses } from './fit';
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
  const row = (name: string, share: string, ...accuracies: (number | null)[]): string[] => [
    name,
    share,
    ...accuracies.map((accuracy) => (accuracy === null ? 'none' : showShare(accuracy))),
  ];
  const rows = [
    ...reading.classes
      .slice(0, mostClasses)
      .map((each) =>
        row(each.name, showShare(each.share), each.train_accuracy, each.test_accuracy),
      ),
    row('Balanced', '', reading.train_balanced_accuracy, reading.test_balanced_accuracy),
    row('Always the commonest', '', reading.train_baseline, reading.test_baseline),
  ];
  return (
    <Table
      label="Accuracy by class"
      headings={['Class', 'Share', 'Training accuracy', 'Test accuracy']}
      rows={rows}
    />
  );
}

export default function MetersTool(): JSX.Element {
  const { value, error } = useLive<Meters>('live.meters');
  if (!value) return <Problem>{error}</Problem>;
  const { reading, importance, notes } = value;
  return (
    <>
      <dl class="stats">
        {(Object.keys(meters) as (keyof typeof meters)[])
          .filter((key) => reading[key] !== null || reading.classes.length > 0)
          .map((key) => (
            <Stat key={key} id={key} name={<Explained note={notes[key]} />}>
              {reading[key] === null ? 'not defined' : showCount(reading[key]) + meters[key]}
            </Stat>
          ))}
      </dl>
      <p class="muted">{reading.remarks.join(' ')}</p>
      <div class="columns">
        <div class="stack">
          <h3 class="explained">Predictions</h3>
          <FitTable />
        </div>
        {reading.classes.length > 0 && (
          <div class="stack">
            <h3 class="explained">
              <Explained note={notes.classes} />
            </h3>
            <Balance reading={reading} />
          </div>
        )}
        <div class="stack">
          <h3 class="explained">
            <Explained note={notes.importance} />
          </h3>
          <ImportanceChart {...importance} />
        </div>
      </div>
    </>
  );
}
