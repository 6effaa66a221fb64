import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Notice } from '../ui/notice';
import type { Part } from './parts';

const Failed = (): JSX.Element => (
  <Notice kind="error">This part of the page did not load. Reload the page to try again.</Notice>
);

export function Lazy({ load }: Pick<Part, 'load'>): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ from: unknown; Shown: ComponentType }>();
  useEffect(() => {
    load().then(
      (module) => setLoaded({ from: load, Shown: module.default }),
      () => setLoaded({ from: load, Shown: Failed }),
    );
  }, [load]);
  return loaded?.from === load ? <loaded.Shown /> : null;
}
