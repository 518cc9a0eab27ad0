import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { executablePath } from './chromium.ts';
import { skipForWantOf } from './missing.ts';

export type OpenPage = (url: string, options?: BrowserContextOptions) => Promise<Page>;

/**
 * A suite that runs in real Chromium. With none on the PATH it is skipped and says so, or fails if CI is set.
 *
 * `open` gives a page that closes with the test. The test then fails if the page logged an error or a warning, threw,
 * opened a dialog, or asked for anything outside its own origin. Such a request is stopped before it is sent.
 */
export function describeInBrowser(name: string, tests: (open: OpenPage) => void) {
  describe(name, () => {
    if (executablePath === undefined) return skipForWantOf('Chromium', `the browser tests of ${name}`);
    let browser: Browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath });
    });
    afterAll(() => browser?.close());
    tests((url, options) => openPage(browser, url, options));
  });
}

async function openPage(browser: Browser, url: string, options?: BrowserContextOptions) {
  const context = await browser.newContext(options);
  const faults: string[] = [];
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const home = new URL(url);
  await context.route(
    (asked) => (home.protocol === 'file:' ? asked.pathname !== home.pathname : asked.origin !== home.origin),
    (route) => {
      faults.push(`outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  context.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) faults.push(`${message.type()}: ${message.text()}`);
  });
  context.on('weberror', (thrown) => faults.push(`thrown: ${thrown.error().message}`));
  context.on('dialog', (dialog) => {
    if (dialog.type() === 'beforeunload') return dialog.accept();
    faults.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}
