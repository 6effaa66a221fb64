import type { Part } from '../shell/parts';

export const views: Part[] = [
  { name: 'test', label: 'Human test', order: 40, load: () => import('./alone') },
];
