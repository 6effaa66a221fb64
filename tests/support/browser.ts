// Real Chromium on the built page, served by a plain static server under a sub-path.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { build } from './program';

export const phone = { viewport: { width: 390, height: 844 } };

export function launchChromium() {
  const path = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' });
  return chromium.launch({ executablePath: path.trim() });
}

/**
 * Call it once in a test file. It returns `open(address, options)`, which gives a page in a context
 * of its own. The address is whole, or follows the site's root. An error in the page fails the test.
 */
export function usePage() {
  let browser, server;
  beforeAll(async () => {
    browser = await launchChromium();
    server = await preview({
      configFile: false,
      base: '/course/lab/',
      build: { outDir: join(build, 'page') },
      preview: { host: '127.0.0.1', port: 0 },
    });
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));
  return async (address = '', options = {}) => {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      ...options,
    });
    const errors = [];
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (line) => /Content Security/.test(line.text()) && errors.push(line.text()));
    await page.goto(new URL(address, server.resolvedUrls.local[0]).href);
    return page;
  };
}

/** axe finds no violation, and nothing scrolls sideways. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBe(0);
}
