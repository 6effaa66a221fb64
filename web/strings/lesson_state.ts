import { batch, signal } from '@preact/signals';
import { steps } from './lesson_steps';
import { bestRates, race, racers, startRace, trials, usualTrials } from './race_state';
import { edits, inspected, mappedGroup, source, task, usualGroup, usualTask, view } from './state';

export const place = signal<number | null>(null);
let ownEdits = edits.peek();

/** The lesson uses the presets as they are. The reader's own changes come back after it. */
export function goTo(next: number | null): void {
  const step = next === null ? undefined : steps[next];
  if (place.value === null) ownEdits = edits.value;
  batch(() => {
    place.value = step ? next : null;
    edits.value = step ? {} : ownEdits;
    if (!step) return;
    source.value = step.schemes;
    task.value = { ...usualTask, examples: step.examples };
    mappedGroup.value = step.group ?? usualGroup;
    view.value = step.view;
    if (step.view === 'inside') {
      inspected.value = step.models[0] ?? 'single';
      return race.cancel();
    }
    racers.value = step.models;
    trials.value = step.trials ?? usualTrials;
    bestRates.value = step.bestRates ?? false;
    startRace();
  });
}
