// The strings lab's state as an address: the link of the inspected model, and keys of the page's
// own. Another model's changed setting is written as best.learningRate=1.
import { batch, computed } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { desk } from '../core/core';
import { messageOf } from '../core/hooks';
import { navigate, route } from '../shell/route';
import { goTo, place } from './lesson_state';
import { steps } from './lesson_steps';
import { modelNames } from './models';
import { bestRates, racers, trials, usualTrials } from './race_state';
import {
  edits,
  inspected,
  linkedSchemes,
  mappedGroup,
  mine,
  schemesText,
  source,
  task,
  usualGroup,
  view,
  views,
} from './state';
import type { Linked } from './types';

const pageKey = /^(tab|racers|trials|bestRates|map|lesson|[\w-]+\.\w+)=/;

const hashOfState = computed((): string => {
  const preset = inspected.value;
  const others = modelNames
    .filter((name) => name !== preset)
    .flatMap((name) =>
      Object.entries(edits.value[name] ?? {}).map(([key, value]) => [`${name}.${key}`, value]),
    );
  // In the editor, the schemes themselves would make a step for Back at every key.
  const editing = view.value === 'schemes' && source.value === 'mine';
  const values: Record<string, string | false> = {
    tab: view.value,
    preset,
    ...task.value,
    ...edits.value[preset],
    ...Object.fromEntries(others),
    racers: racers.value.length < modelNames.length && racers.value.join(),
    trials: trials.value !== usualTrials && trials.value,
    bestRates: bestRates.value && 'true',
    map: mappedGroup.value !== usualGroup && mappedGroup.value,
    lesson: place.value !== null && `${place.value + 1}`,
    schemes: editing ? 'mine' : schemesText.value,
  };
  const pairs = Object.entries(values).flatMap(([key, value]) =>
    value === false ? [] : `${key}=${encodeURIComponent(value).replaceAll('%2C', ',')}`,
  );
  return `#${pairs.join('&')}`;
});

function showPageKeys(keys: URLSearchParams): void {
  const editsOf = (name: string): Record<string, string> =>
    Object.fromEntries(
      [...keys].flatMap(([key, value]) =>
        key.startsWith(`${name}.`) ? [[key.slice(name.length + 1), value]] : [],
      ),
    );
  const step = Number(keys.get('lesson')) - 1;
  view.value = views.find(({ name }) => name === keys.get('tab'))?.name ?? 'inside';
  edits.value = Object.fromEntries(modelNames.map((name) => [name, editsOf(name)]));
  racers.value = modelNames.filter((name) => keys.get('racers')?.split(',').includes(name) ?? true);
  trials.value = keys.get('trials') ?? usualTrials;
  bestRates.value = keys.get('bestRates') === 'true';
  mappedGroup.value = keys.get('map') ?? usualGroup;
  place.value = step in steps ? step : null;
}

/** Gives the link's warnings. A link's own schemes never replace the editor's. */
async function open(hash: string): Promise<string[]> {
  const keys = new URLSearchParams(hash.slice(1));
  if (keys.size === 1 && keys.has('lesson')) goTo(Number(keys.get('lesson')) - 1);
  if (keys.size === 0 || (keys.size === 1 && keys.has('lesson'))) return [];
  const own = ['mine', JSON.stringify(mine.value)].includes(keys.get('schemes') ?? '');
  const link = hash
    .slice(1)
    .split('&')
    .filter((pair) => !pageKey.test(pair) && !(own && pair.startsWith('schemes=')))
    .join('&');
  const linked = await desk.call<Linked>('strings.link', { link });
  batch(() => {
    showPageKeys(keys);
    if (linked.built_in === null) linkedSchemes.value = linked.schemes;
    source.value = own ? 'mine' : (linked.built_in ?? 'linked');
    task.value = linked.task;
    edits.value = { ...edits.value, [linked.preset]: linked.edits };
    inspected.value = linked.preset;
  });
  return linked.warnings;
}

interface Outcome {
  opened: boolean;
  warnings?: string[];
  error?: string;
}

/** Keeps the state and the address in step. Each change is one that Back undoes. */
export function useAddress(): Outcome {
  const [outcome, setOutcome] = useState<Outcome>({ opened: false });
  const { hash } = route.value;
  const state = hashOfState.value;
  /** The state when the two last agreed; undefined while an address is being read. */
  const agreed = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (route.peek().view !== 'strings' || hash === agreed.current) return;
    agreed.current = undefined;
    const settle = (result: Omit<Outcome, 'opened'>): void => {
      if (route.peek().view !== 'strings' || route.peek().hash !== hash) return;
      agreed.current = hashOfState.peek();
      if (!result.error) navigate('strings', agreed.current, true);
      setOutcome({ ...result, opened: true });
    };
    open(hash).then(
      (warnings) => settle({ warnings }),
      (error) => settle({ error: messageOf(error) }),
    );
  }, [hash]);
  useLayoutEffect(() => {
    if (agreed.current === undefined || state === agreed.current) return;
    navigate('strings', (agreed.current = state));
    setOutcome({ opened: true });
  }, [state]);
  return outcome;
}
