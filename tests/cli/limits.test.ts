// Goes just past each limit in docs/limits.md that the command line can reach.
import { spawnSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { program, scratch } from '../support/program';

const list = (count, item, separator = ',') =>
  Array.from({ length: count }, (_, index) => item(index)).join(separator);
const table = (rows, row) => scratch('table.csv', list(rows, row, '\n'));
const json = (value) => scratch('file.json', JSON.stringify(value));

function sparse(bytes) {
  const path = scratch('large.json', '');
  truncateSync(path, bytes);
  return path;
}

const challenge = (more = {}) => ({
  nnlab_challenge: 1,
  setup: 'dataset=xor',
  goal: 'test_loss<=0.1',
  ...more,
});
const lesson = (figure) =>
  json({ nnlab_lesson: 1, sections: [{ figure: { kind: 'table', ...figure } }] });
const grade = (answers, ...more) => ['grade', json(challenge()), answers, ...more];

const scheme = (name, ...transforms) => ({ name, transforms });
const sample = (...schemes) => ['strings', 'sample', '--schemes', json(schemes)];
const script = (source) => sample(scheme('Mine', source));
const study = (...args) => ['study', 'create', ...args, '--database', scratch('studies.db')];
const large = 'networkShape=1024,1024,1024';

// The limit as the message names it, and a command that passes it.
// prettier-ignore
const cases = {
  'a link': ['64 KB', () => ['train', `seed=${'a'.repeat(65_532)}`]],
  'a link made by --set': ['64 KB', () => ['train', '--set', `seed=${'a'.repeat(65_532)}`]],
  'hidden layers': ['16 layer', () => ['train', `networkShape=${list(17, () => 2)}`]],
  'neurons a layer': ['1024', () => ['train', 'networkShape=1025']],
  'weights': ['4000000', () => ['train', `${large},1024,832`]],
  'inputs': ['4096', () => ['train', '--data', table(9, (row) => list(4098, () => row % 2))]],
  'classes': ['256', () => ['train', '--data', table(2570, (row) => `${row % 7},c${row % 257}`)]],
  'batch size': ['1000000', () => ['train', 'batchSize=1000001']],
  'epochs': ['1000000000', () => ['train', 'x=true', '--epochs', '1000000001']],
  'updates': ['1000000000', () => ['train', 'x=true', '--updates', '1000000001']],
  'seeds': ['1000000', () => ['train', 'x=true', '--seeds', '1000001']],
  'runs of a sweep': ['1000000', () => ['sweep', large, '--vary', 'noise=0:50:62501']],
  'runs of a shard': ['1000000', () => ['sweep', large, '--vary', 'noise=0:50:62501', '--shard', '1/1', '--part', scratch('part')]],
  'runs of a grading': ['1000000', () => grade(table(20_000, (row) => `a,#networkShape=900-900&learningRate=0.${row}&batchSize=300`), '--seeds', '51')],
  'trials of a race': ['1000000', () => ['strings', 'race', '--trials', '1000001']],
  'threads': ['1024', () => ['train', 'x=true', '--threads', '1025']],
  'points on curves': ['20000000', () => ['train', 'x=true', '--seeds', '19981', '--curves', '-']],
  'points on one curve': ['20000000', () => ['train', 'epochs=1e9', '--curves', '-', '--curve-points', '20000000']],
  'points of a race': ['20000000', () => ['strings', 'race', '--trials', '1000000', '--points', '21']],
  'a table': ['500 MB', () => ['data', sparse(500_000_001)]],
  'columns': ['16384', () => ['data', table(3, () => list(16_385, () => 1))]],
  'rows × inputs': ['400 million', () => ['train', '--data', table(97_657, (row) => `${list(16, () => `c${row % 256}`)},${row % 2}`)]],
  'title lines': ['1000', () => ['data', table(9, (row) => `${row},1`), '--set', 'titleLines=1001']],
  'a saved model': ['150 MB', () => ['export', sparse(150_000_001)]],
  'values in a saved model': ['10000000', () => ['export', scratch('model.json', `[${'{},'.repeat(10_000_000)}0]`)]],
  'numbers in a script': ['20 million', () => ['export', '--format', 'pytorch', '--data', table(4883, (row) => `${list(16, () => `c${row % 256}`)},${row % 2}`)]],
  'rows of a sweep': ['100000', () => ['sweep', 'x=true', '--vary', 'noise=0:50:11', '--vary', 'batchSize=1:9091:9091']],
  'values on an axis': ['100000', () => ['sweep', 'x=true', '--vary', 'noise=0:50:100001']],
  'shards': ['100000', () => ['sweep', 'x=true', '--shard', '1/100001']],
  'a part of a sweep': ['500 MB', () => ['merge', sparse(500_000_001)]],
  'seeds of a diagnosis': ['1024', () => ['diagnose', 'x=true', '--seeds', '1025']],
  'seeds of a repair': ['10000', () => ['repair', 'x=true', '--seeds', '10001']],
  'search runs': ['500000', () => ['repair', 'x=true', '--budget', '500001']],
  'values that a repair allows': ['100', () => ['repair', 'x=true', '--allow', 'batchSize=1:101:101']],
  'values that a challenge allows': ['100', () => ['challenge', json(challenge({ allowed: { batchSize: list(101, (at) => at + 1).split(',') } }))]],
  'a challenge': ['256 KB', () => ['challenge', sparse(262_145)]],
  'nesting in a challenge': ['16', () => ['challenge', scratch('deep.json', `{"a":${'['.repeat(16)}${']'.repeat(16)}}`)]],
  'seeds of a challenge': ['1024', () => ['challenge', json(challenge({ seeds: 1025 }))]],
  'levels of a goal': ['8', () => ['challenge', json(challenge({ goal: Array(9).fill('test_loss<1') }))]],
  'a lesson': ['256 KB', () => ['lesson', sparse(262_145)]],
  'rows of a lesson': ['1000', () => ['lesson', lesson({ setup: large, rows: Array(1001).fill({}) })]],
  'runs of a lesson': ['100000', () => ['lesson', lesson({ seeds: 1000, rows: Array(101).fill({}) })]],
  'weights of a lesson': ['50000000', () => ['lesson', lesson({ setup: large, seeds: 1, rows: Array(24).fill({}) })]],
  'answers': ['20000', () => grade(table(20_001, (row) => `Name ${row},#learningRate=1`))],
  'columns of answers': ['256', () => grade(table(3, () => `Ada,#learningRate=1,${list(255, () => 'a b')}`))],
  'a script': ['64 KB', () => script(' '.repeat(65_537))],
  'nesting in a script': ['64', () => script('{'.repeat(65) + '}'.repeat(65))],
  'steps of a script': ['100000', () => script('while (true) {}')],
  'calls under way': ['1000', () => script('function f() { f(); } f();')],
  'a text in a script': ['1024', () => script(`let a = '${'A'.repeat(1024)}'; a += 'A';`)],
  'schemes': ['256', () => sample(...Array.from({ length: 257 }, (_, at) => scheme(`S${at}`)))],
  'transforms': ['64', () => sample(scheme('Mine', ...Array(65).fill('cursor.next();')))],
  'the name of a scheme': ['100 bytes', () => sample(scheme('a'.repeat(101)))],
  'a scheme file': ['1 MB', () => ['strings', 'sample', '--schemes', sparse(1_048_577)]],
  'letters': ['32', () => ['strings', 'sample', '--length', '33']],
  'strings in a sample': ['1000000', () => ['strings', 'sample', '--count', '1000001']],
  'strings to train on': ['100000', () => ['train', 'preset=single&examples=100001']],
  'strings to test on': ['100000', () => ['train', 'preset=single&testExamples=100001']],
  'tracks': ['7 shapes', () => ['train', `preset=single&extraTracks=${list(8, () => 2, '+')}`]],
  'questions': ['10240', () => study('Test', '--questions', '10241')],
  'the name of a study': ['200 bytes', () => study('a'.repeat(201))],
  'a completion code': ['200 bytes', () => study('Test', '--code', 'a'.repeat(201))],
};

test.each(Object.keys(cases))('%s: refused in 1 GB, by name', (what) => {
  const [limit, command] = cases[what];
  const capped = ['-c', 'ulimit -v 1000000 && exec "$@"', 'sh', program, ...command()];
  const { status, stderr } = spawnSync('sh', capped, { encoding: 'utf8', stdio: 'pipe' });
  expect(stderr).toMatch(new RegExp(`\\b${limit}\\b`));
  expect(status).toBe(2);
});
