import { expect, test } from 'vitest';
import { nnlab, nnlabJson, scratch } from '../support/program';

const rows = Array.from({ length: 90 }, (_, row) => [
  row + 1,
  ((row % 3) * 10 + ((row * 7) % 8) + 0.5).toString(),
  row % 10 === 0 ? 'NA' : (row * 13) % 17,
  ['épicéa', 'hêtre', 'chêne'][row % 3],
]);
const trees = [['id', 'height', 'age', 'kind'], ...rows].map((row) => row.join(',')).join('\n');

test('data says how a table is read', () => {
  const table = nnlabJson('data', scratch('trees.csv', trees));
  expect(table).toMatchObject({
    rows: 90,
    label: 'kind',
    classes: { épicéa: 30, hêtre: 30, chêne: 30 },
    obstacle: null,
  });
  expect(table.columns.map((column) => [column.use, column.missing])).toEqual([
    ['left out', 0],
    ['number', 0],
    ['number', 9],
    ['label', 0],
  ]);
  expect(nnlab('data', scratch('trees.csv', trees)).stdout).toMatch(/id +left out .*identifier/);
});

test('a label is chosen by name or by number', () => {
  const path = scratch('trees.csv', trees);
  for (const label of ['Height', '2']) {
    expect(nnlabJson('data', path, '--label', label)).toMatchObject({
      label: 'height',
      problem: 'regression',
    });
  }
});

test.each([
  ['latin1', 'latin1'],
  ['utf16le', 'utf-16le'],
])('%s is refused until it is named', (written, named) => {
  const path = scratch('trees.csv', Buffer.from(trees, written));
  const refused = nnlab('data', path);
  expect(refused.status).toBe(2);
  expect(refused.stderr).toContain('--encoding');
  const { hash } = nnlabJson('data', scratch('trees.csv', trees));
  expect(nnlabJson('data', path, '--encoding', named).hash).toBe(hash);
});

test('a table trains without a link, and its link replays the run', () => {
  const path = scratch('my trees (2).csv', trees);
  const first = nnlabJson('train', '--data', path, '--seeds', '3');
  expect(first.median.test_accuracy).toBeGreaterThan(0.9);
  expect(nnlabJson('train', first.link, '--data', path, '--seeds', '3')).toEqual(first);
  expect(nnlab('train', first.link).stderr).toContain('needs the table "my trees (2).csv"');
});

test('measure prints the meters, and null for those that regression lacks', () => {
  const circle = nnlabJson('measure', 'networkShape=3', '--seeds', '8');
  expect(circle.mec).toBe(12);
  expect([12, 14]).toContain(circle.expected_demand);
  expect(circle.highest.generalization).toBeCloseTo(41.67, 2);
  expect(nnlabJson('measure', 'problem=regression&epochs=5')).toMatchObject({
    mec: 18,
    expected_demand: null,
    generalization: null,
  });
});

test('measure ranks first the input that decides the class', () => {
  const { stdout } = nnlab('measure', '--data', scratch('trees.csv', trees), '--explain');
  expect(stdout).toMatch(/pushes most towards\nheight/);
  expect(stdout).toContain('Limits:');
});

test('measure survives a run that diverges', () => {
  const link = 'activation=linear&head=softmax&learningRate=100000&epochs=20';
  expect(nnlabJson('measure', link)).toMatchObject({ diverged: true, mec: 18, importance: null });
  expect(nnlab('measure', link).stdout).toContain('diverged');
});
