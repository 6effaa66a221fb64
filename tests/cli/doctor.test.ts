import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { nnlab, nnlabJson, program, scratch } from '../support/program';

const link = 'dataset=circle&epochs=40';

describe('sweep', () => {
  test('gives each combination the figures that train gives it', () => {
    const axes = ['--vary', 'networkShape=none,4-2', '--vary', 'learningRate=0.001:0.1:3:log'];
    const { rows } = nnlabJson('sweep', link, ...axes);
    expect(rows.map((row) => Object.values(row.settings).join(' '))).toEqual(
      ['none', '4-2'].flatMap((shape) => [0.001, 0.01, 0.1].map((rate) => `${shape} ${rate}`)),
    );
    const { median, runs } = nnlabJson('train', rows[4].link, '--seeds', '16');
    expect(rows[4].median).toEqual(median);
    expect(rows[4].pass_rate).toBe(runs.filter((run) => run.test_loss <= 0.1).length / 16);
  });

  test('writes CSV, with no number for a loss that diverged', () => {
    const args = [
      'problem=regression&activation=linear&epochs=20',
      '--vary',
      'learningRate=0.01,10',
    ];
    const lines = nnlab('sweep', ...args, '--csv', '-')
      .stdout.trim()
      .split(/\r?\n/);
    expect(lines[0]).toContain('learningRate,train_loss,');
    expect(lines[2]).toMatch(/^10,,/);
    expect(nnlab('sweep', ...args).stdout).toContain('diverged');
    expect(nnlabJson('sweep', ...args).rows[1].median).toMatchObject({
      test_loss: null,
      diverged: true,
    });
  });

  test.each([
    [['--vary', 'learningrate=1'], 'Did you mean learningRate'],
    [['--vary', 'learningRate=0:1:3:log'], 'above 0'],
    [['--vary', 'learningRate=1:2'], 'FROM:TO:COUNT'],
    [['--vary', 'percTrainData=50,0'], 'cannot run percTrainData=0'],
    [['--vary', 'x', '--vary', 'x'], 'twice'],
    [['--vary', 'noise=0:50:1000', '--vary', 'learningRate=0:1:1000'], 'limit'],
    [['--shard', '0/4'], 'from 1 to N'],
  ])('refuses %j', (args, words) => {
    const { status, stderr } = nnlab('sweep', link, ...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  });

  test('warns of an axis without effect', () => {
    expect(nnlab('sweep', link, '--vary', 'regularizationRate=0,1').stderr).toContain('no effect');
  });
});

describe('shards', () => {
  const sweep = [
    'sweep',
    'problem=regression&epochs=5',
    '--vary',
    'learningRate',
    '--vary',
    'activation',
  ];
  const runShard = (shard, ...more) => {
    const part = scratch('part.jsonl');
    expect(nnlab(...sweep, '--shard', shard, '--part', part, ...more).status).toBe(0);
    return part;
  };

  test('merge to the same bytes in every format, after a part was cut short', () => {
    const parts = ['3/3', '1/3', '2/3'].map((shard) => runShard(shard));
    const text = readFileSync(parts[0], 'utf8');
    writeFileSync(parts[0], text.slice(0, text.length / 2));
    expect(nnlab('merge', ...parts).stderr).toContain('Run shard 3/3 again');
    expect(nnlabJson(...sweep, '--shard', '3/3', '--part', parts[0]).rows_resumed).toBeGreaterThan(
      0,
    );
    for (const format of [[], ['--json'], ['--csv', '-']]) {
      expect(nnlab('merge', ...parts, ...format).stdout).toBe(nnlab(...sweep, ...format).stdout);
    }
  });

  test('keep their finished rows when killed', async () => {
    const part = scratch('part.jsonl');
    const args = [...sweep, '--seeds', '128', '--threads', '1', '--shard', '1/2', '--part', part];
    const child = spawn(program, args);
    const lines = () => (existsSync(part) ? readFileSync(part, 'utf8').split('\n').length : 0);
    await vi.waitFor(() => expect(lines()).toBeGreaterThan(2), { interval: 5, timeout: 60_000 });
    child.kill('SIGKILL');
    await once(child, 'exit');
    const { rows, rows_resumed } = nnlabJson(...args);
    expect(rows_resumed).toBeGreaterThan(0);
    expect(rows_resumed).toBeLessThan(rows);
    expect(readFileSync(part, 'utf8')).toBe(
      readFileSync(runShard('1/2', '--seeds', '128'), 'utf8'),
    );
  });

  test('are refused when missing, doubled, foreign or damaged', () => {
    const [first, second] = [runShard('1/2'), runShard('2/2')];
    expect(nnlab('merge', first).stderr).toContain('missing: 2');
    expect(nnlab('merge', first, first, second).stderr).toContain('both shard 1/2');
    expect(nnlab('merge', first, runShard('2/2', '--seeds', '8')).stderr).toContain('their seeds');
    expect(nnlab('merge', first, runShard('2/3')).stderr).toContain('one of 3');
    writeFileSync(second, readFileSync(second, 'utf8').replace('"pass_rate":', '"pass_rate":1'));
    expect(nnlab('merge', first, second).stderr).toContain('Line 2');
  });

  test('never overwrite a file that is not their own', () => {
    const other = scratch('notes.txt', 'my notes');
    expect(nnlab(...sweep, '--shard', '1/2', '--part', other).status).toBe(2);
    expect(readFileSync(other, 'utf8')).toBe('my notes');
  });
});

test('diagnose prints the cause with its numbers', () => {
  const { findings } = nnlabJson('diagnose', link, '--set', 'initZero=true');
  expect(findings[0]).toMatchObject({
    cause: 'symmetric-start',
    evidence: { baseline_loss: expect.closeTo(0.5, 1) },
  });
  expect(nnlab('diagnose', 'dataset=gauss&epochs=40').stdout).toContain('healthy');
});

test('repair exits with 1 only when no fix meets the goal', () => {
  const args = [
    'repair',
    link,
    '--set',
    'learningRate=0.00001',
    '--max-changes',
    '1',
    '--seeds',
    '32',
  ];
  const { fixes } = nnlabJson(...args, '--goal', 'test_accuracy>=95%');
  expect(fixes).toMatchObject([{ changes: 1, edits: [{ key: 'learningRate', from: '0.00001' }] }]);
  const locked = nnlab(...args, '--lock', 'learningRate');
  expect([locked.status, locked.stdout]).toEqual([1, expect.stringContaining('No fix')]);
  expect(nnlab(...args, '--lock', 'rate').status).toBe(2);
});

test('diagnose does not take a label in large units for a fault', () => {
  const rows = Array.from({ length: 200 }, (_, row) => {
    const [a, b, c, noise] = [1, 2, 3, 7].map((wave) => Math.sin(Math.sqrt(wave) * row * row));
    return [a, b, c, 5 * (a + b + noise)].join(',');
  });
  const data = scratch('table.csv', ['a,b,c,label', ...rows].join('\n'));
  const args = ['diagnose', 'scale=none&networkShape=3&learningRate=0.02', '--data', data];
  expect(nnlabJson(...args).findings).toEqual([]);
  const { findings, evidence } = nnlabJson(...args, '--set', 'learningRate=0.000001');
  expect(findings[0].cause).toBe('rate-too-low');
  expect(evidence.baseline_loss).toBeGreaterThan(10);
});
