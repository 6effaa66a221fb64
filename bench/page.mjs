// Times the built page in Chromium:  node bench/page.mjs
// Run bench/grading.mjs first, for its answers.
import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { performance } from 'node:perf_hooks';
import { chromium } from 'playwright-core';
import { preview } from 'vite';

const server = await preview({
  configFile: false,
  build: { outDir: 'build/page' },
  preview: { host: '127.0.0.1', port: 0 },
});
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
});

async function open(link, ready = '#train_loss') {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(server.resolvedUrls.local[0] + link, { waitUntil: 'networkidle' });
  page.setDefaultTimeout(60_000);
  await page.locator(ready).first().waitFor();
  return page;
}

/** The milliseconds from a click to the frame in which a condition, given as source, holds. */
const timeClick = (page, name, condition) =>
  page.getByRole('button', { name, exact: true }).evaluate(async (button, source) => {
    const holds = new Function(`return ${source}`);
    const began = globalThis.performance.now();
    button.click();
    while (!holds()) await new Promise(globalThis.requestAnimationFrame);
    return Math.round(globalThis.performance.now() - began);
  }, condition);

let page = await open('#dataset=spiral&networkShape=8,8');
const finished = 'document.getElementById("counter").textContent === "1,000"';
console.log(`1,000 epochs of the 8-8 spiral: ${await timeClick(page, 'Go', finished)} ms`);
await page.getByRole('tab', { name: 'Is it luck?' }).click();
console.log(
  `16 seeds: ${await timeClick(page, 'Run 16 seeds', 'document.querySelector(".seed-maps")')} ms`,
);
await page.close();

page = await open('#dataset=spiral&networkShape=8,8,8,8,8,8');
const devtools = await page.context().newCDPSession(page);
await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
const sample = async () => ({
  seconds: (await devtools.send('Performance.getMetrics')).metrics.find(
    ({ name }) => name === 'TaskDuration',
  ).value,
  frames: Number((await page.locator('#counter').textContent()).replace(',', '')),
});
await page.getByRole('button', { name: 'Train', exact: true }).click();
const before = await sample();
await page.waitForTimeout(5000);
const after = await sample();
const frames = after.frames - before.frames;
console.log(
  `Six layers of 8: ${((1000 * (after.seconds - before.seconds)) / frames).toFixed(1)} ms of the main thread a frame, ${frames / 5} frames a second`,
);
await page.close();

const button = (name) => page.getByRole('button', { name, exact: true });
const field = (label) => page.getByLabel(label, { exact: true }).filter({ visible: true });

async function give(asking, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(asking).click()]);
  await chooser.setFiles({ name: 'given.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
}

async function openTool(tab, link) {
  page = await open(link);
  await page.getByRole('tab', { name: tab }).click();
}

/** The seconds from an action until something shows. The page is closed after it. */
async function until(act, shown) {
  const began = performance.now();
  await act();
  await shown.first().waitFor();
  const seconds = (performance.now() - began) / 1000;
  await page.close();
  return seconds;
}

function tableOf(rows) {
  const cell = (row, column) => ((row * (2 * column + 7919)) % 1009) / 100;
  const line = (_, row) =>
    `${[0, 1, 2, 3, 4, 5, 6, 7].map((column) => cell(row, column))},k${Math.floor(cell(row, 2) / 4)}`;
  return Array.from({ length: rows }, line).join('\n');
}

async function openTable(rows) {
  page = await open('#preset=table', '.table-drop');
  const text = tableOf(rows);
  return () => give('Choose a file', text);
}

const odd = '#dataset=spiral&networkShape=7,5&activation=relu&batchSize=7';
/** What grows, its usual size, and the seconds at a size. */
const actions = [
  [
    'Open a table: rows',
    50_000,
    async (rows) => {
      return until(await openTable(rows), page.locator('#train_loss'));
    },
  ],
  [
    'Three epochs on it: rows',
    50_000,
    async (rows) => {
      await (
        await openTable(rows)
      )();
      await field('Run to epoch').fill('3');
      return until(() => button('Go').click(), page.locator('#counter', { hasText: /^3$/ }));
    },
  ],
  [
    'Diagnose: epochs',
    1000,
    async (epochs) => {
      await openTool('Doctor', `${odd}&learningRate=3&epochs=${epochs}`);
      return until(() => button('Diagnose').click(), page.locator('[data-cause]'));
    },
  ],
  [
    'Sweep: rows of 16 seeds',
    5,
    async (rows) => {
      await openTool('Sweep', odd);
      await field('Values').fill(`0.001:0.3:${rows}:log`);
      return until(() => button('Run the sweep').click(), button('Save as CSV'));
    },
  ],
  [
    'Grade: answers',
    30,
    async (count) => {
      page = await open('?view=teach', 'select');
      await field('Add an olympiad setup').selectOption('Two faults at once');
      await page.getByRole('tab', { name: 'Grade answers' }).click();
      const answers = readFileSync('build/answers.tsv', 'utf8').split('\n').slice(0, count);
      await give('Open a CSV or .xlsx file', answers.join('\n'));
      return until(
        () => button('Grade').click(),
        page.getByText(`${count} answers (`).filter({ hasNotText: 'waiting' }),
      );
    },
  ],
  [
    'Race: data sets',
    20,
    async (count) => {
      page = await open('?view=strings', 'select');
      await field('Data sets').selectOption(`${count}`);
      await button('Run the race').waitFor();
      return until(() => button('Run the race').click(), page.getByText(`over ${count} data sets`));
    },
  ],
];
for (const [name, size, act] of actions) {
  const [usual, large] = [await act(size), await act(10 * size)];
  console.log(
    `${name}, ${size}: ${usual.toFixed(2)} s; ten times: ${large.toFixed(2)} s, ${(large / usual).toFixed(1)}x`,
  );
}

for (const number of [1, 2, 4, 5]) {
  const { setup } = JSON.parse(readFileSync(`lessons/olympiad-${number}.json`, 'utf8')).challenge;
  await openTool('Doctor', `#${setup}`);
  const seconds = await until(() => button('Find a fix').click(), page.locator('.doctor-fix'));
  console.log(`First fix for olympiad setup ${number}: ${seconds.toFixed(1)} s`);
}
await Promise.all([browser.close(), server.close()]);
