import type { Part } from '../shell/parts';

export const tools: Part[] = [
  {
    name: 'doctor',
    label: 'Doctor',
    order: 10,
    lasting: true,
    load: () => import('./doctor_tool'),
  },
  { name: 'sweep', label: 'Sweep', order: 30, lasting: true, load: () => import('./sweep_tool') },
];
