import { type ReadonlySignal, signal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { attachedTable, desk } from './core';
import { runWork } from './work';

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export interface Asked<Value> {
  value?: Value;
  error?: string;
}

/** The answer to a short call, asked again when the request changes. The last one stays meanwhile. */
export function useCall<Value>(name: string, request: object | undefined): Asked<Value> {
  const [asked, setAsked] = useState<Asked<Value>>({});
  useEffect(() => {
    if (!request) return;
    let current = true;
    desk.call<Value>(name, request).then(
      (value) => current && setAsked({ value }),
      (error) => current && setAsked({ error: messageOf(error) }),
    );
    return () => void (current = false);
  }, [name, JSON.stringify(request), attachedTable.value]);
  return asked;
}

export interface WorkState<Result> {
  result?: Result;
  error?: string;
  running: boolean;
  done: boolean;
  label: string;
  share: number;
}

interface Controls {
  /** Cancels what was under way. */
  start(request: object): void;
  /** Keeps the result so far. */
  cancel(): void;
  clear(): void;
}

export type Working<Result> = WorkState<Result> & Controls;
export type Work<Result> = Controls & { state: ReadonlySignal<WorkState<Result>> };

const unstarted = { running: false, done: false, label: '', share: 0 };

/** Long work that belongs to no component. */
export function createWork<Result>(name: string): Work<Result> {
  const state = signal<WorkState<Result>>(unstarted);
  let control = new AbortController();
  const stopAt = (next: WorkState<Result>): void => {
    control.abort();
    state.value = next;
  };
  return {
    state,
    start(request) {
      stopAt({ ...unstarted, running: true, label: 'Starting' });
      const { signal: stop } = (control = new AbortController());
      let shown = 0;
      runWork<Result>(name, request, {
        signal: stop,
        onProgress({ result, label, share }) {
          if (performance.now() - shown < 80) return;
          shown = performance.now();
          state.value = { result: result ?? undefined, label, share, running: true, done: false };
        },
      }).then(
        (result) => (state.value = { ...unstarted, result, done: true, share: 1 }),
        (error) => stop.aborted || (state.value = { ...unstarted, error: messageOf(error) }),
      );
    },
    cancel: () => stopAt({ ...state.peek(), running: false }),
    clear: () => stopAt(unstarted),
  };
}

/** Long work, which is cancelled when its component goes. */
export function useWork<Result>(name: string): Working<Result> {
  const { state, ...controls } = useMemo(() => createWork<Result>(name), [name]);
  useEffect(() => controls.cancel, [name]);
  return { ...state.value, ...controls };
}
