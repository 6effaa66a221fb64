// What the strings lab's views share: the schemes, the task and each model's changed settings.
import { computed, signal } from '@preact/signals';
import type { Edit } from '../core/types';
import { kept } from '../ui/kept';
import type { ModelName, Scheme } from './types';

export const views = [
  { name: 'race', label: 'Race' },
  { name: 'inside', label: 'Inside a network' },
  { name: 'schemes', label: 'Schemes' },
] as const;
export type View = (typeof views)[number]['name'];
export const view = signal<View>('race');

/** Built-in names such as 'A,B', or 'mine', or 'linked'. */
export const source = signal('A,B');
export const linkedSchemes = signal<Scheme[]>([]);

export const usualTask = { examples: '43', stringLength: '7', seed: '1' };
export const task = signal<Record<string, string>>(usualTask);
export const edits = signal<Partial<Record<ModelName, Record<string, string>>>>({});

export const inspected = signal<ModelName>('multi-track');
export const usualGroup = 'positionLetter';
export const mappedGroup = signal(usualGroup);

/** The editor's schemes; null until they are first changed. */
export const mine = kept<Scheme[] | null>('localStorage', 'schemes', null);

export const schemesText = computed((): string => {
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
