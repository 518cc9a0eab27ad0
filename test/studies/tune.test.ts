import { describe, expect, it } from 'vitest';
import { chartsOf } from '../../reports/charts/charts-of.ts';
import { terminalSummary } from '../../reports/summary.ts';
import { generatorFor } from '../../sim/dice/stream.ts';
import type { Job, Progress } from '../../sim/pool/runner.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import { run } from '../../sim/studies/run.ts';
import { parseResult } from '../../sim/studies/stored/parse-result.ts';
import { resultJson } from '../../sim/studies/stored/result-json.ts';
import { tune } from '../../sim/studies/tune/tune.ts';
import { valueAt } from '../../sim/text/values.ts';
import { BRAWL, choppy, counting, EXACT, OPTIONS, scenario, seeds, tosses } from './support.ts';
import { tilt, tourney } from './tourney.ts';

const ASH = 'rules.lances.ash.weight';
const weighing = (from: number, to: number, step = 0.01, more = '') =>
  `duels: 20000\ntune: { ${more} adjust: { ${ASH}: { from: ${from}, to: ${to}, step: ${step} } } }`;
const words = (text: string) => text.replace(/\s+/g, ' ');

describe.each([
  ['sampled', OPTIONS],
  ['exact', EXACT],
])('tuning one number, %s', (_, options) => {
  it('takes the end of the best plateau that is nearest the original', async () => {
    const fromAbove = await tune(await tilt(weighing(0.3, 1.2), '', 'skill: 6'), options);
    expect(fromAbove).toMatchObject({ reached: true, too_close: false, values: { [ASH]: 0.69 } });
    expect(fromAbove.numbers[0]).toMatchObject({ original: 1, as_good: { from: 0.6, to: 0.69 } });
    const fromBelow = await tune(await tilt(weighing(1, 1.9), '', 'skill: 14'), options);
    expect(fromBelow.values).toEqual({ [ASH]: 1.4 });
    expect(fromBelow.cells[0].before.value).toBeCloseTo(0.42, 1);
  });

  it('tells the values that are on target from those that are as good', async () => {
    const { numbers } = await tune(await tilt(weighing(0.5, 1.5, 0.05, 'tolerance: 5%,')), options);
    expect(numbers[0]).toMatchObject({ value: 1, as_good: { from: 1, to: 1.05 }, on_target: { from: 0.8, to: 1.25 } });
  });

  it('says so when the range is too short, and gives the nearest', async () => {
    const result = await tune(await tilt(weighing(0.5, 1.2, 0.1), '', 'skill: 20'), options);
    expect(result).toMatchObject({ reached: false, too_close: false, values: { [ASH]: 1.2 } });
    expect(result.numbers[0].on_target).toBeNull();
    expect(words(terminalSummary(result))).toMatch(/Not reached: nothing that is allowed.*end of its range, at 1.2/);
  });

  it('says so when the win rate jumps over the target', async () => {
    const result = await tune(await tilt(weighing(0.5, 1.5, 0.5), '', 'skill: 12'), options);
    expect(result).toMatchObject({ reached: false, values: { [ASH]: 1 } });
    expect(words(terminalSummary(result))).toMatch(/jumps over the target.* at 1, and .* at 1.5/);
  });

  it('finds the very edge of a plateau among thousands of values', async () => {
    const result = await tune(await tilt(weighing(0.1, 2, 0.001), '', 'skill: 6'), options);
    expect(result.numbers[0]).toMatchObject({ value: 0.699, as_good: { from: 0.6, to: 0.699 } });
    expect(result.search.tried).toBeLessThan(250);
  });
});

