import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { expectAccessible, phone, usePage } from '../support/browser';
import { button, field, linkOf, openTab, saved } from '../support/lab';
import { nnlab, nnlabJson, scratch } from '../support/program';

const open = usePage();
const broken = '#dataset=circle&epochs=40&learningRate=10&seed=7';

async function openWith(name, link = broken, options = {}) {
  const page = await open(link, options);
  await openTab(page, name);
  return page;
}

test('a diagnosis says what the command line says, marks neurons, and outlasts another tab', async () => {
  const page = await open(broken, phone);
  await button(page, 'Not learning? Ask the doctor').click();
  const { findings } = nnlabJson('diagnose', broken);
  await page.locator('[data-cause=rate-too-high]').getByText(findings[0].explanation).waitFor();
  expect(findings[0].neurons.length).toBeGreaterThan(0);
  expect(await page.locator('.doctor-neuron.marked').count()).toBe(findings[0].neurons.length);
  await openTab(page, 'Meters');
  await page.locator('[data-cause]').waitFor({ state: 'hidden' });
  await openTab(page, 'Doctor');
  await page.locator('[data-cause]').waitFor();
  await expectAccessible(page);
});

test('Diagnose is about the setup on screen', async () => {
  const page = await openWith('Doctor', '#dataset=circle&epochs=40&activation=linear');
  await button(page, 'Diagnose').click();
  await page.locator('[data-cause=linear-model]').waitFor();
});

test.each(['Doctor', 'Sweep'])('%s drops a goal of accuracy for regression', async (tool) => {
  const page = await openWith(tool);
  await field(page, 'Goal').selectOption('test_accuracy');
  await field(page, 'Problem').selectOption('regression');
  await expect.poll(() => field(page, 'Goal').inputValue()).toBe('test_loss');
});

test('a repair keeps its locks, matches the command line, and is applied by one click', async () => {
  const page = await openWith('Doctor');
  await page.getByLabel('Most changes').selectOption('1');
  await page.getByText('Keep some settings').click();
  await page.locator('details .choices').getByLabel('Hidden layers').check();
  await button(page, 'Find a fix').click();
  const { fixes, summary, runs } = nnlabJson(
    'repair',
    broken,
    '--max-changes',
    '1',
    '--lock',
    'networkShape',
  );
  await page.getByText(summary).waitFor();
  await page.getByText(`From ${runs.toLocaleString('en')} runs`).waitFor();
  expect(await page.locator('.doctor-side canvas').count()).toBe(2);
  await expectAccessible(page);
  await button(page, 'Apply this fix').click();
  await linkOf(page).toBe(fixes[0].link);
});

test('a cancelled repair keeps the fix that it has found', async () => {
  const page = await openWith(
    'Doctor',
    '#dataset=circle&epochs=60&activation=linear&learningRate=0.00001',
  );
  await button(page, 'Find a fix').click();
  await page.locator('.doctor-fix').first().waitFor({ timeout: 90_000 });
  await button(page, 'Cancel').click();
  await page.getByText('is not finished').waitFor();
  expect(await page.getByRole('button', { name: 'Apply this fix' }).count()).toBe(1);
});

test('a sweep draws a line for one axis and a heat map for two, whose cells open their runs', async () => {
  const page = await openWith('Sweep');
  await page.getByLabel('Values', { exact: true }).fill('0.001:1:0');
  await button(page, 'Run the sweep').click();
  await page.getByRole('alert').getByText('FROM:TO:COUNT').waitFor();

  await page.getByLabel('Values', { exact: true }).fill('0.001:1:4:log');
  await button(page, 'Run the sweep').click();
  await page.getByRole('img', { name: 'Test loss by learning rate' }).waitFor();

  await page.getByLabel('And vary').selectOption('networkShape');
  await page.getByLabel('Its values', { exact: true }).fill('none, 4-4');
  await button(page, 'Run the sweep').click();
  const axes = ['--vary', 'learningRate=0.001:1:4:log', '--vary', 'networkShape=none,4-4'];
  const row = nnlabJson('sweep', broken, ...axes).rows[5];
  await button(
    page,
    `Learning rate 0.1, Hidden layers 4-4: ${row.median.test_loss.toFixed(4)}`,
  ).click();
  await linkOf(page).toBe(row.link);

  expect(await saved(page, 'Save as CSV')).toBe(
    nnlab('sweep', broken, ...axes, '--csv', '-').stdout,
  );
  await expectAccessible(page);
});

describe('a report is one file that draws itself', () => {
  const openReport = (...args) => {
    const path = scratch('report.html');
    expect(nnlab(...args, '--report', path).status).toBe(0);
    return open(pathToFileURL(path).href, { offline: true });
  };

  test.each([
    [['train', '--seeds', '4'], 'canvas'],
    [['sweep', '--vary', 'learningRate', '--vary', 'x'], '.doctor-heat button'],
    [['diagnose'], '[data-cause=rate-too-high]'],
    [['repair', '--max-changes', '1', '--seeds', '32'], '.doctor-fix'],
  ])('of %j', async ([command, ...args], selector) => {
    const page = await openReport(command, broken, ...args);
    await page.locator(selector).first().waitFor();
    await expectAccessible(page);
  });

  test("and keeps a table's text as text", async () => {
    const hostile = '</script><img src=x onerror=boom()>';
    const rows = Array.from(
      { length: 40 },
      (_, row) => `${row},${row % 7},${row < 20 ? hostile : 'b'}`,
    );
    const page = await openReport(
      'train',
      '--data',
      scratch('t.csv', ['a,b,kind', ...rows].join('\n')),
    );
    await page.getByText(hostile).waitFor();
    expect(await page.locator('img').count()).toBe(0);
  });
});
