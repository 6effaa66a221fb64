import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import {
  crashRepeatedly,
  lostAnswers,
  newPerson,
  schemeOf,
  sit,
  study,
} from '../../bench/study-crowd.mjs';
import { nnlab, program, scratch } from '../support/program';
import { serveStudy } from '../support/server';

const ownSchemes = (script) =>
  JSON.stringify([
    { name: '<b>Up</b>', transforms: [{ script: "cursor.set('Q'); // hidden" }] },
    { name: '=Down', transforms: [{ script }] },
  ]);

test('a crowd finishes, and the results count it', async () => {
  const { port, id, database } = await serveStudy();
  const people = Array.from({ length: 40 }, () => newPerson(1));
  const endings = await Promise.all(people.map((person) => sit(port, id, person)));
  for (const ending of endings) expect(ending).toMatchObject({ passed: true, questions: 22 });
  expect(new Set(people.map(({ code }) => code)).size).toBe(40);
  expect(lostAnswers(database, id, people)).toEqual([]);
  const results = study(database, 'results', id);
  expect(results).toMatchObject({ finished: 40, pass_rate: 1, questions_to_pass: { mean: 22 } });
  const rightOfBest = endings.reduce((sum, { networks }) => sum + networks[3].right, 0);
  expect(results.curves[4].accuracy).toBeCloseTo(rightOfBest / 880, 9);
  expect(nnlab('study', 'results', id, '--database', database).stdout).toMatch(/pass rate +100/);
});

test('every acknowledged answer outlasts kill -9', async () => {
  const database = scratch('studies.db');
  const { id } = study(database, 'create', 'Crashes');
  const people = await crashRepeatedly(database, id, 40, 4);
  expect(people.flatMap(({ acknowledged }) => acknowledged).length).toBeGreaterThan(160);
  expect(lostAnswers(database, id, people)).toEqual([]);
});

test('a failed write is an error, and the answer can be sent again', async () => {
  const { call, start, pid, database, id } = await serveStudy();
  const { token } = await start();
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
  limitFiles(statSync(`${database}-wal`).size);
  const failed = await call('answer', { token, number: 1, choice: 0 });
  expect(failed.status).toBe(503);
  expect(failed.text).not.toContain('scheme');
  expect(study(database, 'export', id).sessions[0].answers).toEqual([]);
  limitFiles('unlimited');
  expect(await call('answer', { token, number: 1, choice: 1 })).toMatchObject({ choice: 1 });
});

test('a repeated request counts once, and a question cannot be skipped', async () => {
  const { call, start, database, id } = await serveStudy();
  const { token, question } = await start();
  expect((await call('start', { study: id, token })).question).toEqual(question);
  expect((await call('answer', { token, number: 2, choice: 0 })).status).toBe(409);
  expect((await call('ending', { token })).status).toBe(409);
  for (const choice of [-1, 2, 0.5, '0', 1e30, null]) {
    expect((await call('answer', { token, number: 1, choice })).status).toBe(400);
  }
  const first = await call('answer', { token, number: 1, choice: 0, milliseconds: 740 });
  expect(first.scheme).toBe(schemeOf(question.text));
  expect(await call('answer', { token, number: 1, choice: 1 })).toEqual(first);
  expect(study(database, 'export', id).sessions).toMatchObject([
    { answers: [{ string: question.text, choice: 'A', milliseconds: 740 }] },
  ]);
});

test('a participant gets no rules, even from a script that fails, and leaves no IP address', async () => {
  const schemes = scratch('schemes.json', ownSchemes("cursor.set('X');"));
  const { call, start, database, stop, id } = await serveStudy({
    create: ['T', '--schemes', schemes],
  });
  // Creating a study tries its scripts, so this one is broken afterwards.
  writeFileSync(
    database,
    readFileSync(database, 'latin1').replace("set('X')", "set('7')"),
    'latin1',
  );
  const replies = [await call('outline', { study: id })];
  while (replies.length < 40) replies.push(await start());
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 500]));
  expect(JSON.parse(replies.find(({ question }) => question).text)).toEqual({
    question: { number: 1, text: expect.stringMatching(/^[A-Z]{7}$/) },
    code: null,
  });
  expect(replies.map(({ text }) => text).join()).not.toMatch(/cursor|hidden|transform|seed/i);
  await stop();
  expect(readFileSync(database, 'latin1')).not.toContain('127.0.0.1');
});

