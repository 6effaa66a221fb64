// Repairs the broken setups of the 2024 Hungarian AI Olympiad under their rules.
//   node bench/olympiad-repair.mjs [SEED]...     where `own` is each link's own seed
import { nnlab } from './doctor-cases.mjs';

const spiral = { dataset: 'spiral', percTrainData: 70, networkShape: '4,3' };
const setups = [
  {
    name: 'setup 1',
    setup: { ...spiral, xSquared: true, ySquared: true, learningRate: 3, seed: '0.98020' },
    rules: ['--max-changes', '1'],
  },
  {
    name: 'setup 2',
    setup: { ...spiral, percTrainData: 50, networkShape: '2,2', seed: '0.94453' },
    rules: ['--max-changes', '1'],
  },
  {
    name: 'setup 4',
    setup: {
      ...spiral,
      xTimesY: true,
      xSquared: true,
      activation: 'linear',
      learningRate: 0.001,
      seed: '0.83581',
    },
    rules: ['--lock', 'networkShape'],
  },
  {
    name: 'setup 5',
    setup: {
      ...spiral,
      percTrainData: 10,
      networkShape: '7',
      x: false,
      y: false,
      xTimesY: true,
      activation: 'linear',
      learningRate: 0.00001,
      batchSize: 2,
      seed: '0.83352',
    },
    rules: ['--lock', 'networkShape,xTimesY,regularization'],
  },
];

for (const seed of process.argv.length > 2 ? process.argv.slice(2) : ['own']) {
  for (const { name, setup, rules } of setups) {
    const start = Date.now();
    const { fixes, runs } = nnlab('repair', seed === 'own' ? setup : { ...setup, seed }, ...rules);
    const seconds = ((Date.now() - start) / 1000).toFixed(1);
    console.log(`${name}, seed ${seed}: ${runs} runs in ${seconds} s`);
    for (const { changes, pass_rate, edits } of fixes) {
      const settings = edits.map(({ key, to }) => `${key}=${to}`).join(' ');
      console.log(`  ${changes} ${(100 * pass_rate).toFixed(0).padStart(4)}%  ${settings}`);
    }
  }
}
