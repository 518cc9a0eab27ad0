import { describe, expect, it } from 'vitest';
import { chartsOf } from '../../reports/charts/charts-of.ts';
import { terminalSummary } from '../../reports/summary.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { run } from '../../sim/studies/run.ts';
import type { SensitivityResult, Step } from '../../sim/studies/sensitivity/result.ts';
import { sensitivity } from '../../sim/studies/sensitivity/sensitivity.ts';
import { parseResult } from '../../sim/studies/stored/parse-result.ts';
import { resultJson } from '../../sim/studies/stored/result-json.ts';
import { BRAWL, choppy, EXACT, OPTIONS, scenario, seeds, tosses } from './support.ts';
import { TOURNEY, tilt, tourney } from './tourney.ts';

const SMALL = BRAWL.replace('hp: 20', 'hp: 6').replace('hp: 22', 'hp: 7');
const stepOf = ({ steps }: SensitivityResult, path: string) => steps.find((step) => step.path === path) as Step;
const changesOf = ({ steps }: SensitivityResult) =>
  Object.fromEntries(steps.map(({ path, change }) => [path, Number(change.value.toFixed(9))]));
const d6 = (text: string) => parseScenario({ file: 'd6.yaml', text: `ruleset: d6\n${text}` });

describe('what a step is worth', () => {
  it('is the difference of two exact runs, for numbers and dice, largest first', async () => {
    const study = await scenario(SMALL);
    const winOf = async (settings = {}) => (await run(study.with(settings), EXACT)).cells[0].win.value;
    const [result, base] = [await sensitivity(study, EXACT), await winOf()];
    for (const { path, to, change } of result.steps)
      expect(change.value).toBeCloseTo((await winOf({ [path]: to })) - base, 9);
    expect(stepOf(result, 'fighters.raider.damage')).toMatchObject({ from: '2d6', to: '2d6+1', effect: 'real' });
    const sizes = result.steps.map(({ change }) => Math.abs(change.value));
    expect(sizes).toEqual(sizes.toSorted((x, y) => y - x));
  });

  it('has intervals that hold the exact answer 95% of the time, in one cell and over several', async () => {
    for (const vary of ['', 'vary: { fighters.raider.to_hit: [2, 4, 6] }']) {
      const study = await scenario(`${SMALL}duels: 1000\n${vary}`);
      const only = ['hp', 'guard.armor_class'];
      const truth = changesOf(await sensitivity(study, { ...EXACT, only }));
      const held = [];
      for (const seed of seeds(50)) {
        const { steps } = await sensitivity(study.with({ seed: seed * 10 }), { ...OPTIONS, only });
        held.push(...steps.map(({ path, change }) => change.low <= truth[path] && truth[path] <= change.high));
      }
      expect(held.filter(Boolean).length / held.length).toBeGreaterThan(0.86);
    }
  });

  it('is known far more closely than two separate runs would know it', async () => {
    const { steps, cells } = await sensitivity(await tilt('duels: 20000'), { ...OPTIONS, only: 'red.skill' });
    expect(steps[0].change.high - steps[0].change.low).toBeLessThan((cells[0].win.high - cells[0].win.low) / 2);
  });

  it('is called noise when it is too small to show, and none when no duel changes', async () => {
    const study = await tilt('duels: 200');
    const results = [];
    for (const seed of seeds(10)) {
      results.push(await sensitivity(study.with({ seed }), { ...OPTIONS, only: ['home_edge', 'unread'] }));
    }
    const faint = results.find((result) => stepOf(result, 'rules.home_edge').effect === 'noise') as SensitivityResult;
    expect(terminalSummary(faint)).toMatch(/Cannot be told from noise.*home_edge.\n.*winner of no duel: unread/);
  });

  it('is priced where the game has costs, for the side that pays', async () => {
    const study = await d6(
      'fighters: { knight: { strength: 3 }, goblin: { strength: 2 } }\nmatchups: [{ a: knight, b: { goblin: 2 } }]\nduels: 5000',
    );
    const result = await sensitivity(study, { ...OPTIONS, only: ['strength', 'hp'] });
    const [knight, goblin] = ['knight', 'goblin'].map((name) => stepOf(result, `fighters.${name}.strength`));
    expect([knight.cost, goblin.cost, result.cost_unit]).toEqual([300, 400, 'experience']);
    expect(knight.per_cost?.value).toBeCloseTo(knight.change.value / 300, 10);
    expect(goblin.per_cost?.value).toBeCloseTo(-goblin.change.value / 400, 10);
    expect(goblin.per_cost?.value).toBeGreaterThan(0);
    expect(stepOf(result, 'fighters.knight.hp').per_cost).toBeUndefined();
    const stored = parseResult('result.json', resultJson(result)) as SensitivityResult;
    expect(chartsOf(stored).map(({ id }) => id)).toEqual(['sensitivity', 'per-cost']);
  });
});

