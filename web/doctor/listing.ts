import type { Part } from '../shell/parts';

export const tools: Part[] = [
  { name: 'doctor', label: 'Doctor', order: 10, load: () => import('./doctor_tool') },
  { name: 'sweep', label: 'Sweep', order: 30, load: () => import('./sweep_tool') },
];
