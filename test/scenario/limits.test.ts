import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Ruleset } from '../../sim/duel/ruleset.ts';
import { LIMITS } from '../../sim/limits.ts';
import { sample } from '../../sim/play/sample.ts';
import { d6 } from '../../sim/rulesets/d6/index.ts';
import { setupOf } from '../../sim/schema/resolve.ts';
import { withCommas } from '../../sim/text/numbers.ts';
import { project, ROOT } from '../support/cli.ts';
import { duel, type Extras, lines, parse, refusal } from './support.ts';

type Limit = keyof typeof LIMITS;
type Input = string | (Extras & { text: string });

const spelled = (limit: Limit) => (LIMITS[limit] < 1 ? `${Number(`${LIMITS[limit]}e2`)}%` : withCommas(LIMITS[limit]));
const refused = (input: Input) => (typeof input === 'string' ? refusal(input) : refusal(input.text, input));

const rest = (text: string) => duel('{}', text);
const table = (text: string, more = '') => ({
  text: rest(`rules: { weapons: w.csv }\n${more}`),
  attachments: { 'w.csv': text },
});
const weapons = (count: number) => `name,damage\n${lines(count, (index) => `weapon ${index},1\n`)}`;
const chain = (links: number) =>
  duel(`{ like: f1 }\n${lines(links - 1, (index) => `  f${index + 1}: { like: f${index + 2} }\n`)}  f${links}: {}`);
const game = (steps: string) => ({
  text: duel('{}', '', 'g.yaml'),
  attachments: {
    'g.yaml': `name: g\nsheet: { hp: 5 }\ntracks: [hp]\nout_when: self.hp <= 0\nactions:\n- name: hit\n  do: [${steps}]`,
  },
});
const repeat = (count: number, step: string) => `{ repeat: ${count}, do: [${step}] }`;

it('states every limit in docs/limits.md, at its value', () => {
  const rows = readFileSync(join(ROOT, 'docs/limits.md'), 'utf8').matchAll(/^\|.*\| +([\d,.%]+) \| `(\w+)` +\|$/gm);
  const stated = Object.fromEntries([...rows].map(([, value, name]) => [name, value]));
  expect(stated).toEqual(Object.fromEntries(Object.keys(LIMITS).map((name) => [name, spelled(name as Limit)])));
});

describe('a limit takes its own value and refuses one more:', () => {
  it.each<[Limit, (size: number) => Input]>([
    ['fileBytes', (size) => rest('#').padEnd(size, 'x')],
    ['tableColumns', (size) => table(`name,damage${',#'.repeat(size - 2)}\naxe,1${','.repeat(20_000)}`)],
    ['fighters', (size) => duel(`{}${lines(size - 2, (index) => `\n  f${index}:`)}`)],
    ['likeChain', chain],
    ['fightersASide', (size) => duel().replace('b: goblin', `b: [knight, { goblin: ${size - 1} }]`)],
    ['duelsACell', (size) => rest(`duels: ${size}`)],
    ['rounds', (size) => rest(`max_rounds: ${size}`)],
    ['number', (size) => duel(`{ hp: ${size} }`)],
    ['diceInARoll', (size) => rest(`rules: { dice: { damage: ${size}d2 } }`)],
    ['dieSides', (size) => rest(`rules: { dice: { damage: d${size} } }`)],
    ['formulaDepth', (size) => game(`foe.hp -= ${'('.repeat(size)}1${')'.repeat(size)}`)],
    ['formulaLength', (size) => game(`${'foe.hp -='.padEnd(size - 1)}1`)],
    ['loopCount', (size) => game(repeat(size, 'foe.hp -= 1'))],
  ])('%s', async (limit, make) => {
    expect(await refused(make(LIMITS[limit]))).toBe('');
    expect(await refused(make(LIMITS[limit] + 1))).toMatch(new RegExp(`limit .*${spelled(limit)}`));
  });
});

