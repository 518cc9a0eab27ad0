import { describe, expect, it } from 'vitest';
import { chartsOf } from '../../reports/index.ts';
import { generatorFor } from '../../sim/dice/stream.ts';
import { endingOf } from '../../sim/duel/outcome.ts';
import { parseScenario } from '../../sim/scenario/parse.ts';
import type { Scenario } from '../../sim/scenario/scenario.ts';
import { buildResult } from '../../sim/studies/build-result.ts';
import { counterCycle } from '../../sim/studies/findings/cycles.ts';
import { equilibriumOf, floorOf } from '../../sim/studies/findings/equilibrium.ts';
import type { Result } from '../../sim/studies/result.ts';
import { run } from '../../sim/studies/run.ts';
import { EXACT, OPTIONS, scenario, seeds, tosses } from './support.ts';

const METHODS = [
  ['sampled', OPTIONS],
  ['exact', EXACT],
] as const;

const play = async (game: object, study: object, options = OPTIONS) =>
  run(
    await parseScenario({
      file: 'study.yaml',
      text: JSON.stringify({ ruleset: './game.yaml', duels: 4000, ...study }),
      attachments: {
        './game.yaml': JSON.stringify({ name: 'game', tracks: ['hp'], out_when: 'self.hp <= 0', ...game }),
      },
    }),
    options,
  );

/** One toss decides, with side a's chance in 100 read from a table of its pick against side b's. */
function tableGame(odds: Record<string, number[]>) {
  const picks = Object.keys(odds);
  const rows = picks.map((pick) => [pick, Object.fromEntries(picks.map((other, at) => [other, odds[pick][at]]))]);
  return {
    rules: { odds: Object.fromEntries(rows) },
    sheet: { hp: 1, title: 0, pick: { one_of: picks } },
    order: 'exchange',
    actions: [
      { name: 'toss', do: ['won = d100 <= rules.odds[self.pick][foe.pick]', 'foe.hp -= won', 'self.hp -= not won'] },
    ],
  };
}

const roundRobin = (odds: Record<string, number[]>, options = OPTIONS, more = {}) =>
  play(
    tableGame(odds),
    {
      fighters: Object.fromEntries(Object.keys(odds).map((pick) => [pick, { pick }])),
      matchups: 'round-robin',
      ...more,
    },
    options,
  );

/** Fighters with different titles are not the same fighter, so each has a ranking of his own. */
const grid = (odds: Record<string, number[]>, options = OPTIONS, title = 1) =>
  play(
    tableGame(odds),
    {
      fighters: { ann: {}, bob: { title } },
      matchups: [{ a: 'ann', b: 'bob' }],
      vary: { 'fighters.ann.pick': Object.keys(odds), 'fighters.bob.pick': Object.keys(odds) },
    },
    options,
  );

const said = ({ findings }: Result, kind: string) =>
  findings.flatMap((one) => (one.kind === kind ? one.text : [])).join('\n');
const kinds = ({ findings }: Result) => findings.map(({ kind }) => kind).filter((kind) => kind !== 'comebacks');
const mixOf = ({ rosters }: Result, at = 0) =>
  Object.fromEntries(rosters[at].ranking.map((one) => [one.option, one.equilibrium]));
const known = (rows: number[][]) => rows.map((row) => row.map((value) => ({ value, low: value, high: value })));

const HANDS = { rock: [50, 20, 80], paper: [80, 50, 20], scissors: [20, 80, 50] };
const LADDER = { club: [50, 40, 20], sword: [60, 50, 35], lance: [80, 65, 50] };
const EQUALS = Object.fromEntries(seeds(8).map((at) => [`twin${at}`, Array(8).fill(50)]));

