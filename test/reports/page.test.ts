import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { percent } from '../../reports/format.ts';
import { chartsOf, reportHtml, type Study } from '../../reports/index.ts';
import { describeInBrowser } from '../support/browser.ts';
import { project, ROOT } from '../support/cli.ts';
import { HOSTILE, resultOf, SHAPES, STUDIES } from './scenarios.ts';

const addressOf = (page: string) => pathToFileURL(project({ 'report.html': page }).path('report.html')).href;
const drawn = (page: Page) => page.locator('.plot:empty').first().waitFor({ state: 'detached' });

describeInBrowser('the report', (open) => {
  const show = async (result: Study, options = {}) => {
    const page = await open(addressOf(reportHtml(result)), options);
    await drawn(page);
    return page;
  };

  it('keeps names full of markup as text, in charts, tooltips and menus', async () => {
    const result = await resultOf(SHAPES.hostile);
    const page = await show(result);
    expect(await page.title()).toBe(HOSTILE[0]);
    expect(await page.locator('.plot svg').count()).toBe(chartsOf(result).length);
    await page.locator('[data-chart=heat-map] .mark-rect.role-mark path').first().hover({ force: true });
    expect(await page.locator('#vg-tooltip-element h2').textContent()).toContain(`${HOSTILE[0]} vs ${HOSTILE[0]}`);
    await page.locator('select').first().selectOption({ index: 3 });
    expect(await page.locator('.cell-name').textContent()).toContain(`${HOSTILE[0]} vs ${HOSTILE[3]}`);
    await drawn(page);
    expect(await page.locator('img').count()).toBe(0);
  });

  it('shows the cell that is picked in a chart, a table or the menus', async () => {
    const result = await resultOf(SHAPES['two numbers']);
    const page = await show(result);
    const expectCell = async (cell: number) => {
      expect(await page.locator('output').textContent()).toBe(`Cell ${cell} of 27`);
      expect(await page.locator('.stats .win b').textContent()).toBe(percent(result.cells[cell - 1].win.value));
    };
    await page.locator('[data-chart=heat-map] .mark-rect.role-mark path').nth(4).click({ force: true });
    await expectCell(5);
    await page.locator('#cells [data-cell="27"]').click();
    await expectCell(27);
    await page.locator('select').nth(1).selectOption('10');
    await expectCell(6);
    await page.getByLabel('Next cell').click();
    await expectCell(7);
    await drawn(page);
    expect(await page.locator('#picked svg').count()).toBe(2);
  });

  it('fits a phone, and follows a change to dark', async () => {
    const page = await show(await resultOf(SHAPES['three axes']), { viewport: { width: 360, height: 700 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.locator('[data-chart=sweep] text[fill="#e6e9ed"]').first().waitFor();
  });

  it('has its findings, tables and duels with no scripts', async () => {
    const result = await resultOf(SHAPES.stalemate);
    const page = await open(addressOf(reportHtml(result)), { javaScriptEnabled: false });
    expect(await page.locator('.findings li').allTextContents()).toEqual(result.findings.map(({ text }) => text));
    expect(await page.locator('#cells tbody tr').count()).toBe(result.cells.length);
    expect(await page.locator('#duels').textContent()).toContain('Round 1');
    expect(await page.locator('#again details pre').textContent()).toBe(result.scenario.text);
  });

  it.each(Object.entries(STUDIES))('draws the charts of %s', async (_name, study) => {
    const result = await study();
    const page = await show(result);
    expect(await page.locator('.plot svg').count()).toBe(chartsOf(result).length);
  });

  it("changes a chart's data in place", async () => {
    const contents = `import { chartsOf } from './reports/charts/charts-of.ts';
      import { Plot } from './reports/viewer/plot.ts';
      const plot = new Plot(document.querySelector('div'));
      globalThis.show = (result) => plot.show(chartsOf(result)[0]);`;
    const { outputFiles } = await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false });
    const page = await open(addressOf('<!doctype html><div></div>'));
    await page.addScriptTag({ content: outputFiles[0].text });
    const [first, second] = await Promise.all([1, 2].map((seed) => resultOf({ ...SHAPES['one cell'], seed })));
    await page.evaluate(`show(${JSON.stringify(first)})`);
    const svg = await page.$('svg');
    await page.evaluate(`show(${JSON.stringify(second)})`);
    expect(second.cells[0].win.value).not.toBe(first.cells[0].win.value);
    expect(await svg?.evaluate((element) => element.isConnected && element.textContent)).toContain(
      percent(second.cells[0].win.value),
    );
  });
});
