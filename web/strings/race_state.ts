import { computed, signal } from '@preact/signals';
import { createWork } from '../core/hooks';
import { modelNames } from './models';
import { modelRequest, source, task } from './state';
import type { ModelName, RaceResult } from './types';

export const racers = signal<ModelName[]>(modelNames);
export const usualTrials = '50';
export const trials = signal(usualTrials);
export const bestRates = signal(false);

export const race = createWork<RaceResult>('strings.race');
/** What the last race was asked, and whether that is the task that the article's people had. */
export const raced = signal<{ request: string; marksPeople: boolean } | undefined>(undefined);

const request = computed(() => ({
  models: modelNames.filter((name) => racers.value.includes(name)).map(modelRequest),
  trials: Number(trials.value),
  best_rates: bestRates.value,
}));

export const isStale = computed(() => raced.value?.request !== JSON.stringify(request.value));

export function startRace(): void {
  raced.value = {
    request: JSON.stringify(request.value),
    marksPeople: source.value === 'A,B' && task.value.stringLength === '7',
  };
  race.start(request.value);
}
