// A model from a file. Its link leads to the same weights, so the lab shows it by running that.
import { effect, signal } from '@preact/signals';
import { frame, openInLab, runTo, scene } from '../lab/run';
import { editError, shown } from '../lab/state';
import { scrollToLab } from '../lab/toolbox';
import { exportRun } from './export_run';

export interface SavedModel {
  name: string;
  bytes: Uint8Array;
  link: string;
  columns: string[];
  label: string;
  parameters: number;
}

export const savedModel = signal<SavedModel | undefined>(undefined);

/** A model that waits for the table that its link names. */
let waiting: SavedModel | undefined;

const weightsIn = (file: Uint8Array): string =>
  String(JSON.parse(new TextDecoder().decode(file)).parameters);

async function replay({ name, bytes }: SavedModel): Promise<void> {
  const link = shown.value!.run_link;
  scrollToLab();
  await runTo();
  const finished = shown.value!.run_link === link && frame.value?.step === scene.value?.steps;
  if (finished && weightsIn(await exportRun('model')) !== weightsIn(bytes)) {
    editError.value = `These are the weights that the link in ${name} leads to, but the file has others, as after tinkering. New rows are still labelled with the file's own.`;
  }
}

export async function showSavedModel(model: SavedModel): Promise<void> {
  if (await openInLab(model.link)) return replay(model);
  waiting = model;
}

effect(() => {
  const now = shown.value;
  const model = waiting;
  if (!model || now?.lacks_table) return;
  waiting = undefined;
  if (now?.link === model.link) queueMicrotask(() => showSavedModel(model));
});
