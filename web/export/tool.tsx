import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { frame } from '../lab/run';
import { Notice, Problem } from '../ui/notice';
import { download } from '../ui/save';
import { useAttempts } from '../ui/use_attempts';
import { exportRun } from './export_run';
import './export.css';
import Predict from './predict';

const files = [
  {
    format: 'model',
    name: 'model.json',
    label: 'Model',
    about: 'The weights as they are now, to label new rows here or with nnlab predict.',
  },
  {
    format: 'onnx',
    name: 'model.onnx',
    label: 'ONNX',
    about: 'The same model, with its scaling, for any ONNX runtime.',
  },
  {
    format: 'pytorch',
    name: 'train.py',
    label: 'PyTorch script',
    about: 'Builds and trains this setup from the start. It holds the data too.',
  },
  {
    format: 'csv',
    name: 'data.csv',
    label: 'Data as CSV',
    about: 'The training and test examples.',
  },
];

const untrained = computed(() => frame.value?.step === 0);

export default function ExportTool(): JSX.Element {
  const { busy, error, attempt } = useAttempts();
  const save = (format: string, name: string): Promise<void> =>
    attempt(async () => download(name, await exportRun(format)));
  return (
    <div class="columns">
      <section class="stack">
        <h2>Save</h2>
        {untrained.value && (
          <Notice>
            The network is not trained yet, so a model would hold its starting weights.
          </Notice>
        )}
        <div class="exports">
          {files.flatMap(({ format, name, label, about }) => [
            <button key={format} disabled={busy} onClick={() => save(format, name)}>
              {label}
            </button>,
            <p key={name} class="muted">
              {about}
            </p>,
          ])}
        </div>
        <Problem>{error}</Problem>
      </section>
      <Predict />
    </div>
  );
}
