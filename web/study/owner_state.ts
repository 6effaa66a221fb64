import { signal } from '@preact/signals';
import { kept } from '../ui/kept';
import { Refusal, request } from './server';

/** Kept while the tab is open, and never put in an address. */
export const secret = kept('sessionStorage', 'secret', '');
export const problem = signal('');

/** The part of the address after #: a study's id, or `new`. */
export const opened = signal(location.hash.slice(1));
addEventListener('hashchange', () => {
  opened.value = location.hash.slice(1);
  problem.value = '';
});

/** `path` follows api/owner/studies. */
export function ask(
  method: string,
  path = '',
  body?: object,
  key = secret.value,
): Promise<Response> {
  const headers = { Authorization: `Bearer ${encodeURIComponent(key)}` };
  return request(`owner/studies${path}`, { method, headers, body: body && JSON.stringify(body) });
}

export function report(error: Error): void {
  if (error instanceof Refusal && error.status === 401) secret.value = '';
  problem.value = error instanceof TypeError ? 'The server does not answer.' : error.message;
}

/** Runs an owner's action, and shows its error if it has one. */
export function attempt(action: () => Promise<unknown>): void {
  problem.value = '';
  action().catch(report);
}
