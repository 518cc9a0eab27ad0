import { parseScenario } from '../../sim/scenario/parse.ts';
import { check } from '../../sim/studies/check/check.ts';
import { diff } from '../../sim/studies/diff/diff.ts';
import { run } from '../../sim/studies/run.ts';
import { inlineRunner } from '../support/inline.ts';

export const HOSTILE = [
  '</script><img src=x onerror=alert(1)>',
  `"]') + datum.x + ('\\`,
  'constructor',
  '=HYPERLINK("x")|*a*[b](c) $& <!--',
];

const DUEL = { fighters: { knight: { hp: 14 }, raider: { hp: 16 } }, matchups: [{ a: 'knight', b: 'raider' }] };
const HP = { 'fighters.knight.hp': { from: 8, to: 24, step: 2 } };
const ARMOR = { 'fighters.knight.armor': ['none', 'leather', 'plate'] };
const STRENGTH = { 'fighters.raider.strength': [5, 6, 7] };

export function roster(names: readonly string[]) {
  const sheets = names.map((name, at) => [name, { hp: 10 + ((at * 7) % 11), strength: 4 + (at % 4) }]);
  return { fighters: Object.fromEntries(sheets), matchups: 'round-robin' };
}

/** A scenario of each shape that the charts must suit. */
export const SHAPES = {
  'one cell': DUEL,
  matchups: {
    fighters: { knight: { hp: 30, armor: 'chain' }, goblin: { hp: 7, strength: 4 }, ogre: { hp: 30, strength: 8 } },
    matchups: [
      { a: 'knight', b: { goblin: 3 } },
      { a: 'knight', b: 'ogre' },
      { a: ['ogre', 'goblin'], b: { goblin: 5 } },
    ],
  },
  'round-robin': roster(['knight', 'raider', 'archer', 'monk']),
  'round-robin under an axis': { ...roster(['knight', 'raider', 'archer']), vary: ARMOR },
  sweep: { ...DUEL, vary: HP, expect: [{ measure: 'win', between: ['45%', '55%'] }] },
  'sweep by category': { ...DUEL, vary: { ...HP, ...ARMOR } },
  'two numbers': { ...DUEL, vary: { ...HP, ...STRENGTH } },
  'three axes': { ...DUEL, vary: { ...HP, ...ARMOR, ...STRENGTH } },
  baseline: {
    ...DUEL,
    vary: { ...ARMOR, 'fighters.knight.perception': [6, 7] },
    baseline: { 'fighters.knight.armor': 'none', 'fighters.knight.perception': 6 },
  },
  stalemate: {
    fighters: {
      knight: {},
      wall: { full_defense: 'always' },
      tower: { full_defense: 'always', hp: 20 },
    },
    matchups: 'round-robin',
    max_rounds: 30,
  },
  hostile: {
    ...roster(HOSTILE),
    title: HOSTILE[0],
    vary: { '<b>a["b\\': { [HOSTILE[1]]: {}, [HOSTILE[0]]: { 'fighters.constructor.hp': 20 } } },
  },
};

export function scenarioOf(shape: object, file = 'study.yaml') {
  return parseScenario({
    file,
    text: JSON.stringify({ title: 'A study', ruleset: 'd6', duels: 300, ...shape }, null, 1),
  });
}

export async function resultOf(shape: object, exact = false) {
  return run(await scenarioOf(shape), { runner: inlineRunner(), exact });
}

const EXPECT = [
  { measure: 'win', between: ['35%', '60%'] },
  { measure: 'rounds', at_most: 3.3 },
];
const EDITED = { ...DUEL, fighters: { ...DUEL.fighters, knight: { hp: 24, armor: 'leather' } } };

/** A result of each study other than `run`. */
export const STUDIES = {
  check: async () =>
    check(await scenarioOf({ ...DUEL, vary: HP, expect: EXPECT, duels: 2000 }), { runner: inlineRunner() }),
  diff: async () =>
    diff(await scenarioOf(DUEL, 'old.yaml'), await scenarioOf(EDITED, 'new.yaml'), { runner: inlineRunner() }),
};
