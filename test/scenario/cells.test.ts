import { describe, expect, it } from 'vitest';
import { project } from '../support/cli.ts';
import { at, duel, parse, refusal } from './support.ts';

const sides = ({ a, b }: { a: readonly { name: string }[]; b: readonly { name: string }[] }) =>
  [a, b].map((party) => party.map(({ name }) => name).join('+')).join(' v ');

describe('a scenario', () => {
  it('has a default for all but its ruleset, fighters and matchups', async () => {
    const { title, seed, duels, precision, maxRounds, fighters } = await parse(duel());
    expect([title, seed, duels, precision, maxRounds]).toEqual(['duel', 1, 100_000, undefined, 1000]);
    expect(fighters.knight).toMatchObject({ strength: 6, hp: 12, weapon: 'sword', armor: 'none' });
  });

  it.each(['d6', 'argo', 'arg', 'armada', 'fangs'])('takes {} as a fighter of %s', async (name) => {
    const { ruleset, cells } = await parse(duel('{}', '', name));
    expect([ruleset.name, cells[0].a[0].sheet]).toEqual([name, ruleset.sheet.parse()]);
  });

  it('reads the title, the seed, the duels and the rounds', async () => {
    const { title, seed, duels, cells } = await parse(duel('{}', 'title: Why?\nseed: 7\nduels: 50\nmax_rounds: 9'));
    expect([title, seed, duels, cells[0].maxRounds]).toEqual(['Why?', 7, 50, 9]);
  });

  it('merges rules deeply, and gives a new entry neutral defaults', async () => {
    const { rules } = await parse(duel('{}', 'rules: { weapons: { axe: { damage: 9 }, whip: { speed: 2 } } }'));
    expect(at(rules, 'weapons')).toMatchObject({
      axe: { damage: 9, speed: 2 },
      knife: { damage: 2 },
      whip: { kind: 'melee', damage: 0, speed: 2 },
    });
  });

  it('merges like deeply, through a chain, with none emptying a slot', async () => {
    const { fighters } = await parse(`ruleset: argo
fighters:
  page: { like: squire, skills: { shield: 3 }, armor: none }
  squire: { like: knight, strength: 9 }
  knight: { strength: 14, dexterity: 12, armor: plate, skills: { swords: 2, shield: 1 } }
  peasant: { like: none }
matchups: round-robin`);
    expect(fighters.page).toMatchObject({
      strength: 9,
      dexterity: 12,
      armor: 'none',
      skills: { swords: 2, shield: 3 },
    });
    expect(fighters.peasant).toMatchObject({ strength: 10 });
  });

  it("works a derived default out from the heir's own stats", async () => {
    const { fighters } = await parse(duel('{ like: goblin, strength: 10 }'));
    expect([at(fighters, 'knight.hp'), at(fighters, 'goblin.hp')]).toEqual([16, 12]);
  });
});

describe('matchups', () => {
  const cast = 'ruleset: d6\nfighters: { z: {}, 10: {}, 2: {} }\n';

  it('make every pair once for a round-robin, in listed order, with mirrors', async () => {
    const { cells } = await parse(`${cast}matchups: round-robin`);
    expect(cells.map(sides)).toEqual(['z v z', 'z v 10', 'z v 2', '10 v 10', '10 v 2', '2 v 2']);
  });

  it('take parties as lists, counts or both', async () => {
    const { cells } = await parse(`${cast}matchups: [{ a: [z, 10], b: { 2: 3 } }, { a: [z, { 2: 2 }], b: z }]`);
    expect(cells.map(sides)).toEqual(['z+10 v 2+2+2', 'z+2+2 v z']);
  });
});

