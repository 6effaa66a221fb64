// Ways to work the lab's page, as its users do.
import { expect } from 'vitest';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const textOf = (page, selector) =>
  expect.poll(() => page.locator(selector).first().textContent());
export const linkOf = (page) => expect.poll(() => page.evaluate('location.hash'));
export const openTool = (page, name) => page.getByRole('tab', { name }).click();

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
