import { expect, it } from 'vitest';
import { percent } from '../../reports/format.ts';
import { narratedRounds } from '../../reports/text/narration.ts';
import { describeInBrowser } from '../support/browser.ts';
import { DUEL, GAME, OWN, using, workbench } from './support.ts';

const MULTIPLIER = 'rules.weapons.mace.multiplier';

describeInBrowser("the workbench's results", (open) => {
  it("follow a dragged slider, and are the command's own, down to a replayed duel", async () => {
    const bench = await workbench({ 'duel.yaml': DUEL });
    const page = await open(bench.url);
    const { button, figures, slider, text, download } = using(page);
    const before = await figures();

    const { x, y, width, height } = (await slider(MULTIPLIER).boundingBox()) as DOMRect;
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width + 20, y + height / 2, { steps: 4 });
    await page.mouse.up();
    await page.locator('[data-path="fighters.raider.weapon"] select').selectOption('dagger');
    const edited = DUEL.replace('0.5 }', '1 }').replace('weapon: sword', 'weapon: dagger');
    expect(await text()).toBe(edited);
    const after = await figures();
    expect(Number.parseFloat(after[0])).toBeGreaterThan(Number.parseFloat(before[0]) + 20);

    bench.write('duel.yaml', edited);
    await bench.tiltyard('run', 'duel.yaml', '--out', 'out');
    const stored = bench.read('out/result.json');
    expect(await download('result.json')).toBe(stored);
    expect(await download('report.html')).toBe(bench.read('out/report.html'));
    expect(after).toEqual(JSON.parse(stored).cells.map(({ win }: { win: { value: number } }) => percent(win.value)));

    await page.locator('figure:first-child .mark-rect path').last().click({ force: true });
    await page.getByRole('heading', { name: 'knight vs raider raider.armor = leather' }).waitFor();
    const curve = page.locator('figure', { hasText: 'Wounds, round by round' });
    await curve.scrollIntoViewIfNeeded();
    await curve.locator('svg').waitFor();
    await page.getByLabel('Duel', { exact: true }).fill('76');
    await button('Next').click();
    const told = await bench.tiltyard('replay', 'duel.yaml', '--cell', '2', '--duel', '77', '--json');
    const lines = narratedRounds(JSON.parse(told.stdout)).flatMap(({ events }) => events.map(({ text }) => text));
    await expect.poll(() => page.locator('.round li').allTextContents(), { timeout: 60_000 }).toEqual(lines);
  });

  it('sharpen during a long run, which can be stopped, and go on at the next edit', async () => {
    const page = await open((await workbench({ 'duel.yaml': DUEL.replace('1500', '4_000_000_000') })).url);
    const { button, editor, finished } = using(page);
    const status = page.locator('.status p');
    await status.filter({ hasText: /\d\d,000 duels/ }).waitFor();
    await button('Stop').click();
    await button('Stopped. Run again').waitFor();
    const stoppedAt = await status.textContent();
    await page.waitForTimeout(1000);
    expect(await status.textContent()).toBe(stoppedAt);

    await editor().fill(DUEL);
    await finished();
    expect(await status.textContent()).toContain('3,000 duels');
  });

  it('are compared with a pinned run, tuned, ranked by sensitivity and solved', async () => {
    const page = await open((await workbench({ 'own.yaml': OWN, 'rules/game.yaml': GAME })).url);
    const { button, slider, text, finished } = using(page);
    await finished();
    await button('Pin').click();
    await slider('fighters.two.hp').fill('12');
    await page.getByText('1 of 1 cell moved').waitFor();
    expect(await page.locator('.markup td').allTextContents()).toEqual(['fighters.two.hp', '6', '12']);
    await page.locator('[data-chart=shifts] svg').waitFor();

    await page.getByLabel('Exact').check();
    await button('Tune').click();
    await page.getByLabel('Add a number to tune').selectOption({ label: 'two.hp' });
    await button('Find the values').click();
    await button('Apply these values').click();
    expect(await text()).toContain('two: { hp: 8 }');

    await button('Sensitivity').click();
    await page.getByRole('cell', { name: 'one.might' }).waitFor();
    await button('Cell').click();
    await finished();
    expect(await page.locator('.stats .win b').textContent()).toBe('50.00%');
  });

  it('show names full of markup and quotes as text', async () => {
    const name = `</script><img src=x onerror="alert('x')">&amp;$&`;
    const quoted = JSON.stringify(name);
    const scenario = DUEL.replace(/Mace or sword|knight/g, () => quoted);
    const page = await open((await workbench({ 'a "<b>.yaml': scenario })).url);
    const { button, finished, text, type } = using(page);
    await finished();
    expect(await text()).toBe(scenario);
    expect(await page.locator('h1').textContent()).toBe(name);
    expect(await page.locator('.knobs h3').first().textContent()).toBe(name);
    await page.locator('figure:first-child .mark-rect path').last().hover({ force: true });
    await page.locator('#vg-tooltip-element.visible').getByText(name).waitFor();
    await button('Cell').click();
    await page.locator('.round .turn').getByText(name).first().waitFor();
    expect(await page.locator('.cell-name').textContent()).toContain(name);
    await type('"<i>": 1');
    await page.locator('.problems').getByText('<i>').waitFor();
    expect(await page.locator('img[src], #app i').count()).toBe(0);
  });
});
