import type { Part } from '../shell/parts';

export const tools: Part[] = [
  { name: 'table', label: 'Table', order: 5, load: () => import('./tool') },
];
