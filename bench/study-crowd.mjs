// A server on a scratch database, and simulated participants for it. The tests use these too.
import { Buffer } from 'node:buffer';
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { resolve } from 'node:path';
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

const program = resolve(process.env.NNLAB_BUILD ?? 'build', 'nnlab');

export function study(database, ...args) {
  const options = { encoding: 'utf8', maxBuffer: 1 << 29, stdio: 'pipe' };
  return JSON.parse(
    execFileSync(program, ['study', ...args, '--database', database, '--json'], options),
  );
}

export async function startServer(database, ...args) {
  const options = [
    '--database',
    database,
    ...(args.includes('--port') ? [] : ['--port', '0']),
    ...args,
  ];
  const child = spawn(program, ['serve', ...options], { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  const [first] = await Promise.race([once(child.stdout, 'data'), exited]);
  const found = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(first);
  if (!found) throw new Error(`nnlab serve did not start: ${first}`);
  const stop = (signal = 'SIGTERM') => (child.kill(signal), exited);
  return { address: found[0], port: Number(found[1]), pid: child.pid, stop };
}

/** One keep-alive connection. Node's own client would cost more than the server does. */
function dial(port) {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true }).setEncoding('latin1');
  let pending;
  let received = '';
  socket.on('error', () => undefined);
  socket.on('close', () => pending?.reject(new Error('The connection closed.')));
  socket.on('data', (text) => {
    received += text;
    const start = received.indexOf('\r\n\r\n') + 4;
    if (start < 4 || received.length < start + Number(/Length: (\d+)/.exec(received)[1])) return;
    if (received.startsWith('HTTP/1.1 200')) pending.resolve(JSON.parse(received.slice(start)));
    else pending.reject(new Error(received));
    received = '';
  });
  const post = (path, fields) =>
    new Promise((resolve, reject) => {
      if (socket.destroyed) return reject(new Error('The connection closed.'));
      pending = { resolve, reject };
      const body = JSON.stringify(fields);
      socket.write(
        `POST /api/${path} HTTP/1.1\r\nHost: nnlab\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
      );
    });
  return { post, connected: once(socket, 'connect'), close: () => socket.destroy() };
}

/** Of schemes A and B, only A has a vowel as its fifth letter. */
export const schemeOf = (text) => ('AEIOU'.includes(text[4]) ? 0 : 1);

/** `skill` is the share of answers that are known and not guessed. */
export const newPerson = (skill) => ({ token: randomUUID(), skill, acknowledged: [], code: null });

/** Takes a study from where the person stands to its end screen. It rejects at the first error. */
export async function sit(port, id, person, { pause = 0, onReply = () => undefined } = {}) {
  const { token } = person;
  const line = dial(port);
  const call = async (path, fields) => {
    const sent = performance.now();
    const reply = await line.post(path, fields);
    onReply(path, performance.now() - sent);
    return reply;
  };
  try {
    await line.connected; // As a browser is, once it has the page.
    await call('outline', { study: id });
    let state = await call('start', { study: id, token, participant: token });
    while (state.question) {
      if (pause) await sleep(pause * (0.5 + Math.random()));
      const { number, text } = state.question;
      const choice = Math.random() < person.skill ? schemeOf(text) : Math.round(Math.random());
      state = await call('answer', { token, number, choice });
      person.acknowledged.push({ number, text, choice });
    }
    person.code = state.code;
    return await call('ending', { token });
  } finally {
    line.close();
  }
}

/** The acknowledged answers that the study's export lacks or has wrong. */
export function lostAnswers(database, id, people) {
  const {
    sessions,
    study: { names },
  } = study(database, 'export', id);
  const stored = new Map(sessions.map(({ participant, answers }) => [participant, answers]));
  return people.flatMap(({ token, acknowledged }) =>
    acknowledged.filter(({ number, text, choice }) => {
      const answer = stored.get(token)?.[number - 1];
      return answer?.string !== text || answer.choice !== names[choice];
    }),
  );
}

/** Kills the server again and again under a crowd that resumes. Returns everyone who took part. */
export async function crashRepeatedly(database, id, crowd, rounds) {
  const everyone = [];
  const recruit = () => everyone[everyone.push(newPerson(0)) - 1];
  let people = Array.from({ length: crowd }, recruit);
  for (let round = 0; round < rounds; round++) {
    const server = await startServer(database);
    let repliesLeft = Math.ceil(crowd * (1 + 9 * Math.random()));
    const onReply = (path) => path === 'answer' && --repliesLeft === 0 && server.stop('SIGKILL');
    await Promise.allSettled(people.map((person) => sit(server.port, id, person, { onReply })));
    await server.stop('SIGKILL');
    people = people.map((person) => (person.code ? recruit() : person));
  }
  return everyone;
}
