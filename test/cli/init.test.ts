import { expect, it } from 'vitest';
import { check, run } from '../../index.ts';
import { BUILT_IN_NAMES } from '../../sim/rulesets/source.ts';
import { project } from '../support/cli.ts';

it.each(BUILT_IN_NAMES)('writes a commented scenario for %s that runs and meets its own expectations', async (name) => {
  const { tiltyard, path, read } = project();
  expect((await tiltyard('init', name)).stdout).toContain('tiltyard run duel.yaml');
  expect(read('duel.yaml')).toMatch(/^# Every/m);
  expect(await check(path('duel.yaml'), { duels: 5000 })).toMatchObject({ verdict: 'pass' });
});

it('writes one game as a rules file and in TypeScript, and the command that it prints runs each', async () => {
  const { tiltyard, path } = project();
  const wins = [];
  for (const kind of ['rules-file', 'typescript']) {
    const [, scenario] = /tiltyard run "(.*)"/.exec((await tiltyard('init', kind, `${kind}/my game`)).stdout);
    expect(await tiltyard('run', scenario, '--duels', '1000')).toMatchObject({ code: 0 });
    const { cells } = await run(path(scenario), { exact: true });
    wins.push(cells.map(({ win }) => win.value.toFixed(9)));
  }
  expect(wins[0]).toEqual(wins[1]);
  expect(new Set(wins[0]).size).toBe(3);
});

it('overwrites nothing, and names the nearest starter', async () => {
  const { tiltyard, read, has } = project({ 'my-game-duel.yaml': 'mine' });
  expect(await tiltyard('init', 'rules-file')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already exists'),
  });
  expect([read('my-game-duel.yaml'), has('my-game.yaml')]).toEqual(['mine', false]);
  expect(await tiltyard('init', 'typscript')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"typescript"'),
  });
});