describe.each(METHODS)('%s findings', (method, options) => {
  const near = (value: number) => expect.closeTo(value, method === 'exact' ? 5 : 1);

  it('find the cycle and the even mix of rock, paper, scissors, as a round-robin or a grid', async () => {
    for (const result of [await roundRobin(HANDS, options), await grid(HANDS, options, 0)]) {
      expect(kinds(result)).toEqual(['cycle', 'mix']);
      expect(said(result, 'cycle')).toContain('rock beats scissors, scissors beats paper and paper beats rock');
      expect(mixOf(result)).toEqual({ rock: near(1 / 3), paper: near(1 / 3), scissors: near(1 / 3) });
      expect(chartsOf(result).map(({ id }) => id)).toEqual(expect.arrayContaining(['ranking', 'mix']));
    }
  });

  it('weigh an uneven cycle, and leave out what it dominates', async () => {
    const odds = {
      rock: [50, 40, 80, 70],
      paper: [60, 50, 30, 80],
      scissors: [20, 70, 50, 90],
      twig: [30, 20, 10, 50],
    };
    const result = await roundRobin(odds, options);
    expect(mixOf(result)).toEqual({ rock: near(2 / 6), paper: near(3 / 6), scissors: near(1 / 6), twig: 0 });
    expect(said(result, 'dominated')).toMatch(/^twig is dominated: \w+ does better against every opponent/);
  });

  it('rank a ladder, and name its dominant and dominated options', async () => {
    const result = await roundRobin(LADDER, options);
    expect(kinds(result)).toEqual(['dominant', 'ranking', 'dominated']);
    expect(result.rosters[0].ranking).toMatchObject([
      { option: 'lance', score: { value: near(0.725) }, equilibrium: 1 },
      { option: 'sword', score: { value: near(0.475) }, equilibrium: 0 },
      { option: 'club', score: { value: near(0.3) }, equilibrium: 0 },
    ]);
    expect(said(result, 'dominant')).toMatch(/^lance is dominant: .* even against sword\.$/);
    expect(said(result, 'dominated')).toBe('club and sword are dominated: lance does better against every opponent.');
  });

  it('say nothing of a roster of equals, and favor none of them', async () => {
    const result = await roundRobin(EQUALS, options);
    expect(kinds(result)).toEqual([]);
    expect(Object.values(mixOf(result))).toEqual(Array(8).fill(0.125));
  });

  it('blame the seat, and not the fighters, when side a always has the edge', async () => {
    const result = await roundRobin({ x: [65, 65, 65], y: [65, 65, 65], z: [65, 65, 65] }, options);
    expect(kinds(result)).toEqual(['seat']);
    expect(said(result, 'seat')).toContain('flatters those listed first');
  });

  it('give each side its own dominant pick in a grid', async () => {
    const result = await grid({ bold: [30, 45], wary: [40, 70] }, options);
    expect(said(result, 'dominant')).toMatch(/For ann, wary is dominant.*\nFor bob, bold is dominant/);
    expect(said(result, 'equilibrium')).toMatch(
      /^At equilibrium ann picks wary and bob picks bold, and ann scores (39|4[01])/,
    );
    expect(result.rosters.map(({ title }) => title)).toEqual(["ann's pick", "bob's pick"]);
  });

  it('give each side its own mix in a guessing game', async () => {
    const result = await grid({ high: [80, 20], low: [40, 60] }, options);
    expect(kinds(result)).toEqual(['cycle', 'mix', 'mix']);
    expect([mixOf(result, 0), mixOf(result, 1)]).toEqual([
      { high: near(0.25), low: near(0.75) },
      { high: near(0.5), low: near(0.5) },
    ]);
  });

  it('tell the settings of a round-robin together', async () => {
    const result = await roundRobin(LADDER, options, { vary: { 'rules.odds.sword.lance': [30, 35, 70] } });
    expect(result.rosters).toHaveLength(3);
    expect(said(result, 'dominant')).toMatch(
      /^In 2 of 3 settings, .* lance is dominant.*\nWith odds.sword.lance = 70, sword is/,
    );
  });

  const FENCING = { sheet: { hp: 1, skill: 50 }, actions: [{ name: 'thrust', do: ['foe.hp -= d100 <= self.skill'] }] };
  const PAIR = { fighters: { ann: {}, bob: {} }, matchups: [{ a: 'ann', b: 'bob' }] };

  it('measure the edge of striking first: two wins in three at even odds', async () => {
    const result = await play(FENCING, PAIR, options);
    const [edge] = result.findings.find(({ kind }) => kind === 'first_strike')?.figures ?? [];
    expect(edge.value).toBeCloseTo(1 / 3, 1);
    expect(said(result, 'first_strike')).toMatch(/ann wins 6\d.* with the first blow and 3\d.* without/);
    expect(chartsOf(result).map(({ id }) => id)).toContain('first-strike');
  });

  it('count comebacks: one winner in four, in a race to two', async () => {
    const race = { ...tableGame({ any: [50] }), sheet: { hp: 2, pick: { one_of: ['any'] } } };
    const actions = [{ name: 'toss', do: ['won = d2 == 1', 'foe.hp -= won', 'self.hp -= not won'] }];
    const result = await play({ ...race, actions }, PAIR, options);
    expect(result.findings.find(({ kind }) => kind === 'comebacks')?.figures?.[0].value).toBeCloseTo(0.25, 1);
    expect(said(result, 'first_strike')).toBe('');
  });

  it('name an action that never fires and an attack that never lands', async () => {
    const actions = [{ name: 'flee', when: 'self.hp > 1', do: ['self.hp -= 1'] }, ...FENCING.actions];
    const result = await play({ ...FENCING, actions }, { ...PAIR, fighters: { ann: {}, bob: { skill: 0 } } }, options);
    expect(said(result, 'never_fires')).toContain('no uses of "flee"');
    expect(said(result, 'never_lands')).toContain('bob gets no hits with "thrust"');
    expect(kinds(await play(FENCING, PAIR, options)).join()).not.toContain('never');
  });

  it('tell duels that drag on from a stalemate', async () => {
    const result = await run(await tosses('max_rounds: 2\nduels: 4000\nvary: { rules.pace: [0, 0.5, 1] }'), options);
    expect(said(result, 'stalemate')).toMatch(/^Nobody can win in cell 1 \(pace = 0\)/);
    expect(said(result, 'unfinished')).toMatch(/^Duels drag on in cell 2 \(pace = 0.5\): 2[3-6].* after 2 rounds/);
  });

  it('say where the lead changes hands, and what the baseline shows', async () => {
    const text =
      'duels: 4000\nvary: { fighters.caller.odds: [0.3, 0.4, 0.6] }\nbaseline: { fighters.caller.odds: 0.4 }';
    const result = await run(await tosses(text), options);
    expect(said(result, 'crossing')).toBe('The lead changes hands as caller.odds goes from 0.4 to 0.6.');
    expect(said(result, 'change')).toMatch(
      /caller gains (18|19|20|21)\.\d points in cell 3 .* loses (8|9|10|11)\.\d points in cell 1/,
    );
    expect(said(result, 'noise')).toBe('');
  });
});

