import { chmodSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nnlab, nnlabJson, scratch } from '../support/program';

const table = () => scratch('table.csv', '1,2,a\n2,1,b\n'.repeat(10));
const schemes = () => scratch('schemes.json', nnlab('strings', 'schemes').stdout);
const lesson = () => scratch('lesson.json', readFileSync('lessons/olympiad-1.json'));

function part() {
  const path = scratch('part.jsonl');
  nnlabJson('sweep', 'epochs=1', '--shard', '1/1', '--part', path);
  return path;
}

function database() {
  const path = scratch('studies.db');
  nnlabJson('study', 'create', 'Test', '--database', path);
  return path;
}

test.each([
  ['train --data IN --curves OUT', table],
  ['sweep --data IN --csv OUT', table],
  ['sweep --data IN --shard 1/1 --part OUT', table],
  ['export --data IN --format csv -o OUT', table],
  ['merge IN --csv OUT', part],
  ['strings sample --schemes IN -o OUT', schemes],
  ['strings race --schemes IN --curves OUT', schemes],
  ['challenge IN -o OUT', lesson],
  ['study export any --database IN -o OUT', database],
])('%s does not write over what it reads, under any name', (command, make) => {
  const paths = { IN: make(), OUT: scratch('other-name') };
  symlinkSync(paths.IN, paths.OUT);
  const before = readFileSync(paths.IN);
  const { status, stderr } = nnlab(...command.split(' ').map((word) => paths[word] ?? word));
  expect([status, stderr]).toEqual([2, expect.stringContaining('would be lost')]);
  expect(readFileSync(paths.IN)).toEqual(before);
});

test('a private file stays private when it is replaced', () => {
  const path = scratch('strings.csv', 'old');
  chmodSync(path, 0o600);
  expect(nnlab('strings', 'sample', '-o', path).status).toBe(0);
  expect(readFileSync(path, 'utf8')).toMatch(/^text,scheme/);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test.each([
  ['{"nnlab_challenge": 1,\n}', /line 2, column 1: .* unexpected '}'/],
  ['// Mine\n{"nnlab_challenge": 1}', /as JSON: .* line 1, column 1/],
  [Buffer.from('\ufeff{}', 'utf16le'), /Save it as UTF-8/],
  ['', /There is nothing in/],
])('every reader of JSON says what is wrong with %j', (text, cause) => {
  const path = scratch('file.json', text);
  for (const command of ['challenge', 'lesson', 'export', 'strings sample --schemes']) {
    const { status, stderr } = nnlab(...command.split(' '), path);
    expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  }
});
