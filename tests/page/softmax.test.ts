import { expect, test } from 'vitest';
import { usePage } from '../support/browser';
import { button, field, linkOf, openTab, runTo, textOf } from '../support/lab';
import { nnlabJson } from '../support/program';

const open = usePage();
const lab = '#preset=softmax';

test('the page explains itself, and draws each class and part in its own way', async () => {
  const page = await open(lab);
  await textOf(page, '.about').toMatch(/Softmax turns.*cross-entropy.*weakens the holdout/);
  await page.getByText('Holdout loss').waitFor();
  const markers = await page
    .locator('.output :is(.train-points, .test-points) path')
    .evaluateAll((paths) =>
      paths.map((path) => {
        const [box, frame] = [path, path.closest('svg').querySelector('rect')].map((each) =>
          each.getBoundingClientRect(),
        );
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        const inside = x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
        const shape = path.getAttribute('d').includes('A') ? 'circle' : 'triangle';
        const hollow = path.getAttribute('fill') === 'none';
        return `${inside} ${hollow ? 'hollow' : 'filled'} ${path.getAttribute(hollow ? 'stroke' : 'fill')} ${shape}`;
      }),
    );
  const counts = {};
  for (const marker of markers) counts[marker] = (counts[marker] ?? 0) + 1;
  expect(counts).toEqual({
    'true filled #2273d4 circle': 72,
    'true filled #e2503a triangle': 72,
    'true hollow #2273d4 circle': 18,
    'true hollow #e2503a triangle': 18,
  });
});

test('training goes by eight updates, "One update" pauses it, and edits and Reset start afresh', async () => {
  const page = await open(lab);
  const count = async () => Number((await page.locator('#counter').textContent()).replace(',', ''));
  await button(page, 'Train').click();
  await expect.poll(count).toBeGreaterThan(16);
  expect((await count()) % 8).toBe(0);
  await button(page, 'One update').click();
  await button(page, 'Train').waitFor();
  await expect.poll(async () => (await count()) % 8).toBe(1);
  await button(page, 'Train').click();
  await button(page, 'Reset').click();
  await expect.poll(count).toBe(0);
  await runTo(page, 9, 'update');
  await button(page, 'Pinwheel').click();
  await expect.poll(count).toBe(0);
  await button(page, 'Neuron out3').waitFor();
});

test("the inspector shows the command line's numbers, and the metrics are from after the update", async () => {
  const page = await open(lab);
  await openTab(page, 'Inspect an update');
  await runTo(page, 5, 'update');
  for (const name of [undefined, 'y-h1.3']) {
    if (name) await field(page, 'Weight to follow').fill(name);
    await field(page, 'Weight to follow').press('Enter');
    const { inspection, runs } = nnlabJson(
      'train',
      lab,
      '--updates',
      '5',
      '--inspect',
      ...(name ? ['--weight', name] : []),
    );
    await page.getByRole('heading', { name: `Weight ${inspection.weight.name}` }).waitFor();
    for (const term of ['before', 'rate', 'data_gradient', 'penalty_gradient', 'after']) {
      await textOf(page, `[data-term=${term}]`).toBe(
        `${Number(inspection.weight[term].toPrecision(7))}`,
      );
    }
    await textOf(page, '.facts').toContain(`number ${inspection.example.index},`);
    await textOf(page, '#train_loss').toBe(runs[0].train_loss.toFixed(4));
  }
  expect(await page.locator('.output circle.marked').count()).toBe(1);
});

test('under reduced motion, Train on a fresh run stays paused', async () => {
  const page = await open(lab, { reducedMotion: 'reduce' });
  await page.locator('#train_loss').waitFor();
  await button(page, 'Train').click();
  await page.getByText('The starting model is ready').waitFor();
  await textOf(page, '#counter').toBe('0');
  await button(page, 'Train').waitFor();
});

test('a typed draft is there after leaving and coming back, and no result is stored', async () => {
  const page = await open(lab);
  await runTo(page, 80, 'update');
  await page.getByRole('button', { name: 'More settings' }).click();
  await field(page, 'Updates').fill('12x');
  await page.getByRole('link', { name: 'My data' }).click();
  await linkOf(page).toContain('preset=table');
  await page.goBack();
  await page.reload();
  await page.getByRole('button', { name: 'More settings' }).click();
  expect(await field(page, 'Updates').inputValue()).toBe('12x');
  await textOf(page, '#counter').toBe('0');
  expect(await page.evaluate('Object.values({ ...localStorage, ...sessionStorage })')).toEqual([
    '12x',
  ]);
});
