import { request } from 'node:http';
import type { Page } from 'playwright-core';
import { project } from '../support/cli.ts';
import { until } from '../support/until.ts';

export const DUEL = `title: Mace or sword
ruleset: arg
duels: 1500
rules:
  weapons:
    mace: { multiplier: 0.5 } # Too low?
fighters:
  knight: { attack: 8, dodge: 4, weapon: mace }
  raider: { attack: 8, dodge: 4, weapon: sword }
matchups: [{ a: knight, b: raider }]
vary:
  fighters.raider.armor: [none, leather]
`;

export const GAME = `name: slaps
rules: { slap: 1d4 }
sheet: { hp: 6, might: 0 }
tracks: [hp]
out_when: self.hp <= 0
actions:
  - name: slap
    do:
      - foe.hp -= roll(rules.slap) + self.might
`;

export const OWN = `ruleset: ./rules/game.yaml
duels: 600
fighters: { one: { hp: 8 }, two: { hp: 6 } }
matchups: [{ a: one, b: two }]
`;

/** A folder of files, and the built command serving the first of them. */
export async function workbench(files: Record<string, string>, words = Object.keys(files).slice(0, 1)) {
  const folder = project(files);
  const server = folder.start(['workbench', ...words, '--port', '0']);
  await until(() => server.output.stdout.includes('\n') || server.child.exitCode !== null);
  return { ...folder, server, url: server.output.stdout.trim() };
}

/** Unlike `fetch`, this sends the path and the headers just as they are given. */
export function send(url: string, path: string, headers: Record<string, string> = {}, body?: unknown) {
  const { hostname, port } = new URL(url);
  return new Promise<{ status?: number; text: string }>((resolve, reject) => {
    const asked = request({ hostname, port, path, headers, method: body ? 'POST' : 'GET' }, async (response) => {
      resolve({ status: response.statusCode, text: (await response.setEncoding('utf8').toArray()).join('') });
    });
    asked.on('error', reject).end(typeof body === 'object' ? JSON.stringify(body) : body);
  });
}

/** What a designer does on the page. */
export function using(page: Page) {
  page.setDefaultTimeout(60_000);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const editor = () => page.locator('.editor:not([hidden]) .cm-content');
  const finished = () => page.locator('[data-status=done] + [data-stale=false]').waitFor();
  return {
    button,
    editor,
    finished,
    text: async () => (await editor().locator('.cm-line').allTextContents()).join('\n'),
    slider: (path: string) => page.locator(`[data-path="${path}"] [type=range]`),
    /** The figures in the first chart. */
    async figures() {
      await finished();
      const plot = page.locator('figure:first-child .plot[aria-busy=false]');
      await plot.locator('svg').waitFor();
      return (await plot.locator('text').allTextContents()).filter((text) => /\.\d%$/.test(text));
    },
    async type(text: string) {
      await editor().focus();
      await page.keyboard.press('Control+End');
      await page.keyboard.insertText(text);
    },
    async download(name: string) {
      await button('Share').click();
      const arriving = page.waitForEvent('download');
      await page.getByRole('dialog').getByRole('button', { name }).click();
      const chunks = await (await (await arriving).createReadStream()).toArray();
      await button('Close').click();
      return Buffer.concat(chunks).toString();
    },
  };
}
