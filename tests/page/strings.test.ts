import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectAccessible, phone, usePage } from '../support/browser';
import { button, field, linkOf, openTab, saved } from '../support/lab';
import { nnlab, nnlabJson, scratch } from '../support/program';

const open = usePage();

/** Opening by a link spares the race that the lab otherwise starts with. */
async function openEditor(options = {}) {
  const page = await open('?view=strings#preset=single', options);
  await page.getByText('Follow one string').waitFor();
  await openTab(page, 'Schemes');
  await page.getByText('% changed').waitFor();
  return page;
}

test('the race gives the very curves of the command line, and marks the people', async () => {
  const page = await open('?view=strings');
  await page.getByLabel('Data sets').selectOption('10');
  await button(page, 'Run the race').click(); // It is there once the opening race has ended.
  await page.getByText('over 10 data sets').waitFor({ timeout: 60_000 });
  const path = scratch('race.csv');
  nnlab('strings', 'race', '--trials', '10', '--curves', path);
  expect(await saved(page, 'Save the curves as CSV')).toBe(readFileSync(path, 'utf8'));
  expect(await page.getByText('people*').count()).toBe(4);
  await expectAccessible(page);
});

test('a typed string shows its encoding, its tracks and the prediction', async () => {
  const link = 'preset=multi-track&examples=400';
  const page = await open(`?view=strings#${link}`, phone);
  const accuracy = nnlabJson('train', link).runs[0].test_accuracy;
  await page.getByText(`${(100 * accuracy).toFixed(1)}% right on new strings`).waitFor();
  await page.getByLabel('A string to try').fill('psweafs');
  await page.getByRole('img', { name: /Highest: P at 0, S at 1, W at 2/ }).waitFor();
  await page.getByRole('heading', { name: 'Prediction: A' }).waitFor();
  await page.getByLabel('A string to try').fill('ZJKXHNT');
  await page.getByRole('heading', { name: 'Prediction: B' }).waitFor();
  await page
    .getByRole('img', { name: /^For A. Highest: [AEIOU] at 4/ })
    .first()
    .waitFor();
  await expectAccessible(page);

  await field(page, 'Show').selectOption('Weights');
  await page.getByRole('img', { name: /^Into neuron 4/ }).waitFor();
  await page.getByText('Change its inputs').click();
  await page.getByRole('checkbox', { name: 'Adjacent pairs' }).check();
  await page.getByText('13 of 858 inputs are on').waitFor();
  await page.getByLabel('A string to try').fill('ZJKXHN7');
  await page.getByText('is not 7 letters from A to Z').waitFor();
});

test('a training without end gives way to the next', async () => {
  const page = await open('?view=strings#preset=two-layer&epochs=100000000');
  await page.getByText('Training…').waitFor();
  await page.getByLabel('Network', { exact: true }).selectOption('single');
  await page.getByText('After 43 updates').waitFor();
});

test('scripts that are wrong, endless, deep or huge get an error with its place', async () => {
  const page = await openEditor();
  for (const [script, words] of [
    ['cursor.first();\n  cursor.nxt()', /Line 2, column 10.*Did you mean next\?/],
    ['while (true) {}', /100000 steps/],
    ['const f = (c) => c.forEachCon(f); f(cursor)', /nested too deep/],
    ['('.repeat(20_000), /nested more than 64/],
    ['cursor.next();'.repeat(5000), /limit is 64 KB/],
  ]) {
    await page.getByRole('textbox', { name: 'Transform 2' }).fill(script);
    await page.getByRole('alert').filter({ hasText: words }).waitFor();
  }
  await expectAccessible(page);
});

test('schemes can be made, ordered, kept, exported and imported', async () => {
  const page = await openEditor(phone);
  await button(page, 'Add a scheme').click();
  await page.getByLabel('Name').fill('<b>Q</b>');
  await page.getByRole('textbox', { name: 'Transform 1' }).fill("cursor.last().set('Q')");
  await page.getByText(/9[567]% changed/).waitFor();
  expect(new Set(await page.locator('mark').allTextContents())).toEqual(new Set(['Q']));
  await button(page, 'Move scheme up').click();
  await button(page, 'Delete scheme').click();
  await button(page, 'Undo').click();
  await expectAccessible(page);

  await page.reload();
  const exported = await saved(page, 'Export');
  expect(JSON.parse(exported).map(({ name }) => name)).toEqual(['A', '<b>Q</b>', 'B']);
  const sample = ['strings', 'sample', '--count', '1000', '--schemes', scratch('s.json', exported)];
  expect(await saved(page, 'CSV')).toBe(nnlab(...sample).stdout);

  const original = JSON.stringify(nnlab('strings', 'schemes', '--schemes', 'D,C').stdout);
  await page.locator('input[type=file]').setInputFiles(scratch('schemes.json', original));
  await page.getByText('Imported schemes.json').waitFor();
  await openTab(page, 'Inside a network');
  await page.getByRole('rowheader', { name: 'D' }).waitFor();
});

test('the address holds the state, Back undoes a change, and your schemes travel in it', async () => {
  const page = await openEditor();
  await field(page, 'Name').fill('Q & 1+1');
  await openTab(page, 'Inside a network');
  await page.getByText('Change its inputs').click();
  await field(page, 'Optimizer').selectOption('adam');
  await field(page, 'Network').selectOption('best');
  await field(page, 'Examples').selectOption('20');
  await page.getByText('After 20 updates').waitFor();
  await page.goBack();
  await page.getByText('After 43 updates').waitFor();
  expect(await field(page, 'Schemes').inputValue()).toBe('mine');

  const other = await open(page.url());
  await other.getByRole('rowheader', { name: 'Q & 1+1' }).waitFor();
  expect(await field(other, 'Network').inputValue()).toBe('best');
  await field(other, 'Network').selectOption('single');
  await other.getByText('Change its inputs, tracks and training (changed)').waitFor();
  await linkOf(other).toMatch(/^#tab=inside&preset=single&.*optimizer=adam/);
});

test('the lesson is among the lessons, and sets up each step', async () => {
  const page = await open('?view=lessons');
  await page.getByRole('link', { name: 'Is the article’s race fair?' }).click();
  await page.getByRole('heading', { name: 'Track 1: direct' }).first().waitFor();
  await button(page, 'Next').click();
  await button(page, 'Next').click();
  await linkOf(page).toContain('lesson=3');
  await page.reload();
  await page.getByText('This track gives only zeros').waitFor();
  await button(page, 'Next').click();
  expect(await field(page, 'Give each its best rate').isChecked()).toBe(true);
  for (let step = 4; step < 7; step++) await button(page, 'Next').click();
  await page
    .getByRole('img', { name: /^For C. Highest: pair (AZ|BY|CX|DW|EV|FU)/ })
    .first()
    .waitFor();
  await expectAccessible(page);
});