describe('whose step it is', () => {
  it.each([
    ['a foe who is like him', '{ red: {}, blue: { like: red } }', 'blue'],
    ['his mirror', '{ red: {} }', 'red'],
  ])("is a fighter's alone, and not %s too", async (_, fighters, foe) => {
    const study = await tourney(`fighters: ${fighters}\nmatchups: [{ a: red, b: ${foe} }]`);
    expect(changesOf(await sensitivity(study, { ...EXACT, only: 'red.skill' }))).toEqual({
      'fighters.red.skill': 0.02,
    });
  });

  it('counts for the owner in a round-robin, whichever side he is on', async () => {
    const study = await tourney('fighters: { x: {}, y: { lance: oak }, z: { lance: elm } }\nmatchups: round-robin');
    const result = await sensitivity(study, { ...EXACT, only: ['y.skill', 'oak', 'home_edge'] });
    expect(changesOf(result)).toEqual({
      'rules.lances.oak.weight': 0.2,
      'fighters.y.skill': 0.02,
      'rules.home_edge': 0.01,
    });
    expect(stepOf(result, 'rules.lances.oak.weight')).toMatchObject({
      side: 'owner',
      cells: [
        { cell: 2, change: { value: -0.2 }, reversed: true },
        { cell: 5, change: { value: 0.2 } },
      ],
    });
    expect(stepOf(result, 'rules.home_edge').side).toBe('a');
    expect(result.cells.map(({ cell }) => cell)).toEqual([2, 3, 4, 5]);
  });

  it('finds the owner of a row that no sheet names', async () => {
    const study = await d6(`fighters: { one: { weapon: sword }, two: { weapon: knife, off_hand: knife } }
matchups: round-robin
duels: 5000`);
    const { steps } = await sensitivity(study, { ...OPTIONS, only: 'light/light.main' });
    expect(steps).toMatchObject([{ side: 'owner', effect: 'real', cells: [{ cell: 2, reversed: true }] }]);
    expect(steps[0].change.value).toBeGreaterThan(0);
  });

  it('starts from the value that each cell has', async () => {
    const study = await tilt(
      'vary: { fighters.red.skill: [5, 10], heavy: { no: {}, yes: { rules.lances.ash.weight: 2 } } }',
    );
    const { steps } = await sensitivity(study, { ...EXACT, only: 'red.skill' });
    expect(steps[0].cells.map(({ change }) => change.value)).toEqual([0.02, 0.04, 0.02, 0.04]);
    expect([steps[0].change.value, steps[0].from, steps[0].by]).toEqual([0.03, undefined, 1]);
  });
});

