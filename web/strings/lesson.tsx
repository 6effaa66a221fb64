import type { JSX } from 'preact';
import { goTo, place } from './lesson_state';
import { steps } from './lesson_steps';

export function LessonButton(): JSX.Element | null {
  return place.value === null ? (
    <button onClick={() => goTo(0)}>Lesson: is the article’s race fair?</button>
  ) : null;
}

export function Lesson(): JSX.Element | null {
  const index = place.value;
  const step = index === null ? undefined : steps[index];
  if (index === null || !step) return null;
  return (
    <section class="card row apart bottom strings-lesson" aria-label="Lesson">
      <div aria-live="polite">
        <h3>
          <span class="muted">
            {index + 1} of {steps.length}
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
          {index + 1 < steps.length ? 'Next' : 'Finish'}
        </button>
        <button onClick={() => goTo(null)}>Close</button>
      </div>
    </section>
  );
}
