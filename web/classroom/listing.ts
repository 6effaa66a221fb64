import { effect } from '@preact/signals';
import type { Part } from '../shell/parts';
import { navigate, route, viewOfLink } from '../shell/route';

export const views: Part[] = [
  { name: 'lessons', label: 'Lessons', order: 10, load: () => import('./lessons') },
  { name: 'teach', label: 'Teach', order: 20, load: () => import('./teach') },
  { name: 'challenge', order: 21, load: () => import('./solve') },
  { name: 'answer', order: 22, load: () => import('./answer') },
];

export const banners: Part[] = [{ name: 'offer', order: 10, load: () => import('./offer') }];

// A crash-course link with a goal is a challenge, until the lab has written it out as one of its own.
effect(() => {
  const { view, hash } = route.value;
  const course = hash.includes('goalTestLossMinThreshold') && !hash.includes('nnlab=');
  const kind = course ? 'challenge' : viewOfLink(hash);
  if (kind && view === 'lab') navigate(kind, hash, true);
});
