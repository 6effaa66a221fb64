import { useEffect, useRef, useState } from 'preact/hooks';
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

export interface Working<Result> extends WorkState<Result> {
  start(request: object): void;
  /** Keeps the result so far. */
  cancel(): void;
  clear(): void;
}

const unstarted = { running: false, done: false, label: '', share: 0 };

/** Long work, which is cancelled when it is started again or its component goes. */
export function useWork<Result>(name: string): Working<Result> {
  const [state, setState] = useState<WorkState<Result>>(unstarted);
  const control = useRef<AbortController | undefined>(undefined);
  const abort = (): void => control.current?.abort();
  useEffect(() => abort, []);
  return {
    ...state,
    start(request) {
      abort();
      const { signal } = (control.current = new AbortController());
      setState({ ...unstarted, running: true, label: 'Starting' });
      let shown = 0;
      runWork<Result>(name, request, {
        signal,
        onProgress(progress) {
          if (performance.now() - shown < 80) return;
          shown = performance.now();
          setState({
            ...progress,
            result: progress.result ?? undefined,
            running: true,
            done: false,
          });
        },
      }).then(
        (result) => setState({ ...unstarted, result, done: true, share: 1 }),
        (error) => signal.aborted || setState({ ...unstarted, error: messageOf(error) }),
      );
    },
    cancel() {
      abort();
      setState((now) => ({ ...now, running: false }));
    },
    clear() {
      abort();
      setState(unstarted);
    },
  };
}
