import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { expectAccessible, phone, usePage } from '../support/browser';
import { button, field, give, linkOf, openTab, runTo, saved, textOf } from '../support/lab';
import { nnlab, nnlabJson, scratch } from '../support/program';
import { workbookOf } from '../support/workbook';

const open = usePage();

const rows = Array.from({ length: 90 }, (_, row) => [
  row + 1,
  (row % 3) * 10 + ((row * 7) % 8) + 0.5,
  row % 10 === 0 ? 'NA' : (row * 13) % 17,
  ['clay', 'sand'][row % 2],
  ['épicéa', '<b>hêtre</b>', 'chêne'][row % 3],
]);
const cells = [['id', 'height', 'age', 'soil', 'kind'], ...rows];
const trees = cells.join('\n');

async function openTrees(options = {}) {
  const page = await open('#preset=table', options);
  await give(page, scratch('trees.csv', trees));
  await page.getByText('90 rows, 3 input columns, 1 left out').waitFor();
  return page;
}

test('a table is read without leaving the browser, and each choice can be changed', async () => {
  const page = await open('#preset=table', phone);
  const sent = [];
  page.context().on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  await give(page, scratch('trees.csv', trees));
  await page.getByText('Left out because it looks like an identifier').waitFor();
  await expectAccessible(page);
  expect(await page.locator('b', { hasText: 'hêtre' }).count()).toBe(0);

  await page.getByLabel('Use of soil').selectOption('left out');
  await page.getByText('2 input columns, 2 left out').waitFor();
  await page.getByLabel('Label', { exact: true }).first().selectOption('height');
  await linkOf(page).toContain('label=2&leaveOut=4&problem=regression');
  expect(sent).toEqual([]);
});

test('a link asks for its file, and tells another file from it', async () => {
  const { link } = nnlabJson('data', scratch('trees.csv', trees), '--set', 'networkShape=5');
  const page = await open(link);
  await page.getByText('This link needs the table trees.csv').waitFor();
  await give(page, scratch('other.csv', `${trees}\n91,1,1,clay,chêne`));
  await page.getByText('is not what the link was made with').waitFor();
  await give(page, scratch('trees.csv', trees));
  await page.getByText('90 rows, 3 input columns').waitFor();
  await linkOf(page).toContain('networkShape=5');
});

test('another encoding is refused until it is chosen', async () => {
  const page = await open('#preset=table');
  await give(page, scratch('trees.csv', Buffer.from(trees, 'latin1')));
  await page.getByText('is not UTF-8 text').waitFor();
  await field(page, 'Encoding').selectOption('windows-1252');
  await page.getByText('épicéa (30)').waitFor();
});

test('a wrong separator can be taken back', async () => {
  const page = await openTrees();
  await page.getByLabel('Separator', { exact: true }).selectOption('tab');
  await page.getByText('The table has one column').waitFor();
  expect(await button(page, 'Train').isDisabled()).toBe(true);
  await page.getByLabel('Separator', { exact: true }).selectOption('auto');
  await page.getByText('90 rows, 3 input columns').waitFor();
});

test('a workbook, pasted cells and the sample all open', async () => {
  const page = await open('#preset=table');
  await give(page, scratch('trees.xlsx', workbookOf(cells)));
  await page.getByText('trees.xlsx: 90 rows, 5 columns').waitFor();

  await page.getByText('Use another table').click();
  await page.getByRole('tab', { name: 'Paste' }).click();
  await page.getByLabel("The table's text").fill(trees.replaceAll(',', '\t'));
  await page.getByRole('button', { name: 'Use this table' }).click();
  await page.getByText('pasted.txt: 90 rows, 5 columns').waitFor();

  await page.getByRole('tab', { name: 'Sample' }).click();
  await page.getByRole('button', { name: 'Use the iris flowers' }).click();
  await page.getByText('iris.csv: 150 rows, 5 columns').waitFor();
});

test('points are painted by mouse and by keyboard, saved, and offer the features', async () => {
  const page = await open('#preset=table');
  await page.getByRole('tab', { name: 'Paint' }).click();
  const area = page.getByRole('application');
  const box = await area.boundingBox();
  await page.mouse.move(box.x + 30, box.y + 40);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width - 30, box.y + 90, { steps: 20 });
  await page.mouse.up();
  await page.getByRole('button', { name: 'Red' }).click();
  for (const key of ['ArrowDown', ' ', 'ArrowLeft', ' ']) await area.press(key);
  await expectAccessible(page);
  expect(await saved(page, 'Save as CSV')).toMatch(/,1\n0,-0.5,-1\n-0.5,-0.5,-1\n$/);

  await page.getByRole('button', { name: 'Use these points' }).click();
  await linkOf(page).toMatch(/scale=none.*x=true&y=true&networkShape=4,2/);
});

