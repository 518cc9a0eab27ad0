import { describe, expect, it } from 'vitest';
import { d6 } from '../../sim/rulesets/d6/index.ts';
import { stage } from '../../sim/testing/stage.ts';

const first = { initiative: [6, 1] };
const hit = { ...first, attack: 6, defense: 1 };
const dummy = { hp: 50, weapon: 'maul' };

describe('a blow', () => {
  it('adds Dexterity to hit, and Strength and the weapon to damage, less 2 for the body', () => {
    const duel = stage(d6, { dexterity: 8, strength: 3 }, dummy);
    duel.step({ ...first, attack: 2, defense: 3, damage: 5 });
    expect(duel.told).toContain('Attack 10 against defense 9: a hit.');
    expect(duel.b.hp).toBe(50 - (3 + 4 + 5 - 2));
  });

  it.each([
    ['bow', 7],
    ['firebolt', 8],
  ])('with a %s adds Perception to hit and no Strength to damage, once a turn', (weapon, damage) => {
    const duel = stage(d6, { weapon, perception: 9 }, dummy);
    duel.step({ ...first, attack: 1, defense: 3, damage: 5 });
    expect(duel.b.hp).toBe(50 - (damage + 5 - 2));
    expect(duel.a.counts.attacks).toBe(1);
  });

  it('misses on a tie, unless ties hit', () => {
    const strict = stage(d6, {}, dummy);
    strict.step({ ...first, attack: 3, defense: 3 });
    const lenient = stage(d6, {}, dummy, { rules: { ties_hit: true } });
    lenient.step({ ...first, attack: 3, defense: 3, damage: 1 });
    expect([strict.b.hp, lenient.b.hp]).toEqual([50, 41]);
  });

  it.each(Object.entries({ none: 8, cloth: 7, leather: 6, chain: 5, plate: 4 }))(
    'of 10 points against %s does %i',
    (armor, taken) => {
      const duel = stage(d6, { strength: 3 }, { ...dummy, armor });
      duel.step({ ...hit, damage: 3 });
      expect([duel.b.hp, duel.b.counts.soaked]).toEqual([50 - taken, 10 - taken]);
    },
  );

  it('never heals, however much is soaked', () => {
    const duel = stage(d6, { strength: 1, weapon: 'none' }, { ...dummy, armor: 'plate' });
    duel.step({ ...hit, damage: 1 });
    expect([duel.b.hp, duel.b.counts.soaked]).toEqual([50, 2]);
  });

  it('that takes the last hit point ends the duel before the foe strikes back', () => {
    const duel = stage(d6, {}, { hp: 9 });
    duel.round({ ...hit, damage: 1 });
    expect([duel.outcome, duel.b.counts.attacks]).toEqual(['win', 0]);
  });
});

describe('initiative', () => {
  it('is 12 for a knife and 7 for a two-handed sword on a 6', () => {
    const duel = stage(d6, { weapon: 'greatsword', agility: 0 }, { weapon: 'knife', agility: 0 });
    expect(duel.step({ initiative: [6, 6], attack: 1, defense: 6 })).toBe(duel.b);
    expect(duel.told[0]).toBe('Initiative: a at +1 against b at +6.');
  });

  it('adds Agility, which is Dexterity unless given, and uses the slower of two weapons', () => {
    const duel = stage(d6, { dexterity: 4, weapon: 'knife', off_hand: 'axe' }, { agility: 9 });
    duel.step({ initiative: [1, 1], attack: 1, defense: 6 });
    expect(duel.told[0]).toBe('Initiative: a at +6 against b at +13.');
  });

  it('is rolled again on a tie, and anew each round', () => {
    const duel = stage(d6);
    duel.round({ initiative: [3, 3, 5, 2], attack: [1, 1], defense: [6, 6] });
    expect(duel.step({ initiative: [2, 5], attack: 1, defense: 6 })).toBe(duel.b);
  });
});

