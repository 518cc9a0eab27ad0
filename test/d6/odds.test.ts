import { describe, expect, it } from 'vitest';
import { solve } from '../../sim/play/solve.ts';
import { d6 } from '../../sim/rulesets/d6/index.ts';
import { setupOf } from '../../sim/schema/resolve.ts';
import { type Change, oddsOf, testEverySetting } from '../support/rulesets.ts';

const holding = (weapon: string, off_hand: string) => ({
  ...{ strength: 3, dexterity: 3, hp: 12, armor: 'leather' },
  ...{ weapon, off_hand },
});

describe('exact odds', () => {
  // The figures come from a separate program.
  it.each([
    ['knife', 'knife', 'knife', 'knife', 0.5],
    ['knife', 'knife', 'knife', 'sword', 0.663844301],
    ['knife', 'knife', 'sword', 'sword', 0.766175214],
    ['knife', 'knife', 'sword', 'greatsword', 0.930718747],
    ['knife', 'knife', 'greatsword', 'greatsword', 1],
    ['knife', 'sword', 'sword', 'none', 0.529096275],
    ['sword', 'sword', 'sword', 'none', 0.392695971],
  ])('of %s and %s against %s and %s', (main, off, foeMain, foeOff, win) => {
    expect(oddsOf(d6, { a: holding(main, off), b: holding(foeMain, foeOff) }).win).toBeCloseTo(win, 8);
  });

  it('leave two pairs of large weapons unfinished, since neither can hit', () => {
    const clumsy = holding('greatsword', 'greatsword');
    expect(oddsOf(d6, { a: clumsy, b: clumsy }).unfinished).toBeCloseTo(1, 12);
  });

  it.each([
    [false, 15],
    [true, 21],
  ])('with ties_hit %s, give equals %i hits in 36', (ties_hit, hits) => {
    const counters = solve(d6, setupOf(d6, { rules: { ties_hit } })).detail?.counters ?? {};
    expect(counters.hits.a / counters.attacks.a).toBeCloseTo(hits / 36, 10);
  });
});

describe('settings', () => {
  const weaponOfSize = { light: 'knife', medium: 'sword', large: 'greatsword' };
  const pairs = Object.entries(weaponOfSize).flatMap(([main, weapon]) =>
    Object.entries(weaponOfSize).flatMap(([off, offHand]) =>
      ['main', 'off'].map(
        (hand): Change => [`rules.dual_wield.${main}/${off}.${hand}`, 2, { 'a.weapon': weapon, 'a.off_hand': offHand }],
      ),
    ),
  );
  const featured = { 'a.feats': ['sure_hand', 'sidestep'] };

  testEverySetting(
    d6,
    { a: {}, b: {} },
    ['armor', 'weapons', 'feats'],
    [
      ...pairs,
      ...['initiative', 'attack', 'defense', 'damage'].map(
        (roll): Change => [`rules.dice.${roll}`, 'd12', { 'a.agility': 8 }],
      ),
      ...['initiative', 'attack', 'defense', 'damage', 'soak'].map(
        (edge): Change => [`rules.feats.sure_hand.${edge}`, 3, featured],
      ),
      ...['free_score', 'attribute', 'feat'].map((price): Change => [`rules.experience.${price}`, 3, featured]),
      ...['strength', 'dexterity', 'agility', 'hp', 'skill_ranks'].map((stat): Change => [`a.${stat}`, 8]),
      ['rules.experience.skill_rank', 50, { 'a.skill_ranks': 1 }],
      ['rules.ties_hit', true],
      ['rules.body_soak', 0],
      ['rules.armor.plate.soak', 1, { 'a.armor': 'plate' }],
      ['rules.weapons.sword.kind', 'ranged'],
      ['rules.weapons.sword.size', 'light', { 'a.off_hand': 'knife' }],
      ['rules.weapons.sword.damage', 1],
      ['rules.weapons.knife.speed', 0, { 'a.weapon': 'knife' }],
      ['rules.unarmed.damage', 3, { 'a.weapon': 'none' }],
      ['rules.unarmed.speed', 0, { 'a.weapon': 'none' }],
      ['a.perception', 8, { 'a.weapon': 'bow', 'rules.experience.attribute': 0 }],
      ['a.weapon', 'spark'],
      ['a.off_hand', 'knife'],
      ['a.armor', 'cloth'],
      ['a.feats', ['quick_strike']],
      ['a.full_defense', 'hurt'],
      ['a.hurt_at', 1, { 'a.full_defense': 'hurt' }],
      ['a.target', 'weakest', { b: [{}, { hp: 3 }] }],
    ],
  );
});
