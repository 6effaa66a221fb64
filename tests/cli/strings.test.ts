import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nnlab, nnlabJson, scratch } from '../support/program';

const own = [
  { id: '1-2', name: '=Copy', transforms: [{ script: 'cursor.last().set(cursor.getCharAt(0));' }] },
  { name: 'Fifth, Q', transforms: [{ script: "cursor.moveTo(30 %26).set('Q')", error: false }] },
];

describe('strings sample', () => {
  test('is seeded, and follows the rules', () => {
    const { strings } = nnlabJson('strings', 'sample', '--schemes', 'A,B', '--count', '500');
    expect(strings).toHaveLength(500);
    for (const { text, scheme } of strings) {
      expect(scheme).toBe('AEIOU'.includes(text[4]) ? 'A' : 'B');
    }
    expect(nnlabJson('strings', 'sample', '--count', '9').strings).toEqual(strings.slice(0, 9));
    expect(nnlabJson('strings', 'sample', '--seed', 'x').strings[0]).not.toEqual(strings[0]);
  });

  test("reads the original's file, and writes CSV that is safe in a spreadsheet", () => {
    const file = scratch('schemes.json', JSON.stringify(JSON.stringify(own)));
    const lines = nnlab('strings', 'sample', '--schemes', file).stdout.trim().split(/\r?\n/);
    expect(lines).toHaveLength(21);
    for (const line of lines.slice(1)) {
      expect(line).toMatch(/^((.).{5}\2,"?'=Copy"?|....Q..,"Fifth, Q")$/);
    }
  });

  test("writes the original's mlData.json", () => {
    const path = scratch('mlData.json');
    nnlab('strings', 'sample', '--schemes', 'C,D', '--format', 'mldata', '-o', path);
    const { labelMap, data } = JSON.parse(readFileSync(path, 'utf8'));
    expect(labelMap).toEqual({ 0: 'C', 1: 'D' });
    const ones = data[0].oneHotValue.flatMap((value, index) => (value ? [index] : []));
    expect(data[0].oneHotValue).toHaveLength(182);
    expect(ones).toEqual([...data[0].value].map((c, i) => 26 * i + c.charCodeAt(0) - 65));
  });

  test.each(['sample', 'race'])('%s gives no data from a script that never ends', (command) => {
    const endless = [own[0], { name: 'Loop', transforms: [{ script: '\nwhile (true) {}' }] }];
    const file = scratch('schemes.json', JSON.stringify(endless));
    const { status, stdout, stderr } = nnlab('strings', command, '--schemes', file);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/Scheme "Loop", transform 1, line 2, column \d+: .*100000 steps/);
  });
});

describe('strings race', () => {
  test('gives a curve for each model, whatever the threads', () => {
    const race = (threads) => nnlabJson('strings', 'race', '--trials', '6', '--threads', threads);
    const { models } = race('1');
    expect(models.map(({ model }) => model)).toEqual([
      'single',
      'two-layer',
      'multi-track',
      'best',
    ]);
    expect(models[3].curve.at(-1)).toEqual({
      examples: 43,
      mean: models[3].mean,
      sd: models[3].sd,
    });
    expect(race('3').models).toEqual(models);
  });

  test('gives a link that carries its own schemes and replays the race', () => {
    const file = scratch('schemes.json', JSON.stringify(own));
    const options = ['--schemes', file, '--model', 'multi-track', '--trials', '2'];
    const [model] = nnlabJson('strings', 'race', ...options).models;
    const { runs, warnings } = nnlabJson('train', model.link, '--seeds', '2');
    expect(warnings).toEqual([]);
    expect((runs[0].test_accuracy + runs[1].test_accuracy) / 2).toBeCloseTo(model.mean, 12);
  });
});

test('a command that takes a link takes a scheme file, and its link then needs none', () => {
  const text = nnlab('strings', 'schemes', '--schemes', 'C,D').stdout.replace('"C"', '"Mine"');
  const file = scratch('mine.json', text);
  const { link, runs } = nnlabJson('train', 'preset=single', '--schemes', file);
  expect(runs).toEqual(nnlabJson('train', 'preset=single&schemes=C,D').runs);
  expect(runs).toEqual(nnlabJson('train', link).runs);
  expect(nnlabJson('train', '--schemes', file).link).toMatch(/preset=best.*Mine/);
});
