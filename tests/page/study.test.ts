import { expect, onTestFinished, test } from 'vitest';
import { newPerson, schemeOf, sit, startServer, study } from '../../bench/study-crowd.mjs';
import { expectAccessible, phone, usePage } from '../support/browser';
import { button, saved, textOf } from '../support/lab';
import { serveStudy } from '../support/server';

const open = usePage();

const keys = (page, choice) => page.keyboard.press(['ArrowLeft', 'b'][choice]);
const mouse = (page, choice) => page.locator('.trial-choices button').nth(choice).click();
const touch = (page, choice) => page.locator('.trial-choices button').nth(choice).tap();

async function play(page, from, to, right, choose = keys) {
  for (let number = from; number <= to; number++) {
    const text = await page.locator(`[data-question="${number}"] .trial-string`).textContent();
    await choose(page, right ? schemeOf(text) : 1 - schemeOf(text));
    // On a slow machine the pause may be over before this looks.
    const done = `.trial-string.${right ? 'right' : 'wrong'}, main:not(:has([data-question="${number}"]))`;
    await page.waitForFunction((selector) => document.querySelector(selector), done);
    if (choose === keys) await page.keyboard.press('Space');
  }
}

test('a participant passes a study, through a reload and a crash of the server', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const server = await serveStudy({ create: [markup] });
  const page = await open(`${server.entry}&PROLIFIC_PID=${encodeURIComponent(markup)}`, {
    ...phone,
    hasTouch: true,
  });
  await button(page, 'Start').waitFor();
  await expectAccessible(page);
  expect(await page.locator('h1').textContent()).toBe(markup);
  await button(page, 'Start').tap();
  await play(page, 1, 1, true, touch);
  await play(page, 2, 2, true, mouse);
  const third = await page.locator('[data-question="3"] .trial-string').textContent();
  await page.reload();
  expect(await page.locator('.trial-string').textContent()).toBe(third);
  await expectAccessible(page);

  await server.stop('SIGKILL');
  await keys(page, schemeOf(third));
  await keys(page, 1 - schemeOf(third));
  await page.getByText('Waiting for the server').waitFor();
  const again = await startServer(server.database, '--port', `${server.port}`);
  onTestFinished(() => again.stop());
  await play(page, 4, 22, true);

  await page.getByText('You passed').waitFor();
  await textOf(page, '[aria-label="Right minus wrong"]').toMatch(/010(15)?20/);
  const code = await page.locator('.completion-code').textContent();
  expect(await page.locator('main').textContent()).toMatch(
    /Highest score95%.*guessing passes2\.3%.*Multi-track\d+ of 22/,
  );
  await expectAccessible(page);
  expect(await page.locator('a, img').count()).toBe(0);
  expect(await page.evaluate('JSON.stringify(performance.getEntries())')).not.toContain('.wasm');
  await page.reload();
  expect(await page.locator('.completion-code').textContent()).toBe(code);
  expect(study(server.database, 'export', server.id).sessions).toMatchObject([
    { participant: markup, result: 'passed', right: 22, code },
  ]);
});

test('a participant fails a study at question 80', async () => {
  const { entry, database, id } = await serveStudy();
  const page = await open(entry);
  await button(page, 'Start').click();
  await play(page, 1, 80, false);
  await page.getByText('You did not pass').waitFor();
  expect(study(database, 'results', id)).toMatchObject({ finished: 1, pass_rate: 0 });
});

test('the test works alone in the static page, with its settings', async () => {
  const page = await open('?view=test');
  await page.getByText('Schemes and stopping rule').click();
  await page.getByLabel('Most questions', { exact: true }).fill('9');
  await page.getByRole('alert').getByText('a test has 23 to').waitFor();
  await page.getByLabel('Window', { exact: true }).fill('5');
  await page.getByText('after 9 strings').waitFor();
  await expectAccessible(page);
  for (const [last, right, verdict] of [
    [7, true, 'You passed'],
    [9, false, 'You did not pass'],
  ]) {
    await button(page, 'Start').click();
    await play(page, 1, last, right);
    await page.getByText(verdict).waitFor();
    await button(page, 'Take it again').click();
  }
});

test('the owner signs in, creates, reads, exports, closes and deletes a study', async () => {
  const { address, secret, port, database, start } = await serveStudy();
  const page = await open(`${address}owner.html`);
  for (const typed of ['wröng', secret]) {
    await page.getByLabel('Secret').fill(typed);
    await button(page, 'Sign in').click();
    if (typed !== secret) await page.getByText("not the owner's secret").waitFor();
  }
  await page.getByText('New study').click();
  await page.getByLabel('Name', { exact: true }).fill('<b>"Class"</b>');
  await expectAccessible(page);
  await button(page, 'Create').click();
  await page.getByText('they are public').waitFor();
  const id = new URL(page.url()).hash.slice(1);
  await sit(port, id, newPerson(1));
  await start({ study: id, participant: '<b>=1+1</b>' });
  await page.reload();
  await page.getByText('<b>=1+1</b>').waitFor();
  expect(await page.locator('main').textContent()).toMatch(/<b>"Class"<\/b>.*Pass rate100\.0%/);
  await expectAccessible(page);

  expect((await saved(page, 'Answers (CSV)')).trim().split('\n')).toHaveLength(23);
  await button(page, 'Close to newcomers').click();
  await button(page, 'Reopen').waitFor();
  page.once('dialog', (dialog) => dialog.dismiss());
  await button(page, 'Delete').click();
  expect(study(database, 'list').studies).toMatchObject([{ id, open: false }, {}]);
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete').click();
  await page.getByText('Your studies').waitFor();
  expect(study(database, 'list').studies).toHaveLength(1);
});

test("the served lab runs, only its assets are cached, and the owner's page cannot be framed", async () => {
  const { address } = await serveStudy();
  const page = await open(`${address}take.html`);
  const wasm = page.waitForResponse(/\.wasm$/);
  const lab = (await page.goto(`${address}?view=test`)).headers();
  await page.getByText('after 80 strings').waitFor();
  expect((await wasm).headers()).toMatchObject({
    'content-type': 'application/wasm',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(lab).toMatchObject({ 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' });
  expect(lab['content-security-policy']).toMatch(/^default-src 'self';.*blob:$/);
  const { headers } = await fetch(`${address}owner.html`);
  expect(headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
  expect((await fetch((await serveStudy({ serve: ['--no-lab'] })).address)).status).toBe(404);
});
