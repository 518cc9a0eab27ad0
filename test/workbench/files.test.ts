import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { describeInBrowser } from '../support/browser.ts';
import { project } from '../support/cli.ts';
import { brawlFile } from '../support/gated.ts';
import { until } from '../support/until.ts';
import { DUEL, GAME, OWN, using, workbench } from './support.ts';

describeInBrowser("the workbench's files", (open) => {
  it('are edited with completion and errors in place, and saved', async () => {
    const scenario = OWN.replace(/fighters:.*/, 'fighters: ./roster.csv');
    const roster = 'name,hp\none,8\ntwo,6\n';
    const bench = await workbench({ 'own.yaml': scenario, 'rules/game.yaml': GAME, 'roster.csv': roster });
    const page = await open(bench.url);
    const { button, editor, figures, slider, type } = using(page);
    const before = await figures();

    await type('sed: 2');
    await page.locator('.problems').getByText('Did you mean "seed"').waitFor();
    expect(await page.locator('.cm-lintRange-error').textContent()).toBe('sed');
    await editor().fill(`${scenario}seed: 2\n`);
    expect(await figures()).not.toEqual(before);

    await button('rules/game.yaml').click();
    await type('      - foe.hp -= self.mi');
    await page.locator('.problems').getByText('rules/game.yaml:10:').waitFor();
    await page.keyboard.type('g');
    // The list from before the last letter stays up for a moment, and takes no click.
    await page.getByRole('option', { name: 'might' }).getByText('mig', { exact: true }).click();
    await slider('fighters.two.hp').fill('9');
    await page.locator('.problems').waitFor({ state: 'detached' });

    await page.keyboard.press('Control+s');
    await button('Saved').waitFor();
    expect(['own.yaml', 'rules/game.yaml', 'roster.csv'].map(bench.read)).toEqual([
      `${scenario}seed: 2\n`,
      `${GAME}      - foe.hp -= self.might`,
      roster.replace('6', '9'),
    ]);
  });

  it('follow the disk, and neither text is lost when both change', async () => {
    const bench = await workbench({ 'duel.yaml': DUEL });
    const page = await open(bench.url);
    const { button, editor, text, type } = using(page);
    const second = DUEL.replace('Mace or sword', 'Second');
    bench.write('duel.yaml', second);
    await page.getByRole('heading', { name: 'Second' }).waitFor();

    await type('# mine');
    bench.write('duel.yaml', DUEL);
    await button('Keep mine').waitFor();
    await button('Save').click();
    await page.getByText('nothing was saved').waitFor();
    await page.reload();
    await button('Keep mine').waitFor();
    expect([await text(), bench.read('duel.yaml')]).toEqual([`${second}# mine`, DUEL]);

    await button('Take the new text').click();
    expect(await text()).toBe(DUEL);
    await editor().press('Control+z');
    await button('Save').click();
    await until(() => bench.read('duel.yaml') === `${second}# mine`);
  });

  it('travel in a link, which an exported page opens with no server', async () => {
    const bench = await workbench({ 'own.yaml': OWN, 'rules/game.yaml': GAME });
    const page = await open(bench.url);
    const sender = using(page);
    await sender.slider('fighters.one.hp').fill('5');
    const figures = await sender.figures();
    await sender.button('Share').click();
    await expect.poll(() => page.getByLabel('Link').inputValue(), { timeout: 60_000 }).toContain('#scenario=');
    const { hash } = new URL(await page.getByLabel('Link').inputValue());

    const site = project({ 'duel.yaml': DUEL });
    await site.tiltyard('workbench', 'duel.yaml', '--out', 'site');
    const other = await open(pathToFileURL(site.path('site/index.html')).href + hash, { colorScheme: 'dark' });
    const reader = using(other);
    expect(await reader.figures()).toEqual(figures);
    expect(await reader.text()).toBe(OWN.replace('hp: 8', 'hp: 5'));

    await reader.button('Gallery').click();
    await other.getByRole('link', { name: 'Which stance wins?' }).click();
    await other.getByRole('heading', { name: 'Which stance wins?' }).waitFor();
    await reader.button('Gallery').click();
    await other.getByLabel('A link to open').fill(bench.url + hash.slice(0, -20));
    await other.getByText('This link is cut short').waitFor();
    await other.getByRole('heading', { name: 'Mace or sword' }).waitFor();

    bench.write('own.yaml', OWN.replace('hp: 8', 'hp: 5'));
    await other.locator('[type=file]').setInputFiles(['rules/game.yaml', 'own.yaml'].map(bench.path));
    await reader.button('rules/game.yaml').waitFor();
    expect(await reader.figures()).toEqual(figures);
  });

  it('may name a TypeScript ruleset, which is followed on disk and kept out of links', async () => {
    const scenario = OWN.replace('rules/game.yaml', 'game.ts').replace('600', '30000');
    const entry = "export { default } from './brawl.ts';";
    const bench = await workbench({ 'own.yaml': scenario, 'game.ts': entry, 'brawl.ts': brawlFile() });
    const page = await open(bench.url);
    const { button, download, finished } = using(page);
    await finished();
    const { stdout } = await bench.tiltyard('run', 'own.yaml', '--json');
    expect(JSON.parse(await download('result.json')).cells).toEqual(JSON.parse(stdout).cells);

    bench.write('brawl.ts', 'const = 1;');
    await page.locator('.problems').getByText('brawl.ts:1:7').waitFor();
    await button('Share').click();
    await page.getByText('a link never carries code').waitFor();
    expect(await page.getByLabel('Link').count()).toBe(0);
  });
});
