// All that the TensorFlow Playground has.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { usePage } from '../support/browser';
import { button, field, linkOf, openTab, pixelsOf, runTo, textOf } from '../support/lab';
import { nnlabJson } from '../support/program';

const open = usePage();

test("the losses at epoch 100 are the command line's, for ten links", async () => {
  const links = readFileSync('tests/cases/playground-replays.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ loss }) => loss['100']?.[0] < 100)
    .filter((_, index) => index % 3 === 0)
    .slice(0, 10);
  expect(links).toHaveLength(10);
  const page = await open();
  for (const { link } of links) {
    await field(page, 'Open a link').fill(link);
    await page.keyboard.press('Enter');
    const expected = nnlabJson('train', link, '--epochs', '100');
    await linkOf(page).toBe(expected.link.replace('&epochs=100', ''));
    await textOf(page, '#counter').toBe('0');
    await runTo(page, 100);
    await textOf(page, '#train_loss').toBe(expected.runs[0].train_loss.toFixed(4));
    await textOf(page, '#test_loss').toBe(expected.runs[0].test_loss.toFixed(4));
  }
});

test('every control writes its setting into the address', async () => {
  const page = await open();
  const steps = [
    [() => button(page, 'Spiral').click(), 'dataset=spiral'],
    [() => field(page, 'Training share').press('ArrowRight'), 'percTrainData=60'],
    [() => field(page, 'Noise').press('ArrowRight'), 'noise=5'],
    [() => field(page, 'Batch size').press('End'), 'batchSize=30'],
    [() => button(page, 'New data').click(), 'seed=0.'],
    [() => button(page, 'Input sin x₁').click(), 'sinX=true'],
    [() => button(page, 'Add a hidden layer').click(), 'networkShape=4,2,2&'],
    [() => button(page, 'Add a neuron in layer 2').click(), 'networkShape=4,3,2&'],
    [() => button(page, 'Remove a neuron in layer 1').click(), 'networkShape=3,3,2&'],
    [() => button(page, 'Remove a hidden layer').click(), 'networkShape=3,3&'],
    [() => field(page, 'Learning rate').selectOption('0.1'), 'learningRate=0.1&'],
    [() => field(page, 'Activation').selectOption('relu'), 'activation=relu'],
    [() => field(page, 'Regularization').selectOption('L2'), 'regularization=L2'],
    [() => field(page, 'Regularization rate').selectOption('0.01'), 'regularizationRate=0.01'],
    [() => field(page, 'Problem').selectOption('regression'), 'problem=regression'],
    [() => button(page, 'Bumps').click(), 'regDataset=reg-gauss'],
  ];
  for (const [act, written] of steps) {
    await act();
    await linkOf(page).toContain(written);
  }
  await expect.poll(() => page.locator('.thumbnails path').count()).toBe(4);
  expect(await page.locator('.neuron[aria-pressed=false] canvas').count()).toBe(4);
});

test('train, pause, step and reset', async () => {
  const page = await open();
  const start = await page.locator('#train_loss').textContent();
  const drawn = await pixelsOf(page, '.diagram > canvas');
  await button(page, 'One epoch').click();
  await textOf(page, '#counter').toBe('1');
  await button(page, 'Train').click();
  await textOf(page, '#counter').toMatch(/\d\d/);
  await button(page, 'Pause').click();
  expect(await pixelsOf(page, '.diagram > canvas')).not.toBe(drawn);
  await button(page, 'Reset').click();
  await textOf(page, '#counter').toBe('0');
  await textOf(page, '#train_loss').toBe(start);
  await expect.poll(() => pixelsOf(page, '.diagram > canvas')).toBe(drawn);
});

test('the map enlarges a neuron, shows test points and is discretized, without a restart', async () => {
  const page = await open();
  await runTo(page, 20);
  const map = () => pixelsOf(page, '.output canvas');
  const output = await map();
  await button(page, 'Neuron h1.2').focus();
  await expect.poll(map).not.toBe(output);
  await button(page, 'Reset').focus();
  await expect.poll(map).toBe(output);
  await button(page, 'Neuron h2.1').hover();
  await textOf(page, '.output .badge').toBe('Showing h2.1');
  await field(page, 'Show test points').click();
  await expect.poll(() => page.locator('.output .test-points path').count()).toBe(250);
  await field(page, 'Hard boundary').click();
  await expect.poll(map).not.toBe(output);
  await textOf(page, '#counter').toBe('20');
});

test('a link hides controls and text, and a teacher chooses which', async () => {
  const page = await open(
    '#learningRate_hide=true&percTrainData_hide=true&y_hide=true&hideText=true',
  );
  await button(page, 'Input x₁').waitFor();
  for (const gone of [
    field(page, 'Learning rate'),
    page.locator('#test_loss, .about, nav'),
    button(page, 'Input x₂'),
  ]) {
    expect(await gone.count()).toBe(0);
  }
  await openTab(page, 'Share');
  await field(page, 'Train button').click();
  await linkOf(page).toContain('playButton_hide=true');
  expect(await button(page, 'Train').count()).toBe(0);
});
