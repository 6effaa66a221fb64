import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newPerson, sit, study } from '../../bench/study-crowd.mjs';
import { build, nnlab, program, scratch } from '../support/program';
import { serveStudy } from '../support/server';

/** Everything that the server says before it closes the connection. */
function exchange(port, bytes, { trickle = '' } = {}) {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => socket.write(bytes));
    const timer = trickle && setInterval(() => socket.write(trickle), 100);
    let received = '';
    socket.on('data', (data) => (received += data)).on('error', () => undefined);
    socket.on('close', () => (clearInterval(timer), resolve(received)));
  });
}

const post = (fields) => `POST /api/answer HTTP/1.1\r\nConnection: close\r\n${fields}\r\n\r\n`;
const withBody = (body) => post(`Content-Length: ${body.length}`) + body;

test('oversized and malformed requests are refused while others are served', async () => {
  const { port, id } = await serveStudy();
  const cases = [
    [431, post(`X: ${'a'.repeat(20_000)}`)],
    [431, post('X: a\r\n'.repeat(50_000))],
    [431, `GET /${'a'.repeat(200_000)}`],
    [413, withBody('a'.repeat(500_000))],
    [413, post('Content-Length: 99999999999999')],
    [413, post('Transfer-Encoding: chunked') + `400\r\n${'a'.repeat(1024)}\r\n`.repeat(9)],
    [400, post('Content-Length: -1')],
    [400, post('Content-Length: 5\r\nTransfer-Encoding: chunked')],
    [400, '\u0016\u0003\u0001 not HTTP\r\n\r\n'],
    ...['', '{', '[]', '{"token":7}', '['.repeat(2000) + ']'.repeat(2000)].map((body) => [
      400,
      withBody(body),
    ]),
  ];
  const sitting = sit(port, id, newPerson(1));
  const replies = await Promise.all(cases.map(([, bytes]) => exchange(port, bytes)));
  expect(replies.map((reply) => Number(reply.slice(9, 12)))).toEqual(
    cases.map(([status]) => status),
  );
  expect(replies[0]).toContain('limit of 16 KB');
  expect(replies[3]).toContain('limit of 4 KB');
  expect((await sitting).passed).toBe(true);
});

test('stalled requests are dropped while others are served', async () => {
  const { port, id } = await serveStudy({ serve: ['--idle-seconds', '2'] });
  const stalled = Promise.all([
    exchange(port, ''),
    exchange(port, 'GET / HTTP/1.1\r\nX: ', { trickle: 'a' }),
    exchange(port, post('Content-Length: 4000'), { trickle: ' ' }),
  ]);
  expect((await sit(port, id, newPerson(1))).passed).toBe(true);
  expect(await stalled).toEqual(['', '', '']);
});

test('a full server drops the idlest connection, not the newcomer', async () => {
  const { port, id } = await serveStudy({
    serve: ['--connections', '10', '--idle-seconds', '600'],
  });
  const idle = Array.from({ length: 30 }, () => exchange(port, 'GET'));
  await Promise.all(idle.slice(0, 20));
  expect((await sit(port, id, newPerson(1))).passed).toBe(true);
});

test('one address may start 2,000 sessions, but not without end', async () => {
  const { port, id } = await serveStudy();
  const starts = Array.from({ length: 4100 }, (_, index) => {
    const body = JSON.stringify({ study: id, token: `${index}`.padStart(20) });
    return `POST /api/start HTTP/1.1\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  });
  // Enough for two periods, as one may end meanwhile.
  const shares = Array.from({ length: 100 }, (_, line) => starts.slice(41 * line, 41 * line + 41));
  const replies = await Promise.all(
    shares.map((share) => exchange(port, share.join('') + withBody(''))),
  );
  const count = (status) => replies.join('').split(`HTTP/1.1 ${status}`).length - 1;
  expect(count(200)).toBeGreaterThanOrEqual(2000);
  expect(count(429)).toBeGreaterThanOrEqual(100);
});

test('no path reaches a file outside the page', async () => {
  const { port, database } = await serveStudy();
  const ups = ['/../', '/assets/../../', '/%2e%2e/', '/..%2f', '/..\\'].map((up) => up.repeat(9));
  for (const start of [...ups, '', '/', '/index.html%00', '/api/../']) {
    const reply = await exchange(port, `GET ${start}${database} HTTP/1.0\r\n\r\n`);
    expect(reply).toMatch(/^HTTP\/1.1 404/);
    expect(reply).not.toContain('SQLite');
  }
});

test('the page comes gzipped to a client that takes it, and plain to any other', async () => {
  const { address } = await serveStudy();
  const get = (encodings) => fetch(address, { headers: { 'Accept-Encoding': encodings } });
  const replies = await Promise.all(['br, gzip;q=0.5', 'identity', 'gzip;q=0'].map(get));
  expect(replies.map((reply) => reply.headers.get('Content-Encoding'))).toEqual([
    'gzip',
    null,
    null,
  ]);
  const page = readFileSync(join(build, 'page/index.html'), 'utf8');
  for (const reply of replies) expect(await reply.text()).toBe(page);
});

test('a renewed secret replaces the old one in a running server', async () => {
  const { database, owner } = await serveStudy();
  expect((await owner('GET', 'studies')).status).toBe(200);
  const { secret } = study(database, 'secret', '--renew');
  expect((await owner('GET', 'studies')).status).toBe(401);
  expect((await owner('GET', 'studies', undefined, `Bearer ${secret}`)).status).toBe(200);
});

test('a newcomer gets the lab on a busy port, and no file in their folder', async () => {
  const [cwd, home] = [dirname(scratch('work')), dirname(scratch('home'))];
  const serve = async (HOME) => {
    const child = spawn(program, ['serve'], { cwd, env: { HOME } });
    onTestFinished(() => void child.kill());
    return /The lab is at http:\/\/127.0.0.1:(\d+)\//.exec(
      (await once(child.stdout, 'data'))[0],
    )[1];
  };
  const port = await serve(home);
  expect(await serve(scratch('not-a-folder', ''))).not.toBe(port);
  expect(readdirSync(cwd)).toEqual([]);
  expect(readdirSync(`${home}/.local/share/nnlab`)).toContain('studies.db');
  expect(nnlab('serve', '--port', port, '--database', scratch('studies.db')).stderr).toContain(
    'Try another --port',
  );
});
