import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readScenario } from '../../sim/files/read-scenario.ts';
import { writeTuned } from '../../sim/files/write-tuned.ts';
import { TOURNEY } from '../studies/tourney.ts';
import { project } from '../support/cli.ts';

const ASH = 'rules.lances.ash.weight';
const STUDY = `# Red hits too hard.
ruleset: ./tourney.yaml
duels: 20000
rules:
  lances:
    ash: { weight: 1.5 }  # a guess
fighters: { red: {}, blue: { lance: oak } }
matchups: [{ a: red, b: blue }]
expect: [{ measure: win, between: [45%, 55%] }]
tune: { tolerance: 3%, adjust: { ${ASH}: { from: 0.5, to: 2, step: 0.05 } } }
`;
const FILES = { 'tourney.yaml': TOURNEY, 'study.yaml': STUDY };

describe('tiltyard tune', () => {
  it('turns a failing check into a passing one, with --write alone', async () => {
    const { tiltyard, read } = project(FILES);
    const dry = await tiltyard('tune', 'study.yaml', '--json', '--threads', '2');
    expect(JSON.parse(dry.stdout)).toMatchObject({ reached: true, values: { [ASH]: 1.05 }, cells: [{ a: ['red'] }] });
    expect((await tiltyard('check', 'study.yaml')).code).toBe(1);
    const wet = await tiltyard('tune', 'study.yaml', '--write', '--threads', '1');
    expect(wet.stdout).toContain('Wrote the tuned values into study.yaml.');
    expect(read('out/study/tune/result.json')).toBe(dry.stdout);
    expect(read('out/study/tune/report.html')).toContain('data-chart="number-1"');
    expect(read('study.yaml')).toBe(STUDY.replace('1.5', '1.05'));
    expect((await tiltyard('check', 'study.yaml')).code).toBe(0);
  });

  it('writes through a link, and keeps the permissions', async () => {
    const { path, read } = project(FILES);
    symlinkSync('study.yaml', path('link.yaml'));
    chmodSync(path('study.yaml'), 0o600);
    await writeTuned(await readScenario(path('link.yaml')), { [ASH]: 1 });
    expect(read('study.yaml')).toBe(STUDY.replace('1.5', '1'));
    expect([lstatSync(path('link.yaml')).isSymbolicLink(), statSync(path('study.yaml')).mode & 0o777]).toEqual([
      true,
      0o600,
    ]);
  });

  it('never overwrites an edit that was made during the search', async () => {
    const { path, read, write } = project(FILES);
    const scenario = await readScenario(path('study.yaml'));
    write('study.yaml', `${STUDY}# A new thought\n`);
    await expect(writeTuned(scenario, { [ASH]: 1 })).rejects.toThrow('has changed since it was read');
    expect(read('study.yaml')).toBe(`${STUDY}# A new thought\n`);
  });
});

describe('tiltyard sensitivity', () => {
  it('ranks what it is narrowed to, and report draws that again', async () => {
    const { tiltyard, read } = project(FILES);
    const { stdout } = await tiltyard(
      'sensitivity',
      'study.yaml',
      '--exact',
      '--only',
      'blue.skill,home_edge',
      '--steps',
      '-2',
    );
    expect(stdout).toMatch(/blue.skill +10 → 8 +\+4.00\nhome_edge +0 → -2 +−2.00\n/);
    expect((await tiltyard('report', 'out/study/sensitivity')).code).toBe(0);
    expect(read('out/study/sensitivity/charts/sensitivity.svg')).toContain('blue.skill 10 → 8');
  });
});