describe('vary', () => {
  const axes = `  - { a: goblin, b: goblin }
vary:
  fighters.goblin.weapon: [axe, knife]
  build:
    tough: { fighters.goblin.hp: 30, rules.body_soak: 3 }
    plain: {}
`;

  it('goes matchup by matchup, then by axis, the last fastest', async () => {
    const { cells } = await parse(duel('{}', axes));
    const points = ['axe tough', 'axe plain', 'knife tough', 'knife plain'];
    expect(cells.map((cell) => `${cell.a[0].name} ${Object.values(cell.at).join(' ')}`)).toEqual(
      ['knight', 'goblin'].flatMap((name) => points.map((point) => `${name} ${point}`)),
    );
    expect(cells.slice(0, 2).map((cell) => [at(cell, 'b.0.sheet.hp'), at(cell, 'rules.body_soak')])).toEqual([
      [30, 3],
      [12, 2],
    ]);
  });

  it('is applied before like, so that it reaches an heir who has no value of his own', async () => {
    const { cells } = await parse(duel('{ like: goblin, hp: 5 }', axes));
    expect(cells[0].a[0].sheet).toMatchObject({ weapon: 'axe', hp: 5 });
  });

  it.each([
    ['{ from: 0.1, to: 0.4, step: 0.1 }', [0.1, 0.2, 0.3, 0.4]],
    ['{ from: 1, to: 0.5, step: 0.25 }', [1, 0.75, 0.5]],
    ['{ from: 0.5, to: 1, step: 0.2 }', [0.5, 0.7, 0.9]],
    ['{ from: 50%, to: 60%, step: 5% }', [0.5, 0.55, 0.6]],
    ['[1, 2]', [1, 2]],
  ])('spreads %s', async (range, values) => {
    const { cells } = await parse(duel('{}', `vary:\n  rules.weapons.sword.multiplier: ${range}`, 'arg'));
    expect(cells.map((cell) => at(cell, 'rules.weapons.sword.multiplier'))).toEqual(values);
  });

  it('reaches an item of a list, counting from 1, and the number of rounds', async () => {
    const rest = 'vary:\n  fighters.knight.cards.2: [dodge]\n  max_rounds: [5]';
    const [cell] = (await parse(duel('{ cards: [lunge, strike] }', rest, 'armada'))).cells;
    expect([at(cell, 'a.0.sheet.cards'), cell.maxRounds]).toEqual([['lunge', 'dodge'], 5]);
  });

  it('gives each cell its twin at the baseline', async () => {
    const twins = async (baseline: string) => (await parse(duel('{}', axes + baseline))).cells.map(({ twin }) => twin);
    expect(await twins('baseline: { fighters.goblin.weapon: Knife }')).toEqual([2, 3, 2, 3, 6, 7, 6, 7]);
    expect(await twins('baseline: { a: goblin, build: plain }')).toEqual([5, 5, 7, 7, 5, 5, 7, 7]);
  });

  it('finds the cells of each expectation', async () => {
    const text = `${axes}expect:
  - { measure: win, between: [45%, 55%], where: { a: goblin, fighters.goblin.weapon: knife } }
  - { measure: rounds, at_most: 12, where: { build: [plain, tough], a: knight } }
  - { measure: draw, at_least: 0.1 }`;
    expect((await parse(duel('{}', text))).expect).toMatchObject([
      { measure: 'win', atLeast: 0.45, atMost: 0.55, cells: [6, 7] },
      { measure: 'rounds', atMost: 12, cells: [0, 1, 2, 3] },
      { measure: 'draw', atLeast: 0.1, cells: [0, 1, 2, 3, 4, 5, 6, 7] },
    ]);
  });

  it('leaves tune its defaults, and the value that it starts from', async () => {
    const { tune } = await parse(duel('{}', 'tune: { adjust: { fighters.knight.hp: { from: 13, to: 11 } } }'));
    const adjust = [{ path: 'fighters.knight.hp', original: 12, values: [11, 12, 13] }];
    expect(tune).toMatchObject({ target: 0.5, tolerance: 0.01, adjust });
  });
});

describe('a setting', () => {
  it('is applied before like, and the later one wins', async () => {
    const scenario = await parse(duel('{ like: goblin }'), { settings: { 'fighters.goblin.hp': 3 } });
    expect(at(scenario.fighters, 'knight.hp')).toBe(3);
    expect(
      at(scenario.with({ 'fighters.goblin': { hp: 4 } }).with({ 'fighters.goblin.hp': 5 }).fighters, 'knight.hp'),
    ).toBe(5);
  });

  it("of duels or precision replaces the file's other one", async () => {
    const sampling = async (rest: string, settings = {}) => {
      const { duels, precision } = await parse(duel('{}', rest), { settings });
      return [duels, precision];
    };
    expect(await sampling('duels: 50\nprecision: 1%')).toEqual([50, 0.01]);
    expect(await sampling('precision: 1%', { duels: 50 })).toEqual([50, undefined]);
    expect(await sampling('duels: 50', { precision: '1%' })).toEqual([4e9, 0.01]);
  });

  it('replaces or removes an axis', async () => {
    const text = duel('{}', 'vary: { fighters.knight.hp: [1, 2] }');
    const count = async (value: number[] | null) =>
      (await parse(text, { settings: { 'vary.fighters.knight.hp': value } })).cells.length;
    expect([await count([3, 4, 5]), await count(null)]).toEqual([3, 1]);
    expect(await refusal(text, { settings: { 'fighters.knight.hp': 3 } })).toContain('sets it in every cell');
  });

  it('gives, as --set, the result of the same value in the file', async () => {
    const { tiltyard } = project({ 'plain.yaml': duel(), 'armored.yaml': duel('{ armor: plate }', 'seed: 5') });
    const cells = async (...words: string[]) =>
      JSON.parse((await tiltyard('run', '--json', '--duels', '2,000', ...words)).stdout).cells;
    const set = await cells('plain.yaml', '--set', 'fighters.knight.armor=Plate', '--seed', '5');
    expect(set).toEqual(await cells('armored.yaml'));
    expect([set[0].duels, set[0].win.low > 0.6]).toEqual([2000, true]);
  });
});
