import { describe, expect, it } from 'vitest';
import { project } from '../support/cli.ts';
import { duel, refusal } from './support.ts';

const rest = (text: string, ruleset?: string) => duel('{}', text, ruleset);
const vary = (axes: string, ruleset?: string) => rest(`vary:\n  ${axes}`, ruleset);
const cast = (fighters: string) => `ruleset: d6\nfighters:\n${fighters}\nmatchups: round-robin`;

/** Each text has one mistake, and so gets one line: its place, and then words that name the cause. */
function testEach(cases: [name: string, text: string, place: string, words: string][]) {
  it.each(cases)('%s', async (_, text, place, words) => {
    const told = (await refusal(text)).split('\n');
    expect(told).toEqual([expect.stringContaining(words)]);
    expect(told[0].split('  ')[0]).toBe(`duel.yaml:${place}`);
  });
}

describe('an unknown name gets the nearest right one:', () =>
  testEach([
    [
      'armour',
      duel('{ armour: plate }'),
      '3:13',
      'Nothing in fighters.knight is called "armour". Did you mean "armor"?',
    ],
    ['a weapon', duel('{ weapon: swrod }'), '3:21', 'No weapon is called "swrod". Did you mean "sword"?'],
    ['a choice', duel('{ target: weekest }'), '3:21', 'Did you mean "weakest"?'],
    ['a section', rest('duel: 5'), '7:1', 'Did you mean "duels"?'],
    ['the key of the ruleset', duel().replace('ruleset', 'rulset'), '1:1', 'Did you mean "ruleset"?'],
    ['a ruleset', rest('', 'fang'), '1:10', 'Did you mean "fangs"?'],
    ['a rule', rest('rules: { body_sok: 1 }'), '7:10', 'Did you mean "body_soak"?'],
    ['a model', duel('{ like: gobiln }'), '3:19', 'Did you mean "goblin"?'],
    ['a side', duel().replace('b: goblin', 'b: goblins'), '6:21', 'Did you mean "goblin"?'],
    ['a step of a path', vary('fighters.knigt.hp: [1]'), '8:3', 'Did you mean "knight"?'],
    ['a path with no start', vary('knight.hp: [1]'), '8:3', 'Did you mean fighters.knight.hp?'],
    ['a bare rule', vary('body_soak: [1]'), '8:3', 'Did you mean rules.body_soak?'],
    [
      'a fighter in a label',
      vary('x: { y: { fighters: { knight: { hp: 1 }, gobin: {} } } }'),
      '8:44',
      'Did you mean "goblin"?',
    ],
    ['a measure', rest('expect: [{ measure: wins, at_least: 5% }]'), '7:21', 'Did you mean "win"?'],
    ['a label', vary('x: { bold: {} }\nbaseline: { x: bolt }'), '9:16', 'Did you mean "bold"?'],
    ['an anchor nobody uses', rest('spare: &spare { hp: 1 }'), '7:1', 'Nothing in a scenario is called "spare"'],
  ]));

describe('a key in the wrong place is told where it belongs:', () =>
  testEach([
    ['a table at the top', rest('weapons: {}'), '7:1', 'Put it under "rules".'],
    ['a stat in the rules', rest('rules: { hp: 3 }'), '7:10', "Put it under a fighter's name."],
    ['a stat beside its fighter', cast('  knight:\n  armor:'), '4:3', "Indent it under a fighter's name."],
    ['a skill', duel('{ swords: 2 }', '', 'argo'), '3:13', 'Write skills: { swords: ... }'],
    ['a skill in a path', vary('fighters.knight.swords: [1]', 'argo'), '8:3', 'fighters.knight.skills.swords'],
    ['a nested axis', vary('fighters: { knight: { hp: [1] } }'), '8:3', 'fighters.knight.hp: [...]'],
  ]));

describe('what is ambiguous gets its cause:', () =>
  testEach([
    [
      '0,66 in braces',
      rest('rules: { weapons: { mace: { multiplier: 0,66 } } }', 'arg'),
      '7:41',
      'splits 0,66 into separate values. Write 0.66.',
    ],
    ['1,000 in braces', duel('{ hp: 1,000 }'), '3:17', 'Write 1000.'],
    ['0,66 in brackets', vary('rules.weapons.sword.multiplier: [0,66]', 'arg'), '8:36', 'Write 0.66, or put a space'],
    ['0,5 among others', vary('rules.weapons.sword.multiplier: [0,5, 0,75]', 'arg'), '8:36', 'Write 0.5'],
    ['a list with no brackets', vary('fighters.knight.hp: 10,200'), '8:23', 'a list in brackets'],
    ['100.000 duels', rest('duels: 100.000'), '7:8', 'could be 100000 or 100'],
    [
      'fighters that differ in case',
      cast('  Knight: {}\n  knight: {}'),
      '4:3',
      '"knight" and "Knight" are the same name',
    ],
    ['labels that differ in case', vary('x: { Bold: {}, bold: {} }'), '8:18', 'are the same name'],
    ['a rate of 50', rest('expect: [{ measure: win, at_least: 50 }]'), '7:36', 'Write 50% or 0.5.'],
    ['a rate of 1', rest('expect: [{ measure: draw, at_most: 1 }]'), '7:36', '1% or 100%'],
    ['a precision of 0.5', rest('precision: 0.5'), '7:12', '0.5% or 50%'],
  ]));

