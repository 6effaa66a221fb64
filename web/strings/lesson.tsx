import { batch, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { STEPS } from './lesson_steps';
import { bestRates, racers, startRace, stopRace, trials } from './race_state';
import { edits, inspected, mappedGroup, source, task, USUAL_TASK, view } from './state';

const place = signal<number | null>(null);
let ownEdits = edits.peek();

/** The lesson uses the presets as they are. The reader's own changes come back after it. */
function goTo(next: number | null): void {
  const step = next === null ? undefined : STEPS[next];
  if (place.value === null) ownEdits = edits.value;
  batch(() => {
    place.value = step ? next : null;
    edits.value = step ? {} : ownEdits;
    if (!step) return;
    source.value = step.schemes;
    task.value = { ...USUAL_TASK, examples: step.examples };
    mappedGroup.value = step.group ?? 'positionLetter';
    view.value = step.view;
    if (step.view === 'inside') {
      inspected.value = step.models[0] ?? 'single';
      return stopRace();
    }
    racers.value = step.models;
    trials.value = step.trials ?? '50';
    bestRates.value = step.bestRates ?? false;
    void startRace();
  });
}

export function LessonButton(): JSX.Element | null {
  return place.value === null ? (
    <button onClick={() => goTo(0)}>Lesson: is the article’s race fair?</button>
  ) : null;
}

export function Lesson(): JSX.Element | null {
  const index = place.value;
  const step = index === null ? undefined : STEPS[index];
  if (index === null || !step) return null;
  return (
    <section class="card row apart bottom strings-lesson" aria-label="Lesson">
      <div aria-live="polite">
        <h3>
          <span class="muted">
            {index + 1} of {STEPS.length}
          </span>{' '}
          {step.title}
        </h3>
        <p class="prose">{step.text}</p>
      </div>
      <div class="row">
        <button disabled={index === 0} onClick={() => goTo(index - 1)}>
          Back
        </button>
        <button class="primary" onClick={() => goTo(index + 1)}>
          {index + 1 < STEPS.length ? 'Next' : 'Finish'}
        </button>
        <button onClick={() => goTo(null)}>Close</button>
      </div>
    </section>
  );
}
