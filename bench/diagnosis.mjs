// How often the first finding is the fault that was planted, and how often a sound setup gets one.
//   node bench/diagnosis.mjs [SEED] [SOUND SETUPS]
import * as cases from './doctor-cases.mjs';

const [seed = 1, count = 200] = process.argv.slice(2).map(Number);
const random = cases.randomFrom(seed);
const tables = cases.writeTables(random);

function losses(setup) {
  const { median, runs } = cases.nnlab('train', setup, '--seeds', '16');
  return { median: median.test_loss ?? Infinity, own: runs[0].test_loss ?? Infinity };
}

// For a task: the loss of a network that learns nothing, and the best of a few good setups.
const references = new Map();
function referenceFor({ preset, problem, dataset, regDataset, noise, data }) {
  const task = JSON.parse(JSON.stringify({ preset, problem, dataset, regDataset, noise, data }));
  const key = JSON.stringify(task);
  if (!references.has(key)) {
    const inputs = { xSquared: true, ySquared: true, xTimesY: true, sinX: true, sinY: true };
    const good = data
      ? [{ networkShape: '16' }, { networkShape: '32,32' }]
      : ['none', '4', '8,8'].flatMap((networkShape) => [
          { networkShape, percTrainData: 80 },
          { networkShape, percTrainData: 80, learningRate: 0.01, ...inputs },
        ]);
    references.set(key, {
      baseline: losses({ ...task, initZero: true, epochs: 0 }).median,
      best: Math.min(...good.map((settings) => losses({ ...task, ...settings }).median)),
    });
  }
  return references.get(key);
}

// Sound: within a tenth of the baseline of the best, and the link's own seed is not stuck.
function soundSetup(index) {
  const kind = index % 4 === 3 ? 'other' : index % 9 < 4 ? 'suspicious' : 'ordinary';
  for (;;) {
    const setup = { ...cases[`${kind}Setup`](random, tables), seed: random.next().toFixed(5) };
    const { baseline, best } = referenceFor(setup);
    const { median, own } = losses(setup);
    if (median <= best + 0.1 * baseline && own <= median + 0.2 * baseline) {
      return { kind, setup, median, baseline };
    }
  }
}

// A fault counts if it raises the median test loss by a tenth of the baseline, and by a quarter.
// The causes that have been planted least are tried first.
const tally = Object.fromEntries(Object.keys(cases.faults).map((cause) => [cause, [0, 0]]));
function plant({ setup, median, baseline }) {
  for (const cause of Object.keys(tally).sort((a, b) => tally[a][1] - tally[b][1])) {
    const fault = cases.faults[cause](setup, random);
    const rise = fault ? losses({ ...setup, ...fault }).median - median : 0;
    if (rise >= Math.max(0.1 * baseline, median / 4))
      return { cause, setup: { ...setup, ...fault } };
  }
}

const seconds = [];
function diagnose(setup) {
  const start = Date.now();
  const { findings, link } = cases.nnlab('diagnose', setup);
  seconds.push((Date.now() - start) / 1000);
  return { causes: findings.map((finding) => finding.cause), link };
}

const kinds = { ordinary: 0, suspicious: 0, other: 0 };
let alarms = 0;
for (let index = 0; index < count; index++) {
  const sound = soundSetup(index);
  kinds[sound.kind]++;
  const verdict = diagnose(sound.setup);
  if (verdict.causes.length > 0) {
    alarms++;
    console.error(`false alarm: ${verdict.causes} ${verdict.link}`);
  }
  const planted = plant(sound);
  if (!planted) continue;
  const { causes, link } = diagnose(planted.setup);
  tally[planted.cause][1]++;
  if (causes[0] === planted.cause) tally[planted.cause][0]++;
  else console.error(`missed ${planted.cause}: ${causes} ${link}`);
}

const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
const sum = (column) => Object.values(tally).reduce((total, row) => total + row[column], 0);
for (const [cause, [hits, all]] of Object.entries(tally))
  console.log(cause.padEnd(20), share(hits, all));
console.log(`First finding is the planted cause: ${share(sum(0), sum(1))}`);
console.log(`False alarms: ${share(alarms, count)}, on ${JSON.stringify(kinds)}`);
seconds.sort((a, b) => a - b);
console.log(
  `Seconds a diagnosis: median ${seconds[seconds.length >> 1].toFixed(2)}, most ${seconds.at(-1).toFixed(2)}`,
);