describe('steps that cannot be taken', () => {
  it('go down from the top of a range or of a table', async () => {
    const capped = await sensitivity(await tosses('', '{ odds: 1 }'), { ...EXACT, only: 'caller.odds' });
    expect(capped.steps).toMatchObject([{ from: 1, to: 0.9, change: { value: -0.1 } }]);
    const ranked = await sensitivity(await tilt('', 'rank: 2'), { ...EXACT, only: 'red.rank' });
    expect(ranked.steps).toMatchObject([{ from: 2, to: 1, change: { value: -0.06 } }]);
  });

  it('are listed with their reason, and the rest go on', async () => {
    const result = await sensitivity(await tilt(), { ...EXACT, only: ['red.rank', 'red.skill'], steps: 2 });
    expect(changesOf(result)).toEqual({ 'fighters.red.skill': 0.04 });
    expect(result.skipped).toEqual([{ path: 'fighters.red.rank', reason: expect.stringContaining('3') }]);
  });

  it('include those that break a rule in some duel, however the work is cut', async () => {
    const study = await tosses('duels: 100000');
    const only = ['caller.flaw', 'caller.odds'];
    const result = await sensitivity(study, { ...OPTIONS, only });
    expect(stepOf(result, 'fighters.caller.flaw')).toMatchObject({ to: -1, effect: 'none' });
    expect(resultJson(await sensitivity(study, { ...choppy(3, 7001), only }))).toBe(resultJson(result));
  });

  it('are not blamed for a fault that was there before', async () => {
    await expect(sensitivity(await tosses('', '{ flaw: 7 }'), OPTIONS)).rejects.toThrow(/coin rolled away/);
  });
});

describe('the duels that it spends', () => {
  it('are none on an entry that nobody carries, and a tenth on a number that does nothing', async () => {
    const result = await sensitivity(await tilt('duels: 60000'), OPTIONS);
    expect(result.steps.filter(({ path }) => path.includes('elm'))).toEqual([]);
    expect(stepOf(result, 'rules.unread').cells).toMatchObject([{ duels: 6000 }]);
    expect(stepOf(result, 'fighters.red.skill').cells).toMatchObject([{ duels: 60_000 }]);
  });

  it('reach an entry that nobody carries if a formula names it', async () => {
    const game = TOURNEY.replace('rules.home_edge', 'rules.lances.elm.weight');
    const text = 'fighters: { red: {} }\nmatchups: [{ a: red, b: red }]';
    const result = await sensitivity(await tourney(text, {}, { './tourney.yaml': game }), { ...EXACT, only: 'elm' });
    expect(changesOf(result)).toEqual({ 'rules.lances.elm.weight': 0.01 });
  });

  it('are as many as precision needs', async () => {
    const { steps } = await sensitivity(await tilt('precision: 0.2%'), { ...OPTIONS, only: ['ash', 'home_edge'] });
    for (const { change } of steps) expect(change.high - change.value).toBeLessThanOrEqual(0.002);
    expect(steps[0].cells[0].duels).toBeGreaterThan(4 * steps[1].cells[0].duels);
  });

  it('end when a step breaks a stalemate', async () => {
    const study = await tosses('rules: { pace: 0 }\nmax_rounds: 50\nprecision: 0.3%');
    const { steps } = await sensitivity(study, { ...OPTIONS, only: ['pace', 'caller.odds'] });
    expect(steps.map(({ effect }) => effect)).toEqual(['real', 'none']);
    expect(steps[0].change.value).toBeCloseTo(0.5, 1);
  });

  it('go only to the cells asked for', async () => {
    const study = await tilt('vary: { fighters.blue.lance: [oak, elm] }');
    const result = await sensitivity(study, { ...EXACT, cells: 2, only: 'lances.*.weight' });
    expect(Object.keys(changesOf(result)).sort()).toEqual(['rules.lances.ash.weight', 'rules.lances.elm.weight']);
    await expect(sensitivity(study, { ...EXACT, cells: 3 })).rejects.toThrow('no cell 3. Choose from 1 to 2.');
    await expect(sensitivity(study, { ...EXACT, only: 'skil' })).rejects.toThrow('Did you mean "skill"?');
    await expect(sensitivity(study, { ...EXACT, steps: 0 })).rejects.toThrow('whole and not 0');
  });
});