test('a model saved in the page has the bits of the command line, and labels rows', async () => {
  const page = await openTrees();
  await page.getByRole('button', { name: 'One epoch' }).click();
  await page.getByRole('tab', { name: 'Export' }).click();
  await page.getByRole('heading', { name: 'Label new rows' }).waitFor();
  await page.getByText('The network is not trained yet').waitFor({ state: 'detached' });
  await expectAccessible(page);
  const model = await saved(page, 'Model');
  const table = scratch('trees.csv', trees);
  const { link } = JSON.parse(model);
  expect(link).toContain('epochs=1&');
  expect(model).toBe(nnlab('export', link, '--data', table).stdout);
  expect(await saved(page, 'PyTorch script')).toBe(
    nnlab('export', page.url(), '--data', table, '--format', 'pytorch').stdout,
  );

  const path = scratch('model.json', model);
  await give(page, path, 'Load a saved model');
  await page.getByText('With model.json').waitFor();
  await give(page, table);
  expect(await saved(page, 'Save the predictions')).toBe(nnlab('predict', path, table).stdout);
});

test('predictions are shown, and cannot be saved once the network has moved on', async () => {
  const page = await openTrees();
  const table = scratch('trees.csv', trees);
  await openTab(page, 'Export');
  await give(page, table);
  await page.getByText('Labelled 90 rows').waitFor();
  await runTo(page, 100);
  await page.getByText('The network has changed since it labelled trees.csv').waitFor();
  expect(await button(page, 'Save the predictions').count()).toBe(0);
  await button(page, 'Label it again').click();
  const model = scratch('model.json', nnlab('export', '--data', table).stdout);
  const expected = nnlab('predict', model, table).stdout;
  expect(await saved(page, 'Save the predictions')).toBe(expected);
  await textOf(page, '.first-predictions').toContain(expected.split('\n')[5]);
  await expectAccessible(page);
});

test('the network shows the whole of a category, and names its outputs', async () => {
  const page = await open('#preset=table');
  await give(page, scratch('trees.csv', trees.replace('soil', 'the soil in which it was planted')));
  await page.locator('.diagram .name.after').first().waitFor();
  const names = await page
    .locator('.diagram .name')
    .evaluateAll((all) =>
      all.map((name) => name.scrollHeight <= name.clientHeight + 2 && name.textContent),
    );
  expect(names.slice(2, 4)).toEqual([
    expect.stringMatching(/….*= clay$/),
    expect.stringMatching(/….*= sand$/),
  ]);
  expect(names.slice(4).sort()).toEqual(['<b>hêtre</b>', 'chêne', 'épicéa']);
});

test('a saved model labels rows without its table, and shows its weights once it has it', async () => {
  const table = scratch('trees.csv', trees);
  const training = ['--data', table, '--epochs', '7'];
  const model = JSON.parse(nnlab('export', ...training).stdout);
  const page = await open('#preset=table');
  await give(page, scratch('model.json', JSON.stringify(model)), 'Load a saved model');
  await give(page.locator('section', { hasText: 'Label new rows' }).last(), table);
  await page.getByText('Labelled 90 rows').waitFor();
  await button(page, 'Show it in the lab').click();
  await page.getByText('This link needs the table').waitFor();
  await give(page.locator('.table-picker'), table);
  await textOf(page, '#counter').toBe('7');
  await textOf(page, '#test_loss').toBe(
    nnlabJson('train', ...training).runs[0].test_loss.toFixed(4),
  );
  expect(await page.getByRole('alert').count()).toBe(0);

  model.parameters[0] += 1;
  await openTab(page, 'Export');
  await give(page, scratch('edited.json', JSON.stringify(model)), 'Load a saved model');
  await page.getByText('With edited.json').waitFor();
  await button(page, 'Show it in the lab').click();
  await textOf(page, '[role=alert]').toContain('the file has others');
});

test("the map names its axes and their categories, and a layer's size is typed", async () => {
  const page = await openTrees();
  await field(page, 'Up').selectOption('soil');
  await textOf(page, '.output .plot svg').toMatch(/claysand.*height →↑ soil/);
  await field(page, 'Neurons in layer 1').fill('5');
  await page.keyboard.press('Enter');
  await linkOf(page).toContain('networkShape=5&');
});

test('the lab trains inside an iframe on another origin', async () => {
  const page = await open('#dataset=xor&hideText=true');
  const address = page.url();
  const notes = createServer((_, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(`<iframe src="${address}" width="1200" height="720"></iframe>`);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void notes.close());
  await once(notes, 'listening');
  await page.goto(`http://localhost:${notes.address().port}`);
  const lab = page.frameLocator('iframe');
  await lab.getByRole('button', { name: 'One epoch' }).click();
  await lab.getByRole('tab', { name: 'Export' }).click();
  const download = page.waitForEvent('download');
  await lab.getByRole('button', { name: 'Model', exact: true }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('&epochs=1&');
});