test("each owner's call is refused without the secret", async () => {
  const { owner, id, secret, database } = await serveStudy();
  const plan = { name: 'Changed', schemes: 'C,D' };
  const calls = [
    ['GET', 'studies'],
    ['POST', 'studies', plan],
    ['PUT', `studies/${id}`, plan],
    ...['', '/answers.csv', '/participants.csv', '/study.json'].map((part) => [
      'GET',
      `studies/${id}${part}`,
    ]),
    ...['close', 'open'].map((part) => ['POST', `studies/${id}/${part}`]),
    ['DELETE', `studies/${id}`],
  ];
  const before = study(database, 'list');
  const wrong = ['', 'Bearer ', `Bearer ${secret}A`, `Bearer ${secret.slice(0, -1)}A`, secret];
  for (const [method, path, body] of calls) {
    for (const key of wrong) expect((await owner(method, path, body, key)).status).toBe(401);
  }
  expect(study(database, 'list')).toEqual(before);
  for (const [method, path, body] of calls)
    expect((await owner(method, path, body)).status).toBe(200);
  expect(statSync(database).mode & 0o077).toBe(0);
});

test('rules change only until the first answer, and closing lets starters finish', async () => {
  const { call, start, database, id, port } = await serveStudy({ create: ['T', '--code', 'C0DE'] });
  await start();
  expect(study(database, 'edit', id, '--length', '9')).toMatchObject({ participants: 0 });
  const { token, question } = await start();
  expect(question.text).toHaveLength(9);
  await call('answer', { token, number: 1, choice: 0 });
  for (const change of [
    '--schemes=C,D',
    '--length=8',
    '--window=9',
    '--threshold=70',
    '--questions=50',
  ]) {
    expect(nnlab('study', 'edit', id, change, '--database', database).stderr).toContain(
      'cannot change',
    );
  }
  expect(study(database, 'edit', id, '--name', 'New')).toMatchObject({ name: 'New', answers: 1 });
  study(database, 'close', id);
  expect((await start()).status).toBe(403);
  const person = { ...newPerson(1), token };
  await sit(port, id, person);
  expect(person.code).toBe('C0DE');
});

test('markup, quotes and formulas stay text', async () => {
  const name = `"Robert'); DROP TABLE studies;-- <i>é\u001b[2J`;
  const schemes = scratch('schemes.json', ownSchemes("cursor.set('X');"));
  const { call, start, database, id } = await serveStudy({ create: [name, '--schemes', schemes] });
  const participant = '=HYPERLINK("x"),\n<script>';
  const { token } = await start({ participant });
  await call('answer', { token, number: 1, choice: 1 });
  expect(study(database, 'export', id)).toMatchObject({
    study: { name },
    sessions: [{ participant }],
  });
  const printed = (...args) => nnlab('study', ...args, '--database', database).stdout;
  expect(printed('export', id)).toContain(`\n1,"'=HYPERLINK(""x""),\n<script>",1,`);
  expect(printed('export', id)).toContain(",'=Down,");
  expect(printed('export', id, '--participants')).toContain(`1,"'=HYPERLINK(`);
  expect(printed('list') + printed('results', id)).not.toContain('\u001b');
  expect((await start({ participant: 'x'.repeat(201) })).status).toBe(400);
});

test('built-in rules bring a warning, deleting asks, and a backup keeps everything', async () => {
  const { port, database, id, secret } = await serveStudy();
  expect(nnlab('study', 'create', 'Two', '--database', database).stderr).toContain('public');
  await sit(port, id, newPerson(1));
  const copy = scratch('copy.db');
  study(database, 'backup', copy);
  expect(nnlab('study', 'backup', copy, '--database', database).status).toBe(2);
  const remove = (input) =>
    spawnSync(program, ['study', 'delete', id, '--database', database], { input });
  expect([remove('').status, remove('no\n').status]).toEqual([2, 2]);
  expect(study(database, 'results', id)).toEqual(study(copy, 'results', id));
  expect(remove('yes\n').status).toBe(0);
  expect(study(database, 'list').studies).toMatchObject([{ name: 'Two' }]);
  expect(study(copy, 'secret')).toEqual({ secret });
});

test('a newer or a foreign database is refused untouched', () => {
  // SQLite's header has user_version at byte 60 and application_id at byte 68.
  for (const [offset, words] of [
    [60, 'newer nnlab'],
    [68, 'not a database of studies'],
    [0, 'not a database'],
  ]) {
    const database = scratch('studies.db');
    study(database, 'create', 'Old');
    const bytes = readFileSync(database);
    bytes.writeUInt32BE(99, offset);
    writeFileSync(database, bytes);
    for (const command of [
      ['study', 'list'],
      ['study', 'create', 'x'],
      ['serve', '--port', '0'],
    ]) {
      const { status, stderr } = nnlab(...command, '--database', database);
      expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
    }
    expect(readFileSync(database).equals(bytes)).toBe(true);
    expect(readdirSync(dirname(database))).toEqual(['studies.db']);
  }
  const mistyped = scratch('none.db');
  expect(nnlab('study', 'list', '--database', mistyped).status).toBe(2);
  expect(existsSync(mistyped)).toBe(false);
});
