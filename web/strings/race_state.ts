import { computed, signal } from '@preact/signals';
import { messageOf } from '../core/hooks';
import { runWork } from '../core/work';
import { modelNames } from './models';
import { modelRequest, source, task } from './state';
import type { ModelName, RaceResult } from './types';

export const racers = signal<ModelName[]>(modelNames);
export const usualTrials = '50';
export const trials = signal(usualTrials);
export const bestRates = signal(false);

export interface RaceState {
  /** The request that this is the answer to. */
  request: string;
  /** Whether it is the task that the article's people had. */
  marksPeople: boolean;
  result: RaceResult | null;
  progress: { label: string; share: number } | null;
  error: string | null;
}

export const raceState = signal<RaceState | null>(null);

const request = computed(() => ({
  models: modelNames.filter((name) => racers.value.includes(name)).map(modelRequest),
  trials: Number(trials.value),
  best_rates: bestRates.value,
}));

export const isStale = computed(() => raceState.value?.request !== JSON.stringify(request.value));

let stopper = new AbortController();

function update(change: Partial<RaceState>): void {
  if (raceState.value) raceState.value = { ...raceState.value, ...change };
}

export function stopRace(): void {
  stopper.abort();
  update({ progress: null });
}

export async function startRace(): Promise<void> {
  stopper.abort();
  const { signal: stop } = (stopper = new AbortController());
  raceState.value = {
    request: JSON.stringify(request.value),
    marksPeople: source.value === 'A,B' && task.value.stringLength === '7',
    result: null,
    progress: { label: 'Starting', share: 0 },
    error: null,
  };
  try {
    const result = await runWork<RaceResult>('strings.race', request.value, {
      signal: stop,
      onProgress({ result, label, share }) {
        const now = raceState.value;
        const rounded = Math.round(50 * share) / 50;
        if (now?.progress?.label !== label || now.progress.share !== rounded)
          update({ progress: { label, share: rounded }, result });
      },
    });
    if (!stop.aborted) update({ result, progress: null });
  } catch (error) {
    if (!stop.aborted) update({ error: messageOf(error), progress: null });
  }
}
