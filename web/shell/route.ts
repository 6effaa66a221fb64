// The address is the page's state: ?view=NAME picks a view, and the part after # is its link.
import { signal } from '@preact/signals';

export interface Route {
  view: string;
  /** With its #, or empty. */
  hash: string;
}

const fromAddress = (): Route => ({
  view: new URLSearchParams(location.search).get('view') ?? 'lab',
  hash: location.hash,
});

export const route = signal(fromAddress());
addEventListener('popstate', () => (route.value = fromAddress()));

export function addressOf(view: string, hash = ''): string {
  const query = view === 'lab' ? '' : `?view=${view}`;
  return new URL(location.pathname + query + hash, location.href).href;
}

/** A challenge's link and an answer's say what they are, even without their ?view=. */
export const viewOfLink = (link: string): string | undefined =>
  /[#&](challenge|answer)=/.exec(link)?.[1];

/** Each step is one that Back undoes, unless it replaces the present one. */
export function navigate(view: string, hash = '', replace = false): void {
  const address = addressOf(view, hash);
  if (address === location.href) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  if (view !== route.peek().view) scrollTo(0, 0);
  route.value = fromAddress();
}
