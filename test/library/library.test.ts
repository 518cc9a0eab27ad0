import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { check, diff, InputError, loadScenario, merge, replay, resultJson, run, runShard } from '../../index.ts';
import { project, ROOT } from '../support/cli.ts';
import { brawlFile } from '../support/gated.ts';

const text = `
ruleset: d6
duels: 4000
fighters: { knight: {}, squire: {} }
matchups: [{ a: knight, b: squire }]
expect: [{ measure: win, between: [40%, 60%] }]
`;

/** Runs a script that imports the built package, and rejects unless it ends by itself and well. */
function node(folder: ReturnType<typeof project>, script: string) {
  if (mkdirSync(folder.path('node_modules'), { recursive: true })) {
    symlinkSync(ROOT, folder.path('node_modules/tiltyard'), 'junction');
  }
  return promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
    cwd: folder.folder,
    timeout: 100_000,
  });
}

it("gives the command's bytes, from a path or a URL", async () => {
  const { path, tiltyard } = project({ 'duel.yaml': text });
  const { stdout } = await tiltyard('run', path('duel.yaml'), '--json', '--seed', '3');
  expect(resultJson(await run(path('duel.yaml'), { seed: 3 }))).toBe(stdout);
  expect(resultJson(await run(pathToFileURL(path('duel.yaml')), { seed: 3, threads: 1 }))).toBe(stdout);
});

it('takes text, a loaded scenario or a result in every study', async () => {
  const result = await run({ text });
  expect(await run(result)).toEqual(result);
  expect((await check(await loadScenario({ text }))).verdict).toBe('pass');
  expect((await diff(result, { text }, { set: { max_rounds: 1 } })).changed).toBe(true);
  expect((await replay(result, { duel: 'typical_win' })).outcome).toBe('win');
  expect(await merge(await Promise.all([2, 1].map((index) => runShard({ text }, { index, of: 2 }))))).toEqual(result);
});

it('refuses a misspelled option', async () => {
  const running = run({ text }, { dules: 5 });
  await expect(running).rejects.toThrow(InputError);
  await expect(running).rejects.toThrow('Did you mean "duels"?');
});

it('stops when its signal aborts, and plays the next study on the same pool', async () => {
  const stop = new AbortController();
  const onProgress = ({ done }) => done > 0 && stop.abort(new Error('Enough.'));
  await expect(run({ text }, { duels: 4e9, signal: stop.signal, onProgress })).rejects.toThrow('Enough.');
  expect((await run({ text }, { duels: 300_000 })).cells[0].duels).toBe(300_000);
});

it('plays a TypeScript ruleset on threads that let the process end', async () => {
  const folder = project({ 'game.ts': brawlFile(), 'duel.yaml': text.replace('d6', './game.ts') });
  const script = "import { run } from 'tiltyard'; console.log((await run('duel.yaml')).ruleset.name);";
  expect((await node(folder, script)).stdout).toBe('brawl\n');
});

it('runs the examples of its page', async () => {
  const examples = readFileSync(join(ROOT, 'docs/library.md'), 'utf8').matchAll(/```js\n(.*?)```/gs);
  const folder = project({ 'duel.yaml': text.replaceAll('knight', 'hero') });
  const printed: string[] = [];
  for (const [, example] of examples) printed.push((await node(folder, example)).stdout);
  expect(printed).toEqual(
    [/^hero 0\.\d+/, /^8 0\.\d+$/m, /^How long duels last$/m, /"sword"\?/].map((words) => expect.stringMatching(words)),
  );
  expect(folder.read('report.html')).toContain('hero');
  expect(folder.read('lengths.svg')).toMatch(/^<svg/);
});
