import type { ModelName } from './types';

export const aboutModel: Record<ModelName, { title: string; summary: string }> = {
  single: { title: 'Single-layer', summary: 'Inputs wired straight to the outputs.' },
  'two-layer': { title: 'Two-layer', summary: 'One hidden layer of 182 neurons.' },
  'multi-track': { title: 'Multi-track', summary: 'Both of those side by side, added up.' },
  best: { title: 'Best', summary: 'Richer inputs, and it learns which to trust.' },
};
export const modelNames = Object.keys(aboutModel) as ModelName[];

export const builtInSchemes: [string, string][] = [
  ['A,B', 'A and B'],
  ['C,D', 'C and D (harder)'],
  ['A,B,C,D', 'A, B, C and D'],
];
