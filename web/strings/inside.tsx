import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { showShare } from '../ui/format';
import { Maps } from './maps';
import { ModelSettings } from './model_settings';
import { Menu, Problem } from './parts';
import { StringProbe } from './probe';
import { inspected, MODEL_NAMES, modelRequest, MODELS, task } from './state';
import { TaskFields } from './task_fields';
import type { ModelName, NetworkView } from './types';
import { useAnswer } from './use_answer';

const END = Number.MAX_SAFE_INTEGER;

/** One network, after any number of its updates. */
export function Inside(): JSX.Element {
  const name = inspected.value;
  const [step, setStep] = useState(END);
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
            options={MODEL_NAMES.map((each) => [each, MODELS[each].title])}
            onChange={(value) => (inspected.value = value as ModelName)}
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
                  setStep(valueAsNumber === network.steps ? END : valueAsNumber)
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
