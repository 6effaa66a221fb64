// The run on screen, which lives in a Worker of its own.
import { batch, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { type AttachedTable, attachedTable, Core } from '../core/core';
import { type Asked, messageOf } from '../core/hooks';
import type { Metrics, Pictures, Plane } from '../core/types';
import { editError, openLink, shown } from './state';

export interface DrawnNeuron {
  name: string;
  label: string;
  layer: number;
  index: number;
}

/** What stays the same throughout a run. */
export interface Scene {
  steps: number;
  steps_per_epoch: number;
  updates_per_showing: number;
  offers_features: boolean;
  plane: Plane;
  diagram: {
    widths: number[];
    neurons: DrawnNeuron[];
    links: { from: string; to: string; cut: boolean }[];
  };
}

export interface Frame {
  step: number;
  furthest: number;
  metrics: Metrics;
  tinkered: boolean;
  history: Record<'epochs' | 'train_loss' | 'test_loss', Float32Array>;
  /** For each link of the diagram; NaN if it is cut or dead. */
  weights: Float32Array;
  map: Pictures;
  neurons: Pictures;
}

interface Speed {
  label: string;
  steps(scene: Scene): number;
  /** The least time from one frame to the next. */
  pause?: number;
}

export const speeds = {
  update: { label: '1 update', steps: () => 1, pause: 250 },
  updates: { label: '8 updates', steps: (now) => now.updates_per_showing },
  epoch: { label: '1 epoch', steps: (now) => now.steps_per_epoch },
  epochs: { label: '10 epochs', steps: (now) => 10 * now.steps_per_epoch },
  flat: { label: 'Flat out', steps: () => Infinity },
} satisfies Record<string, Speed>;
export type SpeedName = keyof typeof speeds;

export const live = new Core('lab');
export const scene = signal<Scene | undefined>(undefined);
export const frame = signal<Frame | undefined>(undefined);
export const playing = signal(false);
export const chosenSpeed = signal<SpeedName | undefined>(undefined);
export const halt = signal<'diverged' | 'reduced motion' | undefined>(undefined);
export const runError = signal('');
export const enlarged = signal<DrawnNeuron | undefined>(undefined);
/** The columns that the user chose for the map, and of which table. */
let chosenPair: { pair: number[]; table?: AttachedTable } | undefined;
export const tinkering = signal(false);
export const tinkeredRate = signal('');

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
const mostSteps = 2 ** 40;

// Each thing that takes hold of the run gets a new number, which ends the loop of the one before.
let holder = 0;
let openedLink = '';
let opening = Promise.resolve();

export const speed = (): SpeedName =>
  chosenSpeed.value ?? (shown.value?.preset === 'softmax' ? 'updates' : 'epoch');

export function pause(): void {
  holder++;
  playing.value = false;
}

document.addEventListener('visibilitychange', () => document.hidden && pause());

const askFrame = (): Promise<Frame> =>
  live.call('live.frame', { enlarged: enlarged.value?.name ?? '' });

export async function redraw(): Promise<void> {
  const drawn = opening;
  await drawn;
  const next = await askFrame().catch(() => undefined);
  if (next && drawn === opening) frame.value = next;
}

/** Starts a link's run from its seed, paused. */
function openRun(link: string): void {
  pause();
  live.stopIfBusy();
  openedLink = link;
  batch(() => {
    halt.value = enlarged.value = undefined;
    runError.value = tinkeredRate.value = '';
  });
  const mine = Promise.all([
    live.call<Scene>('live.open', {
      link,
      pair: chosenPair?.table === attachedTable.peek() ? chosenPair?.pair : undefined,
    }),
    askFrame(),
  ]).then(
    (opened) => void (mine === opening && batch(() => ([scene.value, frame.value] = opened))),
    (error) => void (mine === opening && (runError.value = messageOf(error))),
  );
  opening = mine;
}

export const reset = (): void => openRun(openedLink);

export function ensureRun(link: string): void {
  if (link !== openedLink) openRun(link);
}

async function hold(work: (current: () => boolean, now: Scene) => Promise<void>): Promise<void> {
  const mine = ++holder;
  const current = (): boolean => mine === holder;
  await opening;
  try {
    if (current() && scene.value) await work(current, scene.value);
  } catch (error) {
    if (current()) runError.value = messageOf(error);
  }
  if (current()) playing.value = false;
}

const advance = (steps: number): Promise<{ step: number; finite: boolean }> =>
  live.call('live.advance', { steps: Math.min(steps, mostSteps), milliseconds: 25 });

async function waitForScreen(milliseconds = 0): Promise<void> {
  if (milliseconds) await new Promise((resolve) => setTimeout(resolve, milliseconds));
  await new Promise(requestAnimationFrame);
}

/** Trains by the given steps, or to the given step, drawing as it goes. */
function train(goal: (step: number, now: Scene) => number, pace: () => Speed): Promise<void> {
  halt.value = undefined;
  return hold(async (current, now) => {
    let { step } = await advance(0);
    const end = goal(step, now);
    if (end < step) await live.call('live.seek', { step: end });
    for (let drawn = performance.now(); step < end && current();) {
      const steps = pace().steps(now);
      const waited = steps === Infinity ? undefined : waitForScreen(pace().pause);
      const reached = await advance(Math.min(steps, end - step));
      step = reached.step;
      if (!reached.finite && current()) halt.value = 'diverged';
      if (!reached.finite || step === end) break;
      if (performance.now() - drawn >= (reducedMotion.matches ? 1000 : waited ? 0 : 60)) {
        await redraw();
        drawn = performance.now();
      }
      await waited;
    }
    await redraw();
  });
}

/** Trains to the end of the link's duration or, from there, without end. */
export function play(): void {
  const fresh = frame.value?.step === 0 && !halt.value;
  if (reducedMotion.matches && fresh && shown.value?.preset === 'softmax') {
    halt.value = 'reduced motion';
    return;
  }
  playing.value = true;
  void train(
    (step, now) => (step < now.steps ? now.steps : Infinity),
    () => speeds[speed()],
  );
}

/** By default, to the end of the link's duration. */
export function runTo(epoch?: number): Promise<void> {
  playing.value = true;
  return train(
    (_, now) => (epoch === undefined ? now.steps : Math.round(epoch * now.steps_per_epoch)),
    () => speeds.flat,
  );
}

/** Puts a link in the lab. It tells whether its run is ready, as a table may be lacking. */
export async function openInLab(link: string): Promise<boolean> {
  await openLink(link);
  const ready = !editError.value && !shown.value!.lacks_table;
  if (ready) openRun(shown.value!.run_link);
  return ready;
}

export function stepOnce(unit: 'update' | 'epoch'): void {
  pause();
  void train(
    (step, now) => step + speeds[unit].steps(now),
    () => speeds.flat,
  );
}

let sought: number | undefined;

/** While one seek is under way, only the latest of those asked for follows it. */
export async function seek(step: number): Promise<void> {
  pause();
  halt.value = undefined;
  const seeking = sought !== undefined;
  sought = Math.round(step);
  if (seeking) return;
  for (let done; done !== sought;) {
    done = sought;
    await live.call('live.seek', { step: done }).catch(() => undefined);
    await redraw();
  }
  sought = undefined;
}

export async function choosePair(chosen: number[]): Promise<void> {
  chosenPair = { pair: chosen, table: attachedTable.peek() };
  const plane = await live.call<Plane>('live.map', { pair: chosen });
  scene.value = { ...scene.value!, plane };
  await redraw();
}

/** Sets a weight or a bias by its name, or else the learning rate, and lets the run carry on. */
export async function tinker(value: string, name?: string): Promise<void> {
  try {
    await live.call('live.tinker', { name, value });
    editError.value = '';
    if (!name) tinkeredRate.value = value;
    await redraw();
  } catch (error) {
    editError.value = messageOf(error);
  }
}

/** The answer to a call on the run, kept up with it a few times a second. */
export function useLive<Value>(name: string, request: object = {}): Asked<Value> {
  const [asked, setAsked] = useState<Asked<Value>>({});
  useEffect(() => {
    let [wanted, asking, current] = [false, false, true];
    const ask = async (): Promise<void> => {
      wanted = true;
      if (asking) return;
      for (asking = true; wanted && current;) {
        wanted = false;
        const next = await live.call<Value>(name, request).then(
          (value) => ({ value }),
          (error) => ({ error: messageOf(error) }),
        );
        if (current) setAsked(next);
        if (playing.peek()) await new Promise((resolve) => setTimeout(resolve, 150));
      }
      asking = false;
    };
    const unsubscribe = frame.subscribe((now) => void (now && ask()));
    return () => {
      current = false;
      unsubscribe();
    };
  }, [name, JSON.stringify(request)]);
  return asked;
}
