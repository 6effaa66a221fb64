import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { startServer, study } from '../../bench/study-crowd.mjs';
import { scratch } from './program';

/** A server with one study of A and B, which go when the test ends. */
export async function serveStudy({ create = ['Test'], serve = [] } = {}) {
  const database = scratch('studies.db');
  const { id, path } = study(database, 'create', ...create);
  const { secret } = study(database, 'secret');
  const server = await startServer(database, ...serve);
  onTestFinished(() => server.stop());
  const send = async (method, where, body, headers = {}) => {
    const init = { method, headers, body: body && JSON.stringify(body) };
    const response = await fetch(`${server.address}api/${where}`, init);
    const text = await response.text();
    return { status: response.status, text, ...(text.startsWith('{') && JSON.parse(text)) };
  };
  const call = (where, body) => send('POST', where, body);
  const owner = (method, where, body = undefined, key = `Bearer ${secret}`) =>
    send(method, `owner/${where}`, body, key ? { Authorization: key } : {});
  const start = async (fields = {}) => {
    const token = randomUUID();
    return { token, ...(await call('start', { study: id, token, ...fields })) };
  };
  return { ...server, database, id, entry: server.address + path, secret, call, owner, start };
}
