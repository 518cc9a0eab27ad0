import { describe, expect, it } from 'vitest';
import { project } from '../support/cli.ts';

const duel = (hp: number, more = '') => `ruleset: d6
duels: 4000
fighters: { knight: { hp: ${hp} }, raider: { hp: 14 } }
matchups: [{ a: knight, b: raider }]
${more}`;
const expecting = (expectation: string) => duel(14, `expect: [${expectation}]`);
const refusal = (text: string) => ({ code: 2, stderr: expect.stringContaining(text) });

describe('tiltyard check', () => {
  it('exits 0, 1, 3 and 2 for a pass, a fail, a close call and an expectation of no cell', async () => {
    const { tiltyard, read } = project({
      'pass.yaml': expecting('{ measure: win, between: [40%, 60%] }'),
      'fail.yaml': expecting('{ measure: win, at_least: 70% }'),
      'close.yaml': expecting('{ measure: win, at_least: 50% }'),
      'stray.yaml': expecting('{ measure: win, at_least: 10%, where: { a: raider } }'),
    });
    const check = (...files: string[]) => tiltyard('check', ...files, '--duels', '4000');
    expect(await check('pass.yaml')).toMatchObject({ code: 0 });
    expect(await check('pass.yaml', 'close.yaml')).toMatchObject({ code: 3 });
    expect(await check('pass.yaml', 'stray.yaml')).toMatchObject(refusal('stray.yaml:5:'));
    expect(await check('pass.yaml', 'close.yaml', 'fail.yaml')).toMatchObject({ code: 1 });
    expect(read('out/check/junit.xml')).toContain('tests="3" failures="1" errors="1"');
    expect(read('out/check/summary.md')).toContain('| FAIL | fail.yaml:5 |');
  });
});

describe('tiltyard diff', () => {
  it('exits 1 for a real change and 0 for none, from scenarios or results, and spares its inputs', async () => {
    const { tiltyard } = project({ 'old.yaml': duel(14), 'new.yaml': duel(24) });
    const edited = await tiltyard('diff', 'old.yaml', 'new.yaml');
    expect(edited).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/fighters.knight.hp: \+.*tiltyard replay/s),
    });
    await Promise.all([tiltyard('run', 'old.yaml'), tiltyard('run', 'old.yaml', '--seed', '2', '--out', 'again')]);
    expect(await tiltyard('diff', 'out/old', 'again/result.json')).toMatchObject({ code: 0 });
    expect(await tiltyard('diff', 'out/old/result.json', 'new.yaml')).toMatchObject({ code: 1 });
    expect(await tiltyard('diff', 'out/old', 'again', '--out', 'again')).toMatchObject(refusal('would replace'));
  });
});

describe('tiltyard merge', () => {
  it('writes what a whole run does, and names a missing shard', async () => {
    const more =
      'precision: 2%\nvary: { fighters.knight.armor: [none, plate] }\nbaseline: { fighters.knight.armor: none }';
    const { tiltyard, read } = project({ 'duel.yaml': duel(14, more) });
    await Promise.all([
      tiltyard('run', 'duel.yaml', '--out', 'whole'),
      ...['1', '2'].map((shard) => tiltyard('run', 'duel.yaml', '--shard', `${shard}/2`, '--out', shard)),
    ]);
    expect(await tiltyard('merge', '2')).toMatchObject(refusal('Shard 1/2 is missing'));
    expect(await tiltyard('report', '2')).toMatchObject(refusal('tiltyard merge'));
    expect(await tiltyard('merge', '2', '1/result.json')).toMatchObject({ code: 0 });
    for (const file of ['result.json', 'cells.csv', 'report.html']) {
      expect(read(`out/duel/${file}`) === read(`whole/${file}`)).toBe(true);
    }
  });
});
