// Times the grading of 300 different answers at 16 seeds each: node bench/grading.mjs
// It leaves them in build/answers.tsv, to try in the page.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { performance } from 'node:perf_hooks';

const lesson = 'lessons/olympiad-4.json';
const start = JSON.parse(readFileSync(lesson, 'utf8')).challenge.setup;
const menus = {
  activation: ['tanh', 'relu', 'sigmoid'],
  learningRate: [0.003, 0.01, 0.03, 0.1, 0.3],
  batchSize: [1, 2, 5, 10, 10, 10, 10, 20, 30],
  percTrainData: [50, 70, 70, 80, 90],
  ySquared: [true, false],
  sinX: [true, false],
  sinY: [true, false],
};

let state = 1;
const pick = (values) => values[(state = (state * 48271) % 2147483647) % values.length];
const links = new Set();
while (links.size < 300) {
  links.add(
    `#${start}${Object.entries(menus)
      .map(([key, values]) => `&${key}=${pick(values)}`)
      .join('')}`,
  );
}
const input = [...links].map((link, index) => `Student ${index + 1}\t${link}\n`).join('');
const build = process.env.NNLAB_BUILD ?? 'build';
const answers = `${build}/answers.tsv`;
writeFileSync(answers, input);

const before = performance.now();
const output = execFileSync(`${build}/nnlab`, ['grade', lesson, answers, '--json'], {
  maxBuffer: 1 << 28,
});
console.log(`${JSON.parse(output).summary} ${((performance.now() - before) / 1000).toFixed(1)} s`);
