// Repair against random search with as many runs, on setups with two or three faults put in.
//   node bench/repair.mjs [SEED] [SETUPS] [BUDGET]
import * as cases from './doctor-cases.mjs';

const [seed = 1, count = 20, budget = 2000] = process.argv.slice(2).map(Number);
const random = cases.randomFrom(seed);
const mostChanges = 4;

const rates = [0.00001, 0.0001, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10];
const inputs = ['x', 'y', 'xSquared', 'ySquared', 'xTimesY', 'sinX', 'sinY'];
const menus = {
  ...Object.fromEntries(inputs.map((key) => [key, [true, false]])),
  percTrainData: [10, 20, 30, 40, 50, 60, 70, 80, 90],
  networkShape: 'none 2 3 4 6 8 2,2 3,3 4,2 4,4 6,6 8,4 8,8 4,4,4 6,6,6 8,8,8 8,8,8,8'.split(' '),
  activation: ['relu', 'tanh', 'sigmoid', 'linear'],
  learningRate: rates,
  batchSize: [1, 2, 3, 5, 10, 15, 20, 30],
  regularization: ['none', 'L1', 'L2'],
  regularizationRate: [0, ...rates.slice(2)],
  initZero: [true, false],
};
const defaults = { x: true, y: true, regularization: 'none', regularizationRate: 0 };

const run = (setup, seeds) => cases.nnlab('sweep', setup, '--seeds', `${seeds}`).rows[0];

function brokenSetup() {
  const causes = Object.keys(cases.faults).filter((cause) => cause !== 'no-updates');
  for (;;) {
    let setup = { ...cases.ordinarySetup(random), noise: random.pick(0, 10) };
    if (setup.dataset === 'gauss') continue;
    for (let faults = random.pick(2, 3); faults > 0; faults--) {
      setup = { ...setup, ...cases.faults[random.pick(...causes)](setup, random) };
    }
    setup.seed = random.next().toFixed(5);
    if (run(setup, 16).pass_rate === 0) return setup;
  }
}

function randomEdits(setup) {
  const edits = {};
  for (
    const changes = 1 + Math.floor(random.next() * mostChanges);
    Object.keys(edits).length < changes;
  ) {
    const key = random.pick(...Object.keys(menus));
    const own = setup[key] ?? defaults[key] ?? false;
    edits[key] = random.pick(...menus[key].filter((value) => value !== own));
  }
  return edits;
}

// Three quarters of the runs try random edits on 8 seeds each; the rest decide among the best 8.
function randomSearch(setup, runs) {
  const judge = (edits, family, seeds) => {
    const { pass_rate, median } = run(
      { ...setup, ...edits, seed: `${setup.seed}-${family}` },
      seeds,
    );
    return { edits, score: pass_rate - Math.min(1, median.test_loss ?? 1) / 10 };
  };
  const ranked = (tried) => tried.sort((a, b) => b.score - a.score);
  const first = Array.from({ length: Math.ceil((0.75 * runs) / 8) }, () =>
    judge(randomEdits(setup), 'a', 8),
  );
  const finalists = ranked(first).slice(0, 8);
  const [{ edits }] = ranked(finalists.map(({ edits }) => judge(edits, 'b', Math.ceil(runs / 32))));
  return run({ ...setup, ...edits }, 256).pass_rate;
}

const results = Array.from({ length: count }, () => {
  const setup = brokenSetup();
  const rules = ['--max-changes', `${mostChanges}`, '--budget', `${budget}`, '--seeds', '256'];
  const { fixes, closest, search_runs } = cases.nnlab('repair', setup, ...rules);
  const repair = (fixes.at(-1) ?? closest).pass_rate;
  const chance = randomSearch(setup, search_runs);
  console.error(
    `${setup.dataset}, ${search_runs} runs: ${repair.toFixed(2)} against ${chance.toFixed(2)}`,
  );
  return { repair, chance };
});

const mean = (key) =>
  ((100 * results.reduce((sum, result) => sum + result[key], 0)) / count).toFixed(1);
const ahead = (one, other) => results.filter((result) => result[one] > result[other] + 0.05).length;
console.log(
  `Mean pass rate of the best fix: repair ${mean('repair')}%, random search ${mean('chance')}%`,
);
console.log(
  `Ahead by over 5 points: repair on ${ahead('repair', 'chance')}, random search on ${ahead('chance', 'repair')} of ${count}`,
);
