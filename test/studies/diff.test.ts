import { describe, expect, it } from 'vitest';
import { terminalSummary } from '../../reports/summary.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { diff } from '../../sim/studies/diff/diff.ts';
import { replay } from '../../sim/studies/replay.ts';
import { run } from '../../sim/studies/run.ts';
import { BRAWL, counting, EXACT, OPTIONS, SWEEP, scenario, seeds, tosses } from './support.ts';

const roster = (callers: string, more = '') =>
  scenario(`ruleset: ./coin.ts
duels: 20000
fighters: { ${callers}, other: {} }
matchups: [{ a: one, b: other }, { a: two, b: other }, { a: three, b: other }]
${more}`);

describe('a diff of scenarios', () => {
  it('plays nothing if nothing that matters was edited', async () => {
    const { counts, options } = counting();
    const result = await diff(await scenario(SWEEP), await scenario(`# A remark\n${SWEEP}seed: 2`), options);
    expect(result).toMatchObject({ changed: false, untouched: 3, inputs: [{ path: 'seed', old: 1, new: 2 }] });
    expect(counts.plain).toBe(0);
  });

  it.each([
    ['paired', OPTIONS],
    ['exact', EXACT],
  ])('ranks the cells that moved, and gives each edit its share: %s', async (method, options) => {
    const old = await roster('one: {}, two: { like: one }, three: {}');
    const next = await roster('one: { odds: 0.52 }, two: { like: one, edge: 0.1 }, three: {}');
    const result = await diff(old, next, options);
    const cause = (path: string, value: number) => ({ path, change: { value: expect.closeTo(value, 2) } });
    expect(result).toMatchObject({ method, changed: true, untouched: 1 });
    expect(result.cells).toMatchObject([
      { a: ['two'], moved: true, causes: [cause('fighters.two.edge', 0.1), cause('fighters.one.odds', 0.02)] },
      { a: ['one'], moved: true, causes: [cause('fighters.one.odds', 0.02)], rest: 0 },
    ]);
  });

  it('finds a move that totals would miss, and a duel that shows it', async () => {
    const [old, next] = [await tosses(), await tosses('seed: 9', '{ odds: 0.499 }')];
    const [{ moved, example }] = (await diff(old, next, OPTIONS)).cells;
    const duel = example?.duel ?? 0;
    expect(moved).toBe(true);
    expect(example?.old.replay).toBe(`tiltyard replay study.yaml --cell 1 --duel ${duel} --seed 9`);
    expect((await replay(old.with({ seed: 9 }), { cell: 1, duel }, OPTIONS)).outcome).toBe('win');
    expect((await replay(next, { cell: 1, duel }, OPTIONS)).outcome).toBe('loss');
  });

  it('sees longer fights at the same odds', async () => {
    const { cells } = await diff(await tosses(), await tosses('rules: { pace: 0.25 }'), OPTIONS);
    expect(cells).toMatchObject([{ moved: true, win: { moved: false }, others: [{ measure: 'rounds', old: 1 }] }]);
    expect(cells[0].example?.new.rounds).toBeGreaterThan(1);
  });

  it('sees a stalemate come and go', async () => {
    const [stuck, free] = [await tosses('rules: { pace: 0 }\nmax_rounds: 9'), await tosses('max_rounds: 9')];
    expect((await diff(stuck, free, OPTIONS)).cells[0]).toMatchObject({ example: { old: { outcome: 'unfinished' } } });
    expect((await diff(free, stuck, OPTIONS)).cells[0].win).toMatchObject({ moved: true, new: 0 });
  });

  it('matches cells in any order, and names those that came and went', async () => {
    const [old, next] = [await scenario(SWEEP), await scenario(SWEEP.replace('[20, 21, 40]', '[40, 30, 20]'))];
    expect(await diff(old, next, OPTIONS)).toMatchObject({
      changed: true,
      untouched: 2,
      added: [{ at: { 'fighters.guard.hp': 30 } }],
      removed: [{ at: { 'fighters.guard.hp': 21 } }],
    });
  });

  it('lists an edit inside a named axis', async () => {
    const withOdds = (odds: number) => tosses(`vary: { mood: { bold: { fighters.caller.odds: ${odds} } } }`);
    const { inputs, changed } = await diff(await withOdds(0.5), await withOdds(0.6), OPTIONS);
    expect([changed, inputs]).toEqual([true, [{ path: 'vary.mood.bold.fighters.caller.odds', old: 0.5, new: 0.6 }]]);
  });

  it('raises few false alarms when an edit only shuffles the luck', async () => {
    const more = 'duels: 1000\nvary: { fighters.caller.odds: [0.002, 0.3, 0.5, 0.7, 0.999] }';
    const [old, next] = [await tosses(`${more}\nrules: { pace: 0.5 }`), await tosses(`${more}\nrules: { pace: 0.51 }`)];
    let alarms = 0;
    for (const seed of seeds(60)) {
      const { cells } = await diff(old, next.with({ seed }), OPTIONS);
      alarms += +cells.some(({ win }) => win.moved);
    }
    expect(alarms).toBeLessThanOrEqual(1);
  });
});