describe('tuning against brute force', () => {
  it('agrees with solving every pair of values of a small brawl', async () => {
    const small = BRAWL.replace('hp: 20', 'hp: 5').replace('hp: 22', 'hp: 6');
    const ranges = '{ fighters.guard.to_hit: { from: 2, to: 9 }, fighters.raider.hp: { from: 3, to: 8 } }';
    const { cells } = await run(await scenario(`${small}vary: ${ranges}`), EXACT);
    for (const target of [0.4, 0.5, 0.65]) {
      const [best] = cells.toSorted((x, y) => Math.abs(x.win.value - target) - Math.abs(y.win.value - target));
      const result = await tune(await scenario(`${small}tune: { target: ${target}, adjust: ${ranges} }`), EXACT);
      expect(result.values).toEqual(best.at);
      expect(result.cells[0].win).toEqual(best.win);
      expect(result.search).toMatchObject({ exhaustive: true, tried: 48 });
    }
  });

  const LANCES = ['ash', 'oak', 'elm'];
  const WEIGHTS = Array.from({ length: 16 }, (_, at) => (5 + at) / 10);
  const table = (skills: number[], more = '') =>
    tourney(`fighters: { ${LANCES.map((lance, at) => `${lance}: { lance: ${lance}, skill: ${skills[at]} }`)} }
matchups: round-robin
duels: 16000
${more}
tune:
  tolerance: 2%
  adjust: { ${LANCES.map((lance) => `rules.lances.${lance}.weight: [${WEIGHTS}]`)} }`);
  const gapOf = (skills: number[], weights: number[]) => {
    const powers = skills.map((skill, at) => Math.floor(skill * weights[at] + 1e-9));
    return Math.max(...powers) - Math.min(...powers);
  };

  it.each(seeds(4))('finds the best of 4,096 weapon tables by trying a few (roster %i)', async (seed) => {
    const generator = generatorFor(seed);
    const skills = LANCES.map(() => 12 + ((generator.next() >>> 0) % 30));
    const all = WEIGHTS.flatMap((x) => WEIGHTS.flatMap((y) => WEIGHTS.map((z) => gapOf(skills, [x, y, z]))));
    const result = await tune(await table(skills), seed % 2 ? EXACT : OPTIONS);
    expect(gapOf(skills, Object.values(result.values))).toBe(Math.min(...all));
    expect(result.search.exhaustive).toBe(false);
    expect(result.search.tried).toBeLessThan(400);
  });

  it('changes the numbers least when many ways meet the target', async () => {
    const adjust = `{ rules.home_edge: { from: -20, to: 20 }, fighters.red.skill: { from: 0, to: 100 },
      fighters.blue.skill: { from: 0, to: 40 } }`;
    const { values } = await tune(await tilt(`tune: { target: 75%, adjust: ${adjust} }`), EXACT);
    expect(Object.values(values)).toEqual([1, 22, 10]);
  });

  it('plays no cell twice with the same lances, and mirror matches only to check', async () => {
    const fights: string[] = [];
    const play = (job: Job) => {
      for (const { setup } of job.tasks) {
        const names = [setup.a[0].name, setup.b[0].name];
        fights.push(`${names}: ${names.map((name) => valueAt(setup.rules, ['lances', name, 'weight']))}`);
      }
      return OPTIONS.runner.play(job);
    };
    await tune(await table([14, 20, 31]), { ...EXACT, runner: { ...OPTIONS.runner, play } });
    // Each of the six cells is solved again at the end, before and after.
    const searched = fights.slice(0, -12);
    expect(new Set(searched).size).toBe(searched.length);
    expect(searched.filter((fight) => fight.startsWith('ash,ash'))).toHaveLength(1);
  });

  it('gives the same bytes however the work is cut', async () => {
    const study = await table([14, 20, 31]);
    expect(resultJson(await tune(study, choppy(8, 3001)))).toBe(resultJson(await tune(study, OPTIONS)));
  });
});

