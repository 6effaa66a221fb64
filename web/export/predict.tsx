// Labels a table with the network on screen, or with a saved model.
import './export.css';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type AttachedTable, Core } from '../core/core';
import { frame } from '../lab/run';
import { shown } from '../lab/state';
import { TableDrop } from '../tables/drop';
import { checkSize } from '../tables/files';
import { FileButton } from '../ui/buttons';
import { plural, showNumber, showShare } from '../ui/format';
import { Notice, Problem, Warnings } from '../ui/notice';
import { download } from '../ui/save';
import { useAttempts } from '../ui/use_attempts';
import { exportRun } from './export_run';
import { type SavedModel, savedModel, showSavedModel } from './saved_model';

interface Labelled {
  table: AttachedTable;
  /** Which network on screen did it, unless a saved model did. */
  network?: string;
  rows: number;
  score: number | null;
  classifies: boolean;
  warnings: string[];
  csv: Uint8Array<ArrayBuffer>;
}

/** A large table must not hold up the lab. */
const core = new Core();

// The loss tells tinkered weights apart.
const networkOnScreen = computed(() =>
  [shown.value?.run_link, frame.value?.step, frame.value?.metrics.train_loss].join(),
);

const mostWarnings = 5;

function firstLines(csv: Uint8Array): string {
  const lines = new TextDecoder().decode(csv.subarray(0, 16_000)).split('\n');
  return lines.slice(0, 6).join('\n');
}

function Result({
  table: { name },
  rows,
  score,
  classifies,
  warnings,
  csv,
}: Labelled): JSX.Element {
  const measure = classifies
    ? `accuracy is ${showShare(score)}`
    : `root mean squared error is ${showNumber(score)}`;
  const save = (): void => download(`${name.replace(/\.\w+$/, '')}-predicted.csv`, csv, 'text/csv');
  return (
    <>
      <Notice kind="good">
        Labelled {plural(rows, 'row')} of {name}.
        {score !== null && ` On those that had a label, the ${measure}.`}
        <button class="primary" onClick={save}>
          Save the predictions
        </button>
      </Notice>
      <Warnings of={warnings.slice(0, mostWarnings)} />
      {warnings.length > mostWarnings && (
        <p class="fine">And {plural(warnings.length - mostWarnings, 'more warning')}.</p>
      )}
      <pre
        class="scrolls first-predictions"
        tabindex={0}
        role="group"
        aria-label="The first predictions"
      >
        {firstLines(csv)}
      </pre>
    </>
  );
}

function AboutModel({ name, parameters, label, columns }: SavedModel): JSX.Element {
  return (
    <p class="table-name">
      With {name}, whose {plural(parameters, 'parameter')} predict {label} from{' '}
      {plural(columns.length, 'column')}: {columns.slice(0, 8).join(', ')}
      {columns.length > 8 ? ', …' : '.'}
    </p>
  );
}

export default function Predict(): JSX.Element {
  const saved = savedModel.value;
  const [labelled, setLabelled] = useState<Labelled>();
  const { error, attempt } = useAttempts();
  const choose = (model?: SavedModel): void => {
    savedModel.value = model;
    setLabelled(undefined);
  };
  const load = async (file: File): Promise<void> => {
    checkSize(file.name, file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    choose({ ...(await core.call<SavedModel>('model.open', {}, bytes)), name: file.name, bytes });
  };
  const label = async (table: AttachedTable): Promise<void> => {
    const { name, bytes } = table;
    const network = saved ? undefined : networkOnScreen.value;
    setLabelled(undefined);
    if (!saved) await core.call('model.open', {}, await exportRun('model'));
    setLabelled({
      ...(await core.call<Labelled>('model.predict', { name }, bytes)),
      table,
      network,
    });
  };
  const stale = labelled?.network && labelled.network !== networkOnScreen.value;
  const { lacks_table: noRun, preset } = shown.value!;
  const source = noRun
    ? 'A model that you saved earlier needs no training table.'
    : `With the network on screen, as it is now. ${preset === 'table' ? 'Columns are matched by name.' : 'The columns are x and y.'}`;
  return (
    <section class="stack">
      <h2>Label new rows</h2>
      {saved ? <AboutModel {...saved} /> : <p class="muted">{source}</p>}
      <div class="row">
        <FileButton label="Load a saved model" onFile={(file) => attempt(() => load(file))} />
        {saved && <button onClick={() => showSavedModel(saved)}>Show it in the lab</button>}{' '}
        {saved && !noRun && (
          <button class="quiet" onClick={() => choose()}>
            Use the network on screen
          </button>
        )}
      </div>
      <Problem>{error}</Problem>
      {labelled && !stale && <Result {...labelled} />}
      {stale && !noRun && (
        <Notice kind="warning">
          The network has changed since it labelled {labelled.table.name}.
          <button onClick={() => attempt(() => label(labelled.table))}>Label it again</button>
        </Notice>
      )}
      {(saved || !noRun) && <TableDrop prompt="Drop the rows to label here" onTable={label} />}
    </section>
  );
}