describe('cells that differ only by luck', () => {
  /** Tallies of fair tosses that share no luck, with a first blow and a baseline that count for nothing. */
  function lucky(study: Scenario, seed: number) {
    const generator = generatorFor(seed);
    const heads = (tosses: number) => seeds(tosses).reduce((sum) => sum + ((generator.next() >>> 16) & 1), 0);
    const tallies = study.cells.map(({ twin }) => {
      const [first, second, gained] = [heads(100), heads(100), heads(60)];
      const firstStrike = {
        a: { duels: 100, won: first, lost: 100 - first },
        b: { duels: 100, won: 100 - second, lost: second },
      };
      const counts = [first + second, 200 - first - second];
      return {
        duels: 200,
        endings: counts.map((count, outcome) => ({ ending: endingOf(outcome, 1), count, firstDuel: outcome })),
        ...(twin !== undefined && { paired: { duels: 200, gained, lost: 60 - gained } }),
        detail: { duels: 200, curves: [], counters: {}, firstStrike },
      };
    });
    return buildResult(study, tallies, { preview: true });
  }

  const fighters = seeds(10).map((at) => `twin${at}: {}`);
  it.each([
    ['a round-robin', () => scenario(`ruleset: ./coin.ts\nfighters: { ${fighters} }\nmatchups: round-robin`)],
    [
      'a baseline',
      () => tosses(`vary: { fighters.caller.flaw: [${seeds(55)}] }\nbaseline: { fighters.caller.flaw: 1 }`),
    ],
  ])('seldom make a finding in %s, though nearly every run has a cell that looks uneven', async (_, open) => {
    const study = await open();
    const results = seeds(200).map((seed) => lucky(study, seed));
    const tempted = results.filter(({ cells }) => cells.some(({ win }) => win.low > 0.5 || win.high < 0.5));
    expect(tempted.length).toBeGreaterThan(150);
    expect(results.filter((result) => kinds(result).some((kind) => kind !== 'noise')).length).toBeLessThanOrEqual(6);
  });
});

describe('a large roster', () => {
  it('has a mix that no option beats', () => {
    const size = 150;
    const lead = (one: number, other: number) =>
      ((one * 7919 + other * other * 104_729 + one * other) % 997) / 997 - 0.5;
    const rows = seeds(size).map((row) =>
      seeds(size).map((column) => 0.5 + (lead(row, column) - lead(column, row)) / 2),
    );
    const mix = equilibriumOf(known(rows));
    expect(mix.filter((share) => share > 0).length).toBeGreaterThan(20);
    expect(floorOf(known(rows), mix)).toBeCloseTo(0.5, 5);
  });

  it('has its cycle found when no three make one', () => {
    const ring = [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => [0.5, 0.7, 0.5, 0.3][(column - row + 4) % 4]));
    expect(counterCycle(known(ring))).toEqual([0, 1, 2, 3]);
  });
});
