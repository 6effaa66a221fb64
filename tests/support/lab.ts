// Ways to work the page, as its users do.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const field = (page, label) =>
  page.getByLabel(label, { exact: true }).filter({ visible: true });
export const textOf = (page, selector) =>
  expect.poll(() => page.locator(selector).first().textContent());
export const linkOf = (page) => expect.poll(() => page.evaluate('location.hash'));
export const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** Presses a button that asks for a file, in a page or a part of one. */
export async function give(within, path, name = 'Choose a file') {
  const asking = button(within, name);
  const [chooser] = await Promise.all([asking.page().waitForEvent('filechooser'), asking.click()]);
  await chooser.setFiles(path);
}

/** Presses a button that saves a file, and gives the file's text. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** `unit` is epoch or update. */
export async function runTo(page, count, unit = 'epoch') {
  await page.locator('#train_loss').waitFor();
  await field(page, `Run to ${unit}`).fill(`${count}`);
  await button(page, 'Go').click();
  await textOf(page, '#counter').toBe(count.toLocaleString('en'));
}

/** The pixels of a canvas, as text. */
export const pixelsOf = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((canvas) => canvas.toDataURL());
