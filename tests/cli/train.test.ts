import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { nnlab, nnlabJson, program, scratch } from '../support/program';

const spiral = 'dataset=spiral&networkShape=8,8&seed=0.5&epochs=50';

test('each printed seed replays alone', () => {
  const { runs, median } = nnlabJson('train', spiral, '--seeds', '9');
  expect(runs.map((run) => run.seed).slice(0, 3)).toEqual(['0.5', '0.5-1', '0.5-2']);
  expect(nnlabJson('train', spiral, '--set', `seed=${runs[7].seed}`).runs).toEqual([runs[7]]);
  expect(median.test_loss).toBe(runs.map((run) => run.test_loss).sort()[4]);
});

test('the table gives the losses, their spread and a sparkline', () => {
  const { stdout, status } = nnlab('train', spiral, '--seeds', '5');
  const { median } = nnlabJson('train', spiral, '--seeds', '5');
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`median +${median.train_loss.toFixed(4)}`));
  expect(stdout).toMatch(/test loss +[▁-█]{25}/);
});

test('a short run of a large network spends nothing on a sparkline', () => {
  const { stdout } = nnlab('train', 'networkShape=200,200&epochs=1');
  expect(stdout).toMatch(/train loss +test loss/);
  expect(stdout).not.toMatch(/[▁-█]/);
});

test('a diverged run is null, and says when', () => {
  const link = 'problem=regression&activation=linear&learningRate=10&epochs=20';
  expect(nnlabJson('train', link).runs[0]).toMatchObject({
    test_loss: null,
    diverged: true,
    diverged_epoch: 1,
  });
  expect(nnlab('train', link).stdout).toMatch(/diverged +at epoch 1/);
});

test('curves are CSV, from epoch 0, and no seed becomes a formula', () => {
  const path = scratch('curves.csv');
  const { runs } = nnlabJson('train', spiral, '--set', 'seed=@a', '--seeds', '2', '--curves', path);
  const rows = readFileSync(path, 'utf8').trim().split('\n');
  expect(rows).toHaveLength(1 + 2 * 51);
  expect(rows[1]).toMatch(/^'@a,0,/);
  expect(Number(rows.at(-1).split(',')[3])).toBe(runs[1].test_loss);
});

test.each([
  [['dataset=spirals'], /dataset cannot be .spirals.*circle/],
  [[spiral, '--set', 'learningrate=1'], /Did you mean learningRate/],
  [[spiral, '--set', 'learningRate'], /KEY=VALUE/],
  [[spiral, '--seeds', '0'], /--seeds/],
  [[spiral, '--seeds', '-1'], /--seeds/],
  [[spiral, '--epochs', 'many'], /epochs cannot be/],
  [[spiral, '--curves', '/no/such/folder/a.csv'], /Cannot write/],
  [[], /Give a link/],
])('bad input %j exits with 2 and says why', (args, message) => {
  const { status, stderr, stdout } = nnlab('train', ...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

test('Ctrl-C keeps the runs that have finished', async () => {
  const child = spawn(program, ['train', spiral, '--seeds', '200000', '--threads', '1', '--json']);
  const [output, exit] = [text(child.stdout), once(child, 'exit')];
  await setTimeout(2500);
  child.kill('SIGINT');
  const { runs, interrupted } = JSON.parse(await output);
  expect([(await exit)[0], interrupted]).toEqual([130, true]);
  expect(runs[0]).toEqual(nnlabJson('train', spiral).runs[0]);
});

test('docs/settings.md is the table of settings', () => {
  expect(readFileSync('docs/settings.md', 'utf8')).toContain(
    nnlab('settings', '--markdown').stdout,
  );
});

test('--inspect writes out arithmetic that gives the real weight', () => {
  const link = 'preset=softmax&regularizationRate=0.1&updates=9';
  const { weight, update } = nnlabJson('train', link, '--inspect').inspection;
  const step = Math.fround(
    weight.rate * Math.fround(weight.data_gradient + weight.penalty_gradient),
  );
  expect([update, Math.fround(weight.before - step)]).toEqual([9, weight.after]);
  expect(nnlab('train', link, '--inspect', '--weight', 'out2').stdout).toMatch(
    /out2:\n +after = before/,
  );
});
