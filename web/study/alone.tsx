// The test with no server: the core in this page draws the strings and marks the answers.
import './study.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { desk } from '../core/core';
import { useCall } from '../core/hooks';
import { Problem } from '../ui/notice';
import { EndScreen } from './ending';
import { Instructions } from './instructions';
import { TestFields, usualChoices } from './test_fields';
import { Trials } from './trials';
import type { Ending, Marked, Outline, Question, TestChoices } from './types';
import { randomToken } from './words';

type Step = Marked & { outline: Outline };

interface Sitting {
  request: TestChoices & { seed: string; choices: number[] };
  outline: Outline;
  question: Question | null;
}

// These outlast a visit to another view.
const chosen = signal(usualChoices);
const sitting = signal<Sitting | undefined>(undefined);

function Opening(): JSX.Element {
  const [seed] = useState(randomToken);
  const request = { ...chosen.value, seed, choices: [] };
  const { value: step, error } = useCall<Step>('human.step', request);
  const start = async (event: Event): Promise<void> => {
    event.preventDefault();
    const first = await desk.call<Step>('human.step', request).catch(() => undefined);
    if (first) sitting.value = { ...first, request };
  };
  return (
    <form class="card stack" onSubmit={start}>
      <h2 class="ending-title">Can you learn faster than a neural network?</h2>
      {step && <Instructions outline={step.outline} />}
      <Problem>{error}</Problem>
      <div class="row">
        <button class="primary start" disabled={!step}>
          Start
        </button>
      </div>
      <details>
        <summary>Schemes and stopping rule</summary>
        <TestFields choices={chosen.value} onChange={(choices) => (chosen.value = choices)} />
      </details>
      <p class="fine">
        Nothing leaves your browser. To test a class and keep its answers, run{' '}
        <code>nnlab serve</code> and open the address that it prints for studies.
      </p>
    </form>
  );
}

function Underway({ request, outline, question }: Sitting): JSX.Element {
  const [ended, setEnded] = useState(!question);
  const [failure, setFailure] = useState<Error>();
  const { value: ending, error } = useCall<Ending>('human.ending', ended ? request : undefined);
  const answer = async (_: number, choice: number): Promise<Marked> => {
    const next = { ...request, choices: [...request.choices, choice] };
    const step = await desk.call<Step>('human.step', next);
    if (sitting.peek()) sitting.value = { ...step, request: next };
    return step;
  };
  const problem = failure?.message ?? error;
  return (
    <>
      {!ended && (
        <section class="card">
          <Trials
            names={outline.names}
            first={question!}
            answer={answer}
            onError={setFailure}
            onEnd={() => setEnded(true)}
          />
        </section>
      )}
      <Problem>{problem}</Problem>
      {ending && <EndScreen outline={outline} ending={ending} />}
      <div class="row">
        <button class={ended ? 'primary' : 'quiet'} onClick={() => (sitting.value = undefined)}>
          {ended ? 'Take it again' : 'Give up'}
        </button>
      </div>
    </>
  );
}

export default function Alone(): JSX.Element {
  return (
    <div class="study stack">{sitting.value ? <Underway {...sitting.value} /> : <Opening />}</div>
  );
}
