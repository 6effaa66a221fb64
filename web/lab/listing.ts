import type { Part } from '../shell/parts';

export const views: Part[] = [{ name: 'lab', order: 0, load: () => import('./view') }];

export const tools: Part[] = [
  {
    name: 'luck',
    label: 'Is it luck?',
    order: 20,
    lasting: true,
    load: () => import('./tools/luck'),
  },
  {
    name: 'inspector',
    label: 'Inspect an update',
    order: 40,
    load: () => import('./tools/inspector'),
  },
  { name: 'meters', label: 'Meters', order: 50, load: () => import('./tools/meters') },
  { name: 'compare', label: 'Compare runs', order: 60, load: () => import('./tools/compare') },
  { name: 'share', label: 'Share', order: 80, load: () => import('./tools/share') },
];
