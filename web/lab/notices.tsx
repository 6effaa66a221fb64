import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { showLoss } from '../ui/format';
import { Notice, Problem, Warnings } from '../ui/notice';
import { frame, halt, playing, reset, runError } from './run';
import { binding, editError, refusal, shown } from './state';

export function Refusal(): JSX.Element {
  const { errors, nearest } = refusal.value!;
  return (
    <section class="card stack">
      <h2>This link cannot be opened as it is</h2>
      <Notice kind="error">{errors.join('\n')}</Notice>
      {nearest && (
        <p>
          The nearest setup that can be trained is <code>{nearest}</code>
        </p>
      )}
      <div class="row">
        <button class="primary" onClick={() => binding.value.onLink(nearest)}>
          {nearest ? 'Open the nearest usable setup' : 'Open the default setup'}
        </button>
      </div>
    </section>
  );
}

export function Notices(): JSX.Element {
  const { warnings, obstacle } = shown.value!;
  const tinkered = useComputed(() => frame.value?.tinkered).value;
  const error = editError.value || obstacle || runError.value;
  const spoken = useComputed(() =>
    playing.value || !frame.value?.step
      ? ''
      : `Paused. Training loss ${showLoss(frame.value.metrics.train_loss)}.`,
  );
  return (
    <>
      <p class="unseen" role="status">
        {spoken}
      </p>
      <Problem>{error}</Problem>
      <Warnings of={warnings} />
      {tinkered && (
        <Notice kind="warning">
          You have tinkered with this run, so the link no longer replays it.
          <button class="small" onClick={reset}>
            Start again from the link
          </button>
        </Notice>
      )}
      {halt.value === 'diverged' && (
        <Notice kind="error">
          The run diverged: its steps overshot further and further, until the next one gave numbers
          too large to hold. It is paused on its last finite state. Lower the learning rate.
        </Notice>
      )}
      {halt.value === 'reduced motion' && (
        <Notice>
          The starting model is ready, and stays paused because you prefer reduced motion. Press
          Train again to run it, with one picture a second.
        </Notice>
      )}
    </>
  );
}