describe('a slip of YAML gets its cure:', () =>
  testEach([
    ['a tab', cast('\tknight: {}'), '3:1', 'indented with a tab'],
    ['a duplicate key', duel('{ hp: 1, hp: 2 }'), '3:20', '"hp" is given twice'],
    ['a split formula', duel('{ hp: max(1, 2) }'), '3:17', 'YAML split this at the comma after "max(1"'],
    ['no space after a colon', duel('{ hp:10 }'), '3:13', 'Put a space after the colon in "hp:10".'],
    ['an open brace', duel('{ hp: 10'), '3:11', 'This "{" is never closed'],
    ['a missing comma', duel('{ hp: 10 strength: 3 }'), '3:17', 'A comma is missing'],
    ['a ragged indent', cast('  knight:\n    hp: 1\n   strength: 2'), '5:1', 'Line it up'],
    ['a colon in a title', rest('title: Swords: any good?'), '7:8', 'Put the value in quotes.'],
    ['a Markdown fence', `\`\`\`yaml\n${duel()}`, '1:1', 'Markdown fence'],
    ['an alias in its own anchor', duel('&k { feats: [*k] }'), '3:24', 'inside its own anchor'],
    ['a second document', rest('---\nseed: 2'), '7:1', 'second document'],
    ['bytes that are not UTF-8', rest('title: \ufffdp\ufffde'), '7:8', 'Save the file as UTF-8'],
  ]));

describe('a value that cannot be right is refused:', () =>
  testEach([
    ['a word for a number', duel('{ hp: many }'), '3:17', '"hp" must be a whole number, not "many".'],
    ['a fraction', duel('{ hp: 2.5 }'), '3:17', 'a whole number'],
    ['too low', duel('{ hp: 0 }'), '3:17', '"hp" cannot be 0. The least is 1.'],
    ['nothing', duel('{ hp: }'), '3:13', '"hp" has no value'],
    ['bad dice', rest('rules: { dice: { attack: 2x6 } }'), '7:26', 'is not dice'],
    ['a workbook', rest('rules: { weapons: arms.xlsx }'), '7:19', 'Save its sheet as CSV'],
    ['a circle', cast('  a: { like: b }\n  b: { like: a }'), '4:14', '"a" is like "b" is like "a"'],
    ['gear that does not go together', duel('{ off_hand: bow }'), '3:23', 'knight: Only melee weapons'],
    [
      'the same, in one cell',
      vary('fighters.knight.off_hand: [knife, bow]'),
      '8:37',
      '(Where fighters.knight.off_hand is "bow".)',
    ],
    ['a value twice in an axis', vary('fighters.knight.hp: [1, 1]'), '8:27', 'listed twice'],
    [
      'two axes on one path',
      vary('fighters.knight.hp: [1]\n  x: { y: { fighters.knight.hp: 2 } }'),
      '9:3',
      'already sets',
    ],
    ['a step of 0', vary('fighters.knight.hp: { from: 1, to: 2, step: 0 }'), '8:47', 'never gets from 1 to 2'],
    [
      'a baseline off the axis',
      vary('fighters.knight.hp: [1]\nbaseline: { fighters.knight.hp: 3 }'),
      '9:33',
      'is never 3',
    ],
    ['a baseline with no axis', rest('baseline: { fighters.knight.hp: 3 }'), '7:13', 'is not varied'],
    [
      'an expectation of no cell',
      rest('expect: [{ measure: win, at_least: 5%, where: { a: goblin } }]'),
      '7:47',
      'matches no cell',
    ],
    ['tuning a word', rest('tune: { adjust: { fighters.knight.weapon: [axe] } }'), '7:19', 'Only numbers can be tuned'],
    ['an empty file', '', '1:1', 'tiltyard init'],
    ['a rules file', 'actions: [{}]', '1:1', 'This is a rules file.'],
  ]));

it('names the flag for a mistake in a setting', async () => {
  const settings = { 'fighters.knight.armour': 'plate', 'fighters.knigt': { hp: 1 }, hp: 3, duels: 'x' };
  expect((await refusal(duel(), { settings })).split('\n')).toEqual([
    '--duels  "duels" must be a whole number, not "x".',
    '--set fighters.knight.armour  Nothing in fighters.knight is called "armour". Did you mean "armor"?',
    '--set fighters.knigt  No fighter is called "knigt". Did you mean "knight"?',
    '--set hp  "hp" leads nowhere. Did you mean fighters.knight.hp?',
  ]);
});

it('reports every mistake at once, with exit code 2, and writes nothing', async () => {
  const { tiltyard, has } = project({
    'duel.yaml': `ruleset: d6
seed: 1
seed: 2
rules: { weapons: lost.csv }
fighter:
  knight: { armour: plate, weapon: longsword }
  goblin: { hp: 1,5 }
matchups: [{ a: knigt, b: goblin }]
vary: { rules.weapons.longsword.damage: [1, 2] }
`,
  });
  const { code, stdout, stderr } = await tiltyard('run', 'duel.yaml');
  expect([code, stdout, has('out')]).toEqual([2, '', false]);
  expect(stderr.match(/^\S+/gm)).toEqual(['3:1', '4:19', '5:1', '6:13', '7:17', '8:17'].map((at) => `duel.yaml:${at}`));
});

it('stops after a hundred mistakes', async () => {
  const told = (await refusal(rest('seed: 1\n'.repeat(500)))).split('\n');
  expect([told.length, told.at(-1)]).toEqual([101, 'These are the first 100 mistakes; there are more.']);
});
