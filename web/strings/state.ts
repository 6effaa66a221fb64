// What the strings lab's views share: the schemes, the task and each model's changed settings.
import { computed, effect, signal } from '@preact/signals';
import type { Edit } from '../core/types';
import type { Linked, ModelName, Scheme } from './types';

export const MODELS: Record<ModelName, { title: string; summary: string }> = {
  single: { title: 'Single', summary: 'Inputs wired straight to the outputs.' },
  'two-layer': { title: 'Two-layer', summary: 'One hidden layer of 182 neurons.' },
  'multi-track': { title: 'Multi-track', summary: 'Both of those side by side, added up.' },
  best: { title: 'Best', summary: 'Richer inputs, and it learns which to trust.' },
};
export const MODEL_NAMES = Object.keys(MODELS) as ModelName[];

export type View = 'race' | 'inside' | 'schemes';
export const view = signal<View>('race');

/** Built-in names such as 'A,B', or 'mine', or 'linked'. */
export const source = signal('A,B');
export const linkedSchemes = signal<Scheme[]>([]);

export const USUAL_TASK = { examples: '43', stringLength: '7', seed: '1' };
export const task = signal<Record<string, string>>(USUAL_TASK);
export const edits = signal<Partial<Record<ModelName, Record<string, string>>>>({});

export const inspected = signal<ModelName>('multi-track');
export const mappedGroup = signal('positionLetter');

const STORE = 'nnlab.schemes';

function storedSchemes(): Scheme[] | null {
  try {
    const stored = JSON.parse(localStorage.getItem(STORE) ?? 'null') as {
      schemes: Scheme[];
    } | null;
    return stored?.schemes ?? null;
  } catch {
    return null;
  }
}

/** The editor's schemes; null until they are first changed. */
export const mine = signal(storedSchemes());
export const unsaved = signal(false);

effect(() => {
  if (mine.value === null) return;
  try {
    localStorage.setItem(STORE, JSON.stringify({ version: 1, schemes: mine.value }));
    unsaved.value = false;
  } catch {
    unsaved.value = true;
  }
});
addEventListener('storage', ({ key }) => {
  if (key === STORE) mine.value = storedSchemes();
});

const schemesText = computed((): string => {
  if (source.value === 'mine') return mine.value ? JSON.stringify(mine.value) : 'A,B';
  return source.value === 'linked' ? JSON.stringify(linkedSchemes.value) : source.value;
});

export interface ModelRequest {
  link: string;
  edits: Edit[];
}

export function modelRequest(preset: ModelName): ModelRequest {
  const values = { schemes: schemesText.value, ...task.value, ...edits.value[preset] };
  return {
    link: `preset=${preset}`,
    edits: Object.entries(values).map(([key, value]) => ({ key, value })),
  };
}

export function editModel(preset: ModelName, key: string, value: string): void {
  edits.value = { ...edits.value, [preset]: { ...edits.value[preset], [key]: value } };
}

/** A link's own schemes never replace the editor's. */
export function showLinked(linked: Linked): void {
  linkedSchemes.value = linked.built_in === null ? linked.schemes : [];
  source.value = linked.built_in ?? 'linked';
  task.value = linked.task;
  edits.value = { ...edits.value, [linked.preset]: linked.edits };
  inspected.value = linked.preset;
  view.value = 'inside';
}
