import type { Part } from '../shell/parts';

export const views: Part[] = [
  { name: 'strings', label: 'Strings', order: 30, load: () => import('./view') },
];
