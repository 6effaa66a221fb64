// The setup on screen. It is always what its link gives: an edit makes a new link, which is shown.
import { batch, signal } from '@preact/signals';
import type { Challenge } from '../classroom/types';
import { desk } from '../core/core';
import { messageOf } from '../core/hooks';
import type { Curve, Description, Edit } from '../core/types';

export interface Binding {
  /** With `replace`, the link is only the present one written out in full. */
  onLink(link: string, replace?: boolean): void;
  /** Whose locks the controls keep to. */
  challenge?: Challenge;
}

export interface Marks {
  neurons?: string[];
  epochs?: [number, number];
}

export const binding = signal<Binding>({ onLink: () => undefined });
export const shown = signal<Description | undefined>(undefined);
/** A link that cannot be used, and the nearest one that can. */
export const refusal = signal<{ errors: string[]; nearest: string } | undefined>(undefined);
/** Why the last edit was not made. */
export const editError = signal('');
/** A link that belongs to the strings lab. */
export const forwarded = signal<string | undefined>(undefined);
/** The last link of each preset, for going back to it. */
export const lastLinks = signal<Record<string, string | undefined>>({});

export const chosenTool = signal<string | undefined>(undefined);
/** Set for the doctor, which may not be loaded yet, and cleared when it begins. */
export const diagnosisWanted = signal(false);
export const marks = signal<Marks>({});
/** The curves of other seeds, for the loss chart. */
export const seedCurve = signal<Curve | undefined>(undefined);
/** What the inspector points at: a weight as "x-h1.2" or a bias as "h1.2", and an example. */
export const inspected = signal<{ weight: string; position: number[] } | undefined>(undefined);
/** The weight that the user chose to inspect, if any. */
export const chosenWeight = signal('');

export const valueOf = (key: string): string => shown.value?.settings[key]?.value ?? '';
export const isOn = (key: string): boolean => valueOf(key) === 'true';
export const isHidden = (key: string): boolean => shown.value?.hidden.includes(key) ?? false;
export const isLocked = (key: string): boolean =>
  binding.value.challenge?.locked.includes(key) ?? false;
export const allowedFor = (key: string): string[] | undefined =>
  binding.value.challenge?.allowed[key];

const describe = (link: string, edits: Edit[] = []): Promise<Description> =>
  desk.call('link.describe', { link, edits });

// Links and edits are taken strictly in turn, so that quick edits build on each other.
let turn = Promise.resolve();
const inTurn = (task: () => Promise<void>): Promise<void> => (turn = turn.then(task));

function show(description: Description): void {
  batch(() => {
    if (description.run_link !== shown.value?.run_link) {
      marks.value = {};
      seedCurve.value = undefined;
    }
    shown.value = description;
    refusal.value = undefined;
    editError.value = '';
    lastLinks.value = { ...lastLinks.value, [description.preset]: description.link };
  });
}

/** A table's obstacles are mended in the lab itself, so they do not make its link unusable. */
const problemsOf = ({ errors, obstacle, preset }: Description): string[] =>
  obstacle && preset !== 'table' ? [...errors, obstacle] : errors;

// The link that the address last held or was given. Its echo from the address is no news.
let latest: string | undefined;

function announce(link: string, replace: boolean): void {
  latest = link;
  binding.value.onLink(link, replace);
}

export function showLink(link: string, again = false): Promise<void> {
  if (link === latest && !again) return turn;
  latest = link;
  return inTurn(async () => {
    try {
      const description = await describe(link);
      if (link !== latest) return;
      const errors = problemsOf(description);
      if (errors.length) {
        refusal.value = { errors, nearest: description.obstacle ? '' : description.link };
      } else if (description.learns_strings) {
        latest = undefined;
        forwarded.value = description.link;
      } else {
        show(description);
        announce(description.link, true);
      }
    } catch (error) {
      refusal.value = { errors: [messageOf(error)], nearest: '' };
    }
  });
}

function change(make: () => Promise<Description>): Promise<void> {
  return inTurn(async () => {
    try {
      const description = await make();
      editError.value = problemsOf(description).join('\n');
      if (editError.value) return;
      if (description.learns_strings) return binding.value.onLink(description.link);
      show(description);
      announce(description.link, false);
    } catch (error) {
      editError.value = messageOf(error);
    }
  });
}

/** Edits may be given as a function of the setup that they will apply to. */
export const editAll = (edits: Edit[] | ((now: Description) => Edit[])): Promise<void> =>
  change(() => describe(shown.value!.link, Array.isArray(edits) ? edits : edits(shown.value!)));

export const edit = (key: string, value: string): Promise<void> => editAll([{ key, value }]);

export const openLink = (link: string): Promise<void> => change(() => describe(link));

/** Adds a wire such as "x-h1.2" to the list of cut or skip links, or takes it out. */
export function editWires(key: 'cut' | 'skip', wire: string, listed: boolean): Promise<void> {
  return editAll(({ settings }) => {
    const others = settings[key]!.value.split(',').filter((each) => each && each !== wire);
    return [{ key, value: (listed ? [...others, wire] : others).join(',') }];
  });
}
