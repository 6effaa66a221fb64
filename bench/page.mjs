// Times the built page in Chromium:  node bench/page.mjs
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

async function open(link) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(server.resolvedUrls.local[0] + link, { waitUntil: 'networkidle' });
  await page.locator('#train_loss').waitFor();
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
await Promise.all([browser.close(), server.close()]);