describe('tune', () => {
  it("evens ARG's mace with its sword on the plateau that rounding makes", async () => {
    const text = `ruleset: arg
rules: { initiative: side-roll, active_defense: false }
fighters:
  mace: { attack: 8, dodge: 4, max_wounds: 14, armor: piece_metal, weapon: mace }
  sword: { like: mace, weapon: sword }
matchups: [{ a: mace, b: sword }]
tune: { adjust: { rules.weapons.mace.multiplier: { from: 0.48, to: 0.56, step: 0.01 } } }`;
    const { numbers, cells } = await tune(await parseScenario({ file: 'mace.yaml', text }), EXACT);
    expect(numbers[0]).toMatchObject({ original: 0.66, value: 0.53, as_good: { from: 0.5, to: 0.53 } });
    expect(numbers[0].probes[1].wins[0].value).toBeCloseTo(0.406, 3);
    expect(cells[0].win.value).toBeCloseTo(0.509, 3);
  });

  it('confirms on fresh duels, which run can play again', async () => {
    const study = await tilt(weighing(0.5, 1.5, 0.1, 'tolerance: 5%,'), '', 'skill: 12');
    const { cells, values, fresh_seed } = await tune(study, OPTIONS);
    const winOn = async (seed: number) => (await run(study.with({ ...values, seed }), OPTIONS)).cells[0].win;
    expect(cells[0].win).toEqual(await winOn(fresh_seed));
    expect(cells[0].win).not.toEqual(await winOn(study.seed));
  });

  it('plays on at the edge of the tolerance, and owns up if that does not settle it', async () => {
    const edge = 'duels: 5000\ntune: { tolerance: 2%, adjust: { fighters.caller.odds: [0.52] } }';
    const results = await Promise.all(
      seeds(3).map(async (seed) => tune(await tosses(`${edge}\nseed: ${seed}`), OPTIONS)),
    );
    const result = results.find(({ too_close }) => too_close) ?? results[0];
    expect(result).toMatchObject({ too_close: true, cells: [{ duels: 80_000, too_close: true }] });
    expect(terminalSummary(result)).toContain('Too close to call');
  });

  it('gives most values few duels', async () => {
    const { counts, options } = counting();
    await tune(await tosses('tune: { adjust: { fighters.caller.odds: { from: 0, to: 1, step: 0.01 } } }'), options);
    expect(counts.plain).toBeLessThan((101 * 100_000) / 5);
  });

  it('tunes the cells that it can when another is out of reach', async () => {
    const result = await tune(
      await tourney(`fighters: { red: { skill: 4 }, blue: {}, giant: { skill: 30 } }
matchups: [{ a: red, b: blue }, { a: giant, b: blue }]
tune: { adjust: { fighters.red.skill: { from: 1, to: 20 } } }`),
      EXACT,
    );
    expect(result).toMatchObject({ reached: false, values: { 'fighters.red.skill': 10 } });
    expect(result.cells).toMatchObject([{ reached: true }, { reached: false, fixed: true }]);
    expect(words(terminalSummary(result))).toContain('No number under "adjust" bears on giant vs blue');
  });

  it('follows a number through like', async () => {
    const { values } = await tune(
      await tourney(`fighters: { model: { skill: 4 }, red: { like: model }, blue: {} }
matchups: [{ a: red, b: blue }]
tune: { adjust: { fighters.model.skill: { from: 1, to: 20 } } }`),
      EXACT,
    );
    expect(values).toEqual({ 'fighters.model.skill': 10 });
  });

  it('takes mirror matches back into the search if the answer upsets them', async () => {
    const { values } = await tune(
      await tourney(`fighters: { red: {}, blue: { skill: 14 } }
matchups: round-robin
tune: { adjust: { rules.home_edge: { from: 0, to: 10 } } }`),
      EXACT,
    );
    expect(values).toEqual({ 'rules.home_edge': 4 });
  });

  it('passes over values that the ruleset refuses', async () => {
    const ranking = (ranks: string) => tilt(`tune: { adjust: { fighters.red.rank: [${ranks}] } }`, '', 'skill: 20');
    const result = await tune(await ranking('1, 2, 3'), EXACT);
    expect(result).toMatchObject({ values: { 'fighters.red.rank': 2 }, search: { tried: 2, refused: 1 } });
    await expect(tune(await ranking('3, 4'), EXACT)).rejects.toThrow(/refuses all the values/);
  });

  it('answers for a stalemate', async () => {
    const stalled = 'rules: { pace: 0 }\nmax_rounds: 5\ntune: { adjust: { fighters.caller.odds: [0.1, 0.5, 0.9] } }';
    const result = await tune(await tosses(stalled), OPTIONS);
    expect(result).toMatchObject({ reached: false, values: { 'fighters.caller.odds': 0.5 } });
    expect(words(terminalSummary(result))).toContain('makes no difference');
  });

  it('says what to add to a scenario with no tune', async () => {
    await expect(tune(await tilt(), OPTIONS)).rejects.toThrow(/study.yaml {2}There is no "tune"/);
  });

  it('reports progress that only rises, and stops when told', async () => {
    const study = await tilt(weighing(0.5, 1.5, 0.1));
    const seen: Progress[] = [];
    await tune(study, { ...OPTIONS, onProgress: (progress) => seen.push(progress) });
    expect(seen.map(({ done }) => done)).toEqual(seen.map(({ done }) => done).sort((x, y) => x - y));
    expect(seen.at(-1)?.done).toBe(seen.at(-1)?.total);
    const stop = new AbortController();
    const onProgress = ({ done }: Progress) => done > 0 && stop.abort(new Error('Enough.'));
    await expect(tune(study, { ...OPTIONS, signal: stop.signal, onProgress })).rejects.toThrow('Enough.');
  });

  it('draws a stored result as it drew the fresh one', async () => {
    const text = `ruleset: d6
fighters: { knight: {}, goblin: { hp: 9 } }
matchups: [{ a: knight, b: goblin }]
duels: 2000
tune: { adjust: { fighters.goblin.hp: { from: 5, to: 15 } } }`;
    const result = await tune(await parseScenario({ file: 'd6.yaml', text }), OPTIONS);
    const stored = parseResult('result.json', resultJson(result)) as typeof result;
    expect(chartsOf(stored).map(({ id }) => id)).toEqual(['number-1', 'tuned']);
    expect(chartsOf(stored).map((chart) => chart.spec())).toEqual(chartsOf(result).map((chart) => chart.spec()));
  });
});
