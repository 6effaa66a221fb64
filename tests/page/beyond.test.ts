// What the Playground's users ask for.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { expectAccessible, phone, usePage } from '../support/browser';
import { button, field, linkOf, openTab, runTo, saved, textOf } from '../support/lab';
import { build, nnlabJson } from '../support/program';

const open = usePage();
const lossAt = (link, epochs) =>
  nnlabJson('train', link, '--epochs', `${epochs}`).runs[0].test_loss.toFixed(4);

test('every edit restarts from the seed, and Back and Forward undo and redo it', async () => {
  const page = await open('#dataset=xor');
  await runTo(page, 10);
  await field(page, 'Learning rate').selectOption('0.1');
  await textOf(page, '#counter').toBe('0');
  await page.goBack();
  await expect.poll(() => field(page, 'Learning rate').inputValue()).toBe('0.03');
  await page.goForward();
  await expect.poll(() => field(page, 'Learning rate').inputValue()).toBe('0.1');
  await page.evaluate('location.hash = "dataset=gauss&seed=7"');
  await textOf(page, '#test_loss').toBe(lossAt('dataset=gauss&seed=7', 0));
  await openTab(page, 'Share');
  const address = await page
    .getByRole('link', { name: /TensorFlow Playground/ })
    .getAttribute('href');
  expect(address).toMatch(/^https:\/\/playground.tensorflow.org\/#.*dataset=gauss.*seed=7/);
});

test('edits made at once build on each other, and the address settles', async () => {
  const page = await open('#networkShape=2');
  await button(page, 'Add a neuron in layer 1').evaluate((add) => {
    for (let count = 0; count < 5; count++) add.click();
  });
  await expect.poll(() => field(page, 'Neurons in layer 1').inputValue()).toBe('7');
  await button(page, 'XOR').click();
  await linkOf(page).toMatch(/dataset=xor.*networkShape=7&/);
  await page.goBack();
  await linkOf(page).toMatch(/dataset=circle.*networkShape=7&/);
});

test('weights are read in a formula, and edited only by tinkering', async () => {
  const page = await open();
  await runTo(page, 5);
  await button(page, 'Neuron out1').click();
  await textOf(page, '.neuron-panel .mono').toMatch(
    /^out1 = tanh\(\S+ [+−] \S+·h2.1 [+−] \S+·h2.2\)$/,
  );
  expect(await field(page, 'Bias of out1').count()).toBe(0);
  await field(page, 'Tinker').check();
  await field(page, 'Bias of out1').fill('50');
  await page.keyboard.press('Enter');
  await page.getByText('the link no longer replays it').waitFor();
  await field(page, 'Learning rate').selectOption('1');
  await button(page, 'One epoch').click();
  await textOf(page, '#counter').toBe('6');
  await textOf(page, '.neuron-panel .mono').toContain('tanh(50 ');
  await linkOf(page).toContain('learningRate=0.03');
});

test('links are cut, restored and added by keyboard and by mouse, and the meters follow', async () => {
  const page = await open('#networkShape=3&seed=1-1');
  await openTab(page, 'Meters');
  await runTo(page, 300);
  await textOf(page, '#mec').toBe('12 bits');
  await textOf(page, '#generalization').toBe('41.67');
  const [from, to] = [
    await button(page, 'Input x₁').boundingBox(),
    await button(page, 'Neuron h1.1').boundingBox(),
  ];
  await page.mouse.click((from.x + from.width + to.x) / 2, from.y + from.height / 2);
  await page.locator('li.chosen').getByRole('button', { name: 'Cut x-h1.1' }).click();
  await linkOf(page).toContain('cut=x-h1.1');
  await textOf(page, '#mec').toBe('11 bits');
  await button(page, 'Restore x-h1.1').press('Enter');
  await linkOf(page).not.toContain('cut=');
  await button(page, 'Neuron out1').press('Enter');
  await field(page, 'Add a skip link').selectOption('y');
  await linkOf(page).toContain('skip=y-out1');
  await textOf(page, '#live_parameters').toBe('14');
  await page.getByRole('img', { name: /^Input importance: x₁/ }).waitFor();
});

test('the chart is scrubbed to any epoch, and saved', async () => {
  const page = await open();
  await field(page, 'Speed').selectOption('flat');
  await button(page, 'Train').click();
  await textOf(page, '#counter').toBe('1,000');
  await field(page, 'Go back in the run').fill('7');
  await textOf(page, '#test_loss').toBe(lossAt('seed=1', 7));
  await page.getByRole('img', { name: 'Loss', exact: true }).click();
  await textOf(page, '#counter').toMatch(/^4\d\d$/);
  for (const [name, start] of [
    ['Loss as SVG', '<svg'],
    ['Output map as PNG', 'PNG'],
  ]) {
    expect((await saved(page, `Save ${name}`)).slice(0, 8)).toContain(start);
  }
});

test('"Is it luck?" shows 16 seeds, each a click from being the main run', async () => {
  const page = await open('#epochs=40');
  await openTab(page, 'Is it luck?');
  await button(page, 'Run 16 seeds').click();
  const { runs } = nnlabJson('train', 'epochs=40', '--seeds', '16');
  await button(page, `Seed 1-9: ${runs[9].test_loss.toFixed(4)}`).click();
  await textOf(page, '#test_loss').toBe(runs[9].test_loss.toFixed(4));
  expect(await page.locator('.seed-maps canvas').count()).toBe(16);
  expect(await page.locator('.output polygon').count()).toBe(1);
});

test('pinned runs list their differences, and the fit is a confusion matrix or R²', async () => {
  const page = await open();
  await openTab(page, 'Compare runs');
  await runTo(page, 200);
  await button(page, 'Pin this run').click();
  await openTab(page, 'Meters');
  await textOf(page, '[aria-label="Confusion matrix"] tbody').toMatch(/^\+1\d+0−10\d+$/);
  await field(page, 'Problem').selectOption('regression');
  await textOf(page, '#counter').toBe('0');
  await runTo(page, 300);
  await textOf(page, '#r_squared').toMatch(/^0\.99/);
  await openTab(page, 'Compare runs');
  await button(page, 'Pin this run').click();
  await page.getByRole('row', { name: 'Problem classification regression' }).waitFor();
  expect(await page.getByRole('row', { name: 'Learning rate' }).count()).toBe(0);
  await button(page, 'About Batch size').click();
  await page.getByText('averaged into one update').waitFor();
});

test('a bad link shows its error and offers the nearest setup', async () => {
  const page = await open('#dataset=spirals&batchSize=0&seed=<b>');
  await textOf(page, '[role=alert]').toMatch(/dataset cannot be.*\n.*batchSize cannot be/);
  await button(page, 'Open the nearest usable setup').click();
  await linkOf(page).toMatch(/dataset=spiral&.*batchSize=1&/);
});

test('a huge network leaves the page working, and divergence pauses it', async () => {
  const page = await open('#networkShape=1000,1000,1000');
  await button(page, 'Train').click();
  await page.evaluate('location.hash = "problem=regression&activation=linear&learningRate=10"');
  await page.getByText('2 hidden layers').waitFor();
  await button(page, 'Train').click();
  await textOf(page, '[role=alert]').toContain('diverged');
  await button(page, 'Train').waitFor();
  await textOf(page, '#train_loss').toMatch(/^\d/);
  await button(page, 'Run 16 seeds').click();
  await textOf(page, '.tool [role=status]').toBe(
    '16 of 16 seeds diverged. Lower the learning rate. Choose a seed to make it the main run.',
  );
  await openTab(page, 'Meters');
  await textOf(page, '#r_squared').toMatch(/^-[\d.]+e\+\d+$/);
});

test('a hidden tab stops training and does not catch up', async () => {
  const page = await open();
  await button(page, 'Train').click();
  await textOf(page, '#counter').not.toBe('0');
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  await page.waitForTimeout(1500);
  const stopped = await page.locator('#counter').textContent();
  await setHidden(false);
  await page.waitForTimeout(500);
  expect(await page.locator('#counter').textContent()).toBe(stopped);
  await button(page, 'Train').waitFor();
});

test.each([
  ['light', {}],
  ['dark', phone],
])('axe finds nothing in %s, with every tool open', async (colorScheme, size) => {
  const page = await open('#networkShape=8,8,8,8,8,8', { colorScheme, ...size });
  await runTo(page, 2);
  await page.getByRole('button', { name: 'More settings' }).click();
  await button(page, 'Neuron h2.1').press('Enter');
  for (const tab of await page.getByRole('tablist', { name: 'Tools' }).getByRole('tab').all()) {
    await tab.click();
    await page.locator('.tool:visible > *').first().waitFor();
    await expectAccessible(page);
  }
});

test("on a phone, the link box's hint fits and the layers' heads keep apart", async () => {
  const page = await open('', phone);
  const spare = await field(page, 'Open a link').evaluate((box) => {
    box.value = box.placeholder;
    return box.clientWidth - box.scrollWidth;
  });
  expect(spare).toBe(0);
  await field(page, 'Neurons in layer 2').waitFor();
  const [first, second] = await Promise.all(
    [0, 1].map((layer) => page.locator('.neuron-count').nth(layer).boundingBox()),
  );
  expect(first.x + first.width).toBeLessThan(second.x);
});

test('the first load is at most 500 KB gzipped, all from the site itself', async () => {
  const page = await open('about:blank');
  const asked = new Set();
  page.context().on('request', (request) => asked.add(request.url()));
  const site = (await open()).url().split('#')[0];
  await page.goto(site, { waitUntil: 'networkidle' });
  await runTo(page, 1);
  expect([...asked].filter((address) => !address.startsWith(site))).toEqual([]);
  const files = readdirSync(join(build, 'page'), { recursive: true }).filter(
    (file) => file === 'index.html' || asked.has(site + file),
  );
  expect(files.join()).toContain('.wasm');
  const sizes = files.map(
    (file) => gzipSync(readFileSync(join(build, 'page', file)), { level: 9 }).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(500_000);
});
