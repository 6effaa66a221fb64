// State that outlives a reload.
import { type Signal, signal } from '@preact/signals';

/** Whether the browser refused the last write, being full or set to keep nothing. */
export const unkept = signal(false);

/** What is in localStorage follows changes in other tabs. */
export function kept<Value>(
  storage: 'localStorage' | 'sessionStorage',
  name: string,
  start: Value,
): Signal<Value> {
  const key = `nnlab ${name}`;
  const read = (): Value => {
    try {
      return JSON.parse(window[storage].getItem(key) ?? 'null') ?? start;
    } catch {
      return start;
    }
  };
  let stored = read();
  const state = signal(stored);
  state.subscribe((value) => {
    if (value === stored) return;
    try {
      window[storage].setItem(key, JSON.stringify((stored = value)));
      unkept.value = false;
    } catch {
      unkept.value = true;
    }
  });
  if (storage === 'localStorage') {
    addEventListener('storage', (event) => event.key === key && (state.value = stored = read()));
  }
  return state;
}
