import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Menu } from '../ui/fields';
import { showShare } from '../ui/format';
import { Problem } from '../ui/notice';
import { Maps } from './maps';
import { ModelSettings } from './model_settings';
import { aboutModel, modelNames } from './models';
import { StringProbe } from './probe';
import { inspected, modelRequest, task } from './state';
import { TaskFields } from './task_fields';
import type { NetworkView } from './types';
import { useAnswer } from './use_answer';

const lastStep = Number.MAX_SAFE_INTEGER;

/** One network, after any number of its updates. */
export function Inside(): JSX.Element {
  const name = inspected.value;
  const [step, setStep] = useState(lastStep);
  const request = { ...modelRequest(name), step };
  const { value: network, error, pending } = useAnswer<NetworkView>('network', request);
  const reseed = (): void => {
    task.value = { ...task.value, seed: String((Number(task.value.seed) || 0) + 1) };
  };
  return (
    <>
      <section class="card stack">
        <div class="row bottom strings-controls">
          <Menu
            label="Network"
            value={name}
            options={modelNames.map((each) => [each, aboutModel[each].title])}
            onChoose={(value) => (inspected.value = value)}
          />
          <TaskFields />
          <button onClick={reseed}>New data</button>
          {network && (
            <label class="field strings-slider">
              <span>
                After {network.step} updates:{' '}
                <strong>
                  {network.metrics.test_accuracy === null
                    ? 'diverged; lower the learning rate'
                    : `${showShare(network.metrics.test_accuracy)} right on new strings`}
                </strong>
              </span>
              <input
                type="range"
                max={network.steps}
                value={Math.min(step, network.steps)}
                onInput={({ currentTarget: { valueAsNumber } }) =>
                  setStep(valueAsNumber === network.steps ? lastStep : valueAsNumber)
                }
              />
            </label>
          )}
        </div>
        <ModelSettings name={name} />
      </section>
      <Problem>{error}</Problem>
      {pending && !network && <p class="muted">Training…</p>}
      {network && (
        <div class={pending ? 'stack strings-pending' : 'stack'} aria-busy={pending}>
          <StringProbe request={request} network={network} />
          <Maps request={request} network={network} />
        </div>
      )}
    </>
  );
}
