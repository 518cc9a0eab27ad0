import { describe, expect, it } from 'vitest';
import { loadRuleset } from '../../sim/rulesets/load.ts';
import { BUILT_IN_NAMES } from '../../sim/rulesets/source.ts';
import { conformance } from '../../sim/testing/index.ts';
import { brawl, guard, raider } from '../games/brawl.ts';
import { EXAMPLE_GAMES, shipped } from '../rulebook/support.ts';

const SYSTEMS = {
  d6: {
    a: { armor: 'leather', weapon: 'sword', target: 'random' },
    b: { dexterity: 6, weapon: 'bow', full_defense: 'with_allies', target: 'weakest' },
  },
  argo: {
    a: { strength: 12, skills: { swords: 1, shield: 2 }, weapon: 'shortsword', shield: 'small', defense: 'block' },
    b: { strength: 11, skills: { bows: 1 }, weapon: 'longbow', armor: 'leather', aim_turns: 1, target: 'weakest' },
  },
  arg: {
    a: { attack: 9, block: 7, defense: 'block', weapon: 'sword', shield: 'kite', target: 'weakest' },
    b: { attack: 10, dodge: 3, weapon: 'spear', armor: 'leather', extra_attack: 'always', target: 'random' },
  },
  armada: {
    a: { proficiency: 2, cards: ['at_head', 'heavy_blow', 'at_head', 'strike'] },
    b: { armor: 'leather', mix: [{ cards: ['guard_body', 'strike', 'strike'] }, { cards: ['lunge', 'lunge'] }] },
  },
  fangs: {
    a: { missile: 'bow', readied: true, agility: 12, skills: { missile: 12, melee: 9, parry: 6 } },
    b: { armor: 'jack', skills: { melee: 12, parry: 10, dodge: 4 } },
    rules: { distance: 10 },
  },
};

const EXAMPLES = {
  cliches: { a: { pumps: 1, die: 'd8' }, b: { dice: 4 } },
  d20: { a: { potions: 1 }, b: { attacks: 2, hp: '2d6' } },
  'dice-pool': { a: { skill: 6, body: 2 } },
  quest: { a: { job: 'mage', element: 'ice', mana: 12 }, b: { job: 'healer', element: 'fire', mana: 8 } },
  risk: { a: { armies: 5 }, b: { armies: 3 }, even: false },
  'roll-under': { a: { weapon: 'spear', armor: 1 }, b: { weapon: 'maul' } },
  squads: { a: { models: 2, weapon: 'plasma gun' }, b: { models: 3, wounds_each: 1, weapon: 'flamer' } },
  'wild-die': { a: { hero: true, fighting: 'd10!' } },
};

/** For a harder look: CONFORMANCE_DUELS=100000 npx vitest run test/conformance/games */
const duels = Number(process.env.CONFORMANCE_DUELS ?? 1500);

const games = [
  ...(await Promise.all(
    BUILT_IN_NAMES.map(async (name) => [name, await loadRuleset({ kind: 'built-in', name }), SYSTEMS[name]]),
  )),
  ['brawl', brawl, { a: guard, b: raider }],
  ...EXAMPLE_GAMES.map((name) => [`${name}.yaml`, shipped(name), EXAMPLES[name]]),
];

/** Six fighters' initiative or starting rolls can fall in too many ways to solve quickly. */
const VAST_PARTIES = ['d6', 'argo', 'armada', 'd20.yaml', 'roll-under.yaml', 'squads.yaml'];

describe.each(games)('%s', (game, ruleset, options) => {
  for (const { name, run } of conformance(ruleset, { duels, ...options })) {
    const maySkip = VAST_PARTIES.includes(game) && /^three.*solver/.test(name);
    it(name, () => expect(run()).toMatch(maySkip ? /passed|skipped/ : 'passed'));
  }
});