describe('two weapons', () => {
  it.each([
    ['knife', 'knife', 0, 0],
    ['knife', 'sword', 0, -2],
    ['sword', 'sword', -2, -2],
    ['sword', 'greatsword', -2, -6],
    ['greatsword', 'greatsword', -6, -6],
    ['greatsword', 'knife', -6, 0],
  ])('%s and %s attack at %i and %i', (weapon, off_hand, main, off) => {
    const duel = stage(d6, { weapon, off_hand }, dummy);
    duel.step({ ...first, attack: [1, 1], defense: [6, 6] });
    expect(duel.told.filter((line) => line.startsWith('Attack'))).toEqual(
      [main, off].map((penalty) => `Attack ${7 + penalty} against defense 12: a miss.`),
    );
  });

  const knives = { weapon: 'knife', off_hand: 'knife' };

  it('are soaked one by one', () => {
    const duel = stage(d6, knives, dummy);
    duel.step({ ...first, attack: [6, 6], defense: [1, 1], damage: [1, 6] });
    expect([duel.b.hp, duel.b.counts.soaked]).toEqual([50 - 7 - 12, 4]);
  });

  it('strike once when the first blow ends the duel', () => {
    const duel = stage(d6, knives, { hp: 12 });
    duel.step({ ...hit, damage: 6 });
    expect([duel.outcome, duel.a.counts.attacks]).toEqual(['win', 1]);
  });

  it('turn the second blow on the next foe when the first falls', () => {
    const duel = stage(d6, knives, [{ hp: 1 }, dummy]);
    duel.step({ initiative: [6, 1, 1], attack: [6, 6], defense: [1, 1], damage: [1, 1] });
    expect(duel.fighters.map(({ hp }) => hp)).toEqual([12, 0, 43]);
  });
});

describe('full defense', () => {
  it("adds the weapon's damage to defense from the start of the round, and gives up the attack", () => {
    const duel = stage(d6, {}, { full_defense: 'always' });
    duel.round({ ...first, attack: 6, defense: 2 });
    expect(duel.told).toContain('Attack 12 against defense 12: a miss.');
    expect(duel.b.counts).toMatchObject({ attacks: 0, full_defenses: 1 });
  });

  it.each([
    [7, 0],
    [6, 1],
  ])('when hurt, at %i of 12 hit points, is %i', (hp, defending) => {
    const duel = stage(d6, {}, { full_defense: 'hurt' });
    duel.b.hp = hp;
    duel.step({ ...first, attack: 1, defense: 6 });
    expect(duel.b.defending).toBe(defending);
  });

  it('with allies ends when the last ally falls', () => {
    const duel = stage(d6, {}, [{ hp: 1 }, { full_defense: 'with_allies' }]);
    duel.round({ initiative: [6, 2, 1], attack: 6, defense: 1, damage: 1 });
    duel.round({ ...first, attack: [1, 1], defense: [6, 6] });
    expect(duel.fighters[2].counts).toMatchObject({ attacks: 1, full_defenses: 1 });
  });
});

describe('a build', () => {
  const cost = (sheet: object) => d6.cost?.of(d6.sheet.parse(sheet), d6.rules.parse({})) as number;

  it('gains a hit point for 600 experience by raising Strength from 6 to 7', () => {
    const duel = stage(d6, { strength: 6, dexterity: 6 }, { strength: 7, dexterity: 6 });
    expect([duel.a.hp, duel.b.hp, cost({ strength: 7 }) - cost({ strength: 6 })]).toEqual([12, 13, 600]);
  });

  it('pays nothing for a first feat, 1,000 for a second and 2,000 for a third', () => {
    const feats = ['quick_strike', 'sure_hand', 'sidestep'];
    expect([1, 2, 3].map((count) => cost({ feats: feats.slice(0, count) }) - cost({}))).toEqual([0, 1000, 3000]);
  });

  it('pays 100 for a skill rank', () => {
    expect(cost({ skill_ranks: 3 }) - cost({})).toBe(300);
  });

  it('adds its feats to its rolls', () => {
    const duel = stage(
      d6,
      { feats: ['sure_hand', 'heavy_blow', 'quick_strike'] },
      { feats: ['sidestep', 'thick_skin'] },
    );
    duel.step({ ...hit, damage: 1 });
    expect(duel.told).toEqual(
      expect.arrayContaining([
        'Initiative: a at +12 against b at +10.',
        'Attack 13 against defense 8: a hit.',
        '12 damage, less 3 soaked, leaves 9.',
      ]),
    );
  });

  it.each([
    [{ weapon: 'bow', off_hand: 'knife' }, /off_hand\b.*Only melee.*"bow"/],
    [{ off_hand: 'spark' }, /off_hand\b.*Only melee.*"spark"/],
    [{ weapon: 'none', off_hand: 'knife' }, /off_hand\b.*The main hand is empty/],
    [{ feats: ['sidestep', 'sidestep'] }, /feats.1\b.*twice/],
  ])('of %j is refused', (sheet, message) => {
    expect(() => stage(d6, sheet)).toThrow(message);
  });
});
