import type { Part } from '../shell/parts';

export const tools: Part[] = [
  { name: 'export', label: 'Export', order: 70, lasting: true, load: () => import('./tool') },
];