describe('far past a limit, the command refuses in a heap of 64 MB:', () => {
  const nine = (index: number) => `  - &a${index + 1} [${`*a${index}, `.repeat(9)}]\n`;
  const range = (to: number) => `{ from: 1, to: ${to} }`;
  it.each<[Limit, Input]>([
    ['fileBytes', '#'.repeat(40_000_000)],
    ['yamlTokens', `a: [${'1,'.repeat(1_500_000)}]`],
    ['nesting', `a: ${'['.repeat(100_000)}`],
    ['aliasedValues', `a:\n  - &a0 x\n${lines(30, nine)}`],
    ['tableRows', table(weapons(200_000))],
    ['tableRows', duel(`{ feats: "${'none,'.repeat(200_000)}" }`)],
    ['cells', rest(`vary: { fighters.knight.hp: ${range(1e9)} }`)],
    ['cells', rest(`vary: { fighters.knight.hp: ${range(1e5)}, fighters.goblin.hp: ${range(1e5)} }`)],
    ['cells', `ruleset: d6\nmatchups: round-robin\nfighters:${lines(2000, (index) => `\n  f${index}:`)}`],
    ['spreadValues', table(weapons(5000), `vary: { rules.weapons.sword.damage: ${range(10_000)} }`)],
    ['likeChain', chain(1990)],
  ])('%s', async (limit, input) => {
    const { text, attachments } = typeof input === 'string' ? { text: input, attachments: {} } : input;
    const { start } = project({ 'duel.yaml': text, ...attachments });
    const { code, stderr } = await start(['run', 'duel.yaml'], { NODE_OPTIONS: '--max-old-space-size=64' }).ended;
    expect([code, stderr]).toEqual([2, expect.stringMatching(new RegExp(`^\\S+  .*limit .*${spelled(limit)}.*\n$`))]);
  });
});

it.each<[Limit, Input]>([
  ['finestPrecision', rest('precision: 0.001%')],
  ['formulaChain', game(`foe.hp -= 1${' + 1'.repeat(300)}`)],
  ['formulasInAFile', game(`${'foe.hp -='.padEnd(9000)}1, `.repeat(60))],
  ['nestedLoopCount', game(repeat(1000, repeat(1000, 'foe.hp -= 1')))],
])('refuses what is past %s', async (limit, input) => {
  expect(await refused(input)).toMatch(new RegExp(`limit .*${spelled(limit)}`));
});

it('stops a round that never ends', () => {
  const endless: Ruleset = { ...d6, turn: (fight, fighter) => fight.schedule(fighter, fight.now) };
  const play = () => sample(endless, { setup: setupOf(endless, {}), seed: 1, from: 0, to: 1, detail: false });
  expect(play).toThrow(`limit of ${spelled('turnsARound')} turns`);
});

describe('at ten times the usual size', () => {
  const roster = lines(150, (index) => `  f${index}: { strength: ${index + 1} }\n`);
  const distinct = (parts: unknown[]) => new Set(parts).size;

  it('10,000 cells share the sheets and the tables that their axes leave alone', async () => {
    const { cells } = await parse(
      rest('vary:\n  fighters.knight.hp: { from: 1, to: 100 }\n  rules.body_soak: { from: 1, to: 100 }'),
    );
    const counts = [cells, cells.map(({ a }) => a), cells.map(({ b }) => b), cells.map(({ rules }) => rules)].map(
      distinct,
    );
    expect(counts).toEqual([10_000, 100, 1, 100]);
    expect(distinct(cells.map(({ rules }) => (rules as { weapons: object }).weapons))).toBe(1);
  });

  it('a roster of 150 makes each sheet once', async () => {
    const { cells } = await parse(`ruleset: d6\nfighters:\n${roster}matchups: round-robin`);
    expect([cells.length, distinct(cells.flatMap(({ a, b }) => [a[0], b[0]]))]).toEqual([11_325, 150]);
  });

  it('50 a side with the most hit points overflow no track', async () => {
    const { tiltyard } = project({
      'war.yaml':
        'ruleset: d6\nduels: 20\nmax_rounds: 2\nfighters: { giant: { hp: 1e9 } }\nmatchups: [{ a: { giant: 50 }, b: { giant: 50 } }]',
    });
    const [{ curves }] = JSON.parse((await tiltyard('run', 'war.yaml', '--json')).stdout).cells;
    expect(curves[0]).toMatchObject({ track: 'hp', round: 0, mean: 5e10 });
  });
});
