import { useState } from 'preact/hooks';

/** State that outlives a reload. The key must not change while its component lives. */
export function useKept<Value extends object>(
  storage: Storage,
  key: string,
  start: Value,
): [Value, (change: Partial<Value>) => void] {
  const [value, setValue] = useState<Value>(
    () => JSON.parse(storage.getItem(key) ?? 'null') ?? start,
  );
  const update = (change: Partial<Value>): void =>
    setValue((before) => {
      const after = { ...before, ...change };
      storage.setItem(key, JSON.stringify(after));
      return after;
    });
  return [value, update];
}

export const toggled = (list: string[] = [], item: string, on: boolean): string[] => [
  ...list.filter((other) => other !== item),
  ...(on ? [item] : []),
];
