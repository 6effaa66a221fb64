// Seeded setups for the doctor's benchmarks: sound ones on every data set, and faults to plant.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const program = process.env.NNLAB ?? 'build/nnlab';
const threads = process.env.THREADS ? ['--threads', process.env.THREADS] : [];

/** Runs a command on a setup, which is an object of settings with an optional `data` file. */
export function nnlab(command, { data, ...settings }, ...more) {
  const sets = Object.entries(settings).flatMap(([key, value]) => ['--set', `${key}=${value}`]);
  const args = [command, ...sets, ...(data ? ['--data', data] : []), ...more, ...threads, '--json'];
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  if (status !== 0 && status !== 1) throw new Error(`nnlab ${args.join(' ')}\n${stderr}`);
  return JSON.parse(stdout);
}

/** Park and Miller's generator. */
export function randomFrom(seed) {
  let state = (seed * 7919 + 104729) % 2147483647;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (...items) => items[Math.floor(next() * items.length)];
  const normal = () => Math.sqrt(-2 * Math.log(next())) * Math.cos(2 * Math.PI * next());
  return { next, pick, normal };
}

/** Three tables whose columns differ in scale: clusters, a shell, and Friedman's surface. */
export function writeTables({ next, normal }) {
  const folder = mkdtempSync(join(tmpdir(), 'nnlab-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const scales = [1, 300, 0.05, 20, 1];
  const centres = [0, 1, 2, 3].map(() => scales.map(() => 1.6 * normal()));
  const makers = {
    clusters: (row) => [centres[row % 4].map((centre) => centre + normal()), 'abcd'[row % 4]],
    shell: () => {
      const x = scales.map(normal);
      return [x, x[0] ** 2 + x[1] ** 2 + x[2] ** 2 > 2.4 ? 'out' : 'in'];
    },
    friedman: () => {
      const x = scales.map(next);
      const y = 10 * Math.sin(Math.PI * x[0] * x[1]) + 20 * (x[2] - 0.5) ** 2 + 5 * x[3];
      return [x, y + normal() / 2];
    },
  };
  return Object.entries(makers).map(([name, make]) => {
    const rows = Array.from({ length: 500 }, (_, row) => {
      const [x, label] = make(row);
      return [...x.map((value, column) => value * scales[column]), label].join(',');
    });
    const path = join(folder, `${name}.csv`);
    writeFileSync(path, ['a,b,c,d,e,label', ...rows, ''].join('\n'));
    return path;
  });
}

const squares = { xSquared: true, ySquared: true };
const sines = { sinX: true, sinY: true };

export function ordinarySetup({ pick }) {
  const dataset = pick('circle', 'xor', 'gauss', 'spiral');
  const spiral = dataset === 'spiral';
  return {
    dataset,
    noise: pick(0, 0, 0, 10, 25, 40),
    percTrainData: spiral ? pick(60, 70, 80) : pick(50, 50, 70, 80),
    networkShape: spiral ? pick('8,8', '8,6', '8', '8,8,6') : pick('4,2', '5', '6,4', '8', '4,4'),
    activation: pick('tanh', 'tanh', 'relu', 'relu', 'sigmoid'),
    learningRate: pick(0.01, 0.03, 0.03, 0.1),
    batchSize: pick(5, 10, 10, 20),
    ...(spiral && pick(sines, { ...squares, ...sines }, { ...squares, xTimesY: true })),
    ...pick({}, {}, {}, { regularization: 'L2', regularizationRate: 0.001 }),
  };
}

/** These look wrong, and work. */
export function suspiciousSetup({ pick }) {
  const easy = () => pick('circle', 'xor', 'gauss');
  return {
    noise: pick(0, 0, 0, 15, 30),
    ...pick(
      { dataset: 'gauss', activation: 'linear', networkShape: pick('4,2', '3', '2,2') },
      { dataset: 'circle', networkShape: 'none', ...squares },
      { dataset: 'xor', networkShape: 'none', xTimesY: true },
      {
        dataset: 'circle',
        activation: 'linear',
        networkShape: '3',
        learningRate: 0.01,
        ...squares,
      },
      { dataset: easy(), learningRate: pick(0.3, 1), networkShape: pick('5', '6,3') },
      { dataset: 'gauss', networkShape: '1', percTrainData: pick(10, 50) },
      { dataset: 'gauss', networkShape: 'none', initZero: true },
      { dataset: easy(), networkShape: '6', regularization: 'L1', regularizationRate: 0.003 },
    ),
  };
}

/** Regression, the softmax lab and tables. */
export function otherSetup({ pick }, tables) {
  const surface = pick(
    { regDataset: 'reg-plane', networkShape: pick('4,2', '3'), noise: pick(0, 20) },
    { regDataset: 'reg-gauss', networkShape: pick('8,8', '8,6'), ...pick({}, sines) },
  );
  return pick(
    { problem: 'regression', activation: pick('tanh', 'relu'), learningRate: 0.03, ...surface },
    {
      preset: 'softmax',
      dataset: pick('blobs', 'circles', 'xor', 'moons', 'spiral', 'pinwheel', 'islands'),
      activation: pick('relu', 'tanh'),
      networkShape: pick('8,8', '12,12'),
      learningRate: 0.03,
    },
    {
      data: pick(...tables),
      activation: pick('relu', 'tanh'),
      networkShape: pick('16', '32', '16,8'),
      learningRate: pick(0.001, 0.003),
    },
  );
}

const layersOf = (setup) => (setup.networkShape === 'none' ? [] : setup.networkShape.split(','));
const rateTimes = (setup, factor) =>
  Number(Math.min(10, (setup.learningRate ?? 0.03) * factor).toPrecision(1));

/** For each cause, the settings that put it into a sound setup, if any do. */
export const faults = {
  'rate-too-high': (setup, { pick }) => ({ learningRate: rateTimes(setup, pick(30, 100, 300)) }),
  'rate-too-low': (setup, { pick }) => ({ learningRate: rateTimes(setup, pick(1e-2, 1e-3, 3e-4)) }),
  'linear-model': (setup) => layersOf(setup).length > 0 && { activation: 'linear' },
  'too-small': (setup, { pick }) =>
    layersOf(setup).length === 0
      ? { xSquared: false, xTimesY: false }
      : pick({ networkShape: '1' }, { networkShape: '2' }, !setup.data && { y: false }),
  overfitting: (setup, { pick }) => ({ percTrainData: pick(5, 10, 10) }),
  'over-regularized': (_, { pick }) => ({
    regularization: pick('L1', 'L2'),
    regularizationRate: pick(0.03, 0.1, 0.3, 1, 3),
  }),
  'symmetric-start': () => ({ initZero: true }),
  'dead-units': (setup) =>
    setup.activation === 'relu' && { networkShape: [...layersOf(setup), 2, 1, 1].join(',') },
  'vanishing-gradients': (setup, { pick }) =>
    layersOf(setup).length > 0 && {
      activation: 'sigmoid',
      networkShape: Array(pick(4, 5, 6))
        .fill(layersOf(setup)[0])
        .join(','),
    },
  'no-updates': (_, { pick }) => pick({ learningRate: 0 }, { batchSize: 2000, order: 'inOrder' }),
  'unscaled-inputs': (setup) => setup.data && { scale: 'none' },
};