describe('a diff of rules files', () => {
  const game = (bonus: number, roll = 'd20') =>
    parseScenario({
      file: 'duel.yaml',
      text: 'ruleset: ./game.yaml\nduels: 20000\nfighters: { x: {}, y: { hp: 4 } }\nmatchups: [{ a: x, b: y }]',
      attachments: {
        './game.yaml': `name: Game
rules: { bonus: ${bonus} }
sheet: { hp: 3 }
tracks: [hp]
out_when: self.hp <= 0
actions:
  - name: strike
    do:
      - if: ${roll} + rules.bonus > 12
        then: [foe.hp -= 1]`,
      },
    });

  it('pairs them if only numbers differ', async () => {
    expect(await diff(await game(0), await game(8), OPTIONS)).toMatchObject({
      method: 'paired',
      inputs: [{ path: 'rules.bonus', old: 0, new: 8 }],
      cells: [{ win: { moved: true }, causes: [{ path: 'rules.bonus' }], rest: 0 }],
    });
  });

  it('plays each by its own rules if a formula differs', async () => {
    expect(await diff(await game(0), await game(0, '2d20kh1 + 4'), OPTIONS)).toMatchObject({
      method: 'unpaired',
      inputs: [{ path: 'ruleset.actions.1.do.1.if' }],
      cells: [{ win: { moved: true }, example: { old: { outcome: 'win' }, new: { outcome: 'loss' } } }],
    });
  });
});

describe('a diff of results', () => {
  it('finds a real move, against a sampled result, an exact one or a scenario', async () => {
    const study = await scenario(`${BRAWL}duels: 20000`);
    const next = study.with({ 'fighters.guard.hp': 24 });
    const old = await run(study, OPTIONS);
    for (const other of [await run(next, OPTIONS), await run(next, EXACT), next]) {
      expect(await diff(old, other, OPTIONS)).toMatchObject({
        method: 'unpaired',
        changed: true,
        inputs: [{ path: 'fighters.guard.hp', old: 20, new: 24 }],
      });
    }
    const level = await diff(old, await run(study, EXACT), OPTIONS);
    expect(terminalSummary(level, 200)).toMatch(/Nothing moved by more than chance in 1 cell. No win rate can have/);
  });

  it('raises few false alarms across many cells and seeds', async () => {
    const study = await tosses('duels: 500\nvary: { fighters.caller.odds: [0.002, 0.1, 0.3, 0.5, 0.7, 0.9, 0.998] }');
    const results = [];
    for (const seed of seeds(101)) results.push(await run(study.with({ seed }), OPTIONS));
    let alarms = 0;
    for (const [at, next] of results.slice(1).entries()) alarms += +(await diff(results[at], next, OPTIONS)).changed;
    expect(alarms).toBeLessThanOrEqual(2);
  });

  it('does not take runs with one seed to be independent', async () => {
    const old = await run(await tosses('duels: 10000'), OPTIONS);
    const reachOf = async (seed: number) => (await diff(old, { ...old, seed }, OPTIONS)).cells[0].win.change?.high ?? 0;
    expect((await reachOf(1)) / (await reachOf(2))).toBeCloseTo(Math.SQRT2, 2);
  });
});
