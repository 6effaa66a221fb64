import { useEffect, useState } from 'preact/hooks';
import { ask, report } from './owner_state';

const periodMilliseconds = 5000;

/** An owner's call, repeated while the page is in sight, and a function to repeat it now. */
export function useFresh<Value>(path: string): [Value | undefined, () => void] {
  const [value, setValue] = useState<Value>();
  const [round, setRound] = useState(0);
  useEffect(() => {
    let current = true;
    let timer: number;
    const load = async (first: boolean): Promise<void> => {
      try {
        if (first || !document.hidden) {
          const fresh: Value = await (await ask('GET', path)).json();
          if (current) setValue(fresh);
        }
      } catch (error) {
        if (current) report(error as Error);
      }
      if (current) timer = window.setTimeout(load, periodMilliseconds, false);
    };
    void load(true);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [path, round]);
  return [value, () => setRound((now) => now + 1)];
}
