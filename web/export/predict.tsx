// Labels a table with the network on screen, or with a saved model.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Core, type AttachedTable } from '../core/core';
import { exportRun } from './export_run';
import { openLink } from '../lab/state';
import { FileButton, TableDrop, useAttempts } from '../tables/drop';
import { checkSize } from '../tables/files';
import { plural, showNumber, showShare } from '../ui/format';
import { Notice } from '../ui/notice';
import { download } from '../ui/save';

interface SavedModel {
  name: string;
  link: string;
  columns: string[];
  label: string;
  parameters: number;
}

interface Labelled {
  name: string;
  rows: number;
  score: number | null;
  classifies: boolean;
  warnings: string[];
  csv: Uint8Array<ArrayBuffer>;
}

/** A large table must not hold up the lab. */
const core = new Core();

function Result({ name, rows, score, classifies, warnings, csv }: Labelled): JSX.Element {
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
      {warnings.slice(0, 5).map((warning) => (
        <Notice key={warning} kind="warning">
          {warning}
        </Notice>
      ))}
    </>
  );
}

export function Predict(): JSX.Element {
  const [saved, setSaved] = useState<SavedModel>();
  const [labelled, setLabelled] = useState<Labelled>();
  const { error, attempt } = useAttempts();
  const choose = (model?: SavedModel): void => {
    setSaved(model);
    setLabelled(undefined);
  };
  const load = async (file: File): Promise<void> => {
    checkSize(file.name, file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    choose({ ...(await core.call<SavedModel>('model.open', {}, bytes)), name: file.name });
  };
  const label = async ({ name, bytes }: AttachedTable): Promise<void> => {
    setLabelled(undefined);
    if (!saved) await core.call('model.open', {}, await exportRun('model'));
    setLabelled({ ...(await core.call<Labelled>('model.predict', { name }, bytes)), name });
  };
  return (
    <section class="stack">
      <h2>Label new rows</h2>
      <p class="table-name">
        {saved
          ? `With ${saved.name}, whose ${plural(saved.parameters, 'parameter')} predict ${saved.label} from ${plural(saved.columns.length, 'column')}: ${saved.columns.slice(0, 8).join(', ')}${saved.columns.length > 8 ? ', …' : '.'}`
          : 'With the network on screen, as it is now. Columns are matched by name; those of the built-in data are x and y.'}
      </p>
      <div class="row">
        <FileButton label="Load a saved model" onFile={(file) => attempt(() => load(file))} />
        {saved && <button onClick={() => openLink(saved.link)}>Open its setup</button>}
        {saved && (
          <button class="quiet" onClick={() => choose()}>
            Use the network on screen
          </button>
        )}
      </div>
      {error && <Notice kind="error">{error}</Notice>}
      {labelled && <Result {...labelled} />}
      <TableDrop prompt="Drop the rows to label here" onTable={label} />
    </section>
  );
}
