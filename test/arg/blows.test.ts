import { describe, expect, it } from 'vitest';
import { fight, woundsFrom } from './support.ts';

const ARCHER = { weapon: 'plain_bow', ambush: true };
const BOWS = { weapons: { plain_bow: { multiplier: 1, missile: true, load: 4 } } };

describe('an attack', () => {
  it('misses on 10 and hits by 1 on 11, at equal skill', () => {
    expect([10, 11].map((attack) => woundsFrom({ attack }, { attack: 5 }, { dodge: 5 }))).toEqual([0, 1]);
  });

  it('knows no natural 1 or 20', () => {
    expect(woundsFrom({ attack: 1 }, { attack: 12 })).toBe(3);
    expect(woundsFrom({ attack: 20 }, {}, { dodge: 10 })).toBe(0);
  });

  it.each([
    ['dodge', 9],
    ['parry', 8],
    ['block', 7],
  ])('is met by the chosen skill: %s', (defense, wounds) => {
    expect(woundsFrom({ attack: 20 }, {}, { defense, dodge: 1, parry: 2, block: 3, shield: 'round' })).toBe(wounds);
  });

  it('takes the modifiers of the situation', () => {
    expect(woundsFrom({ attack: 20 }, { attack_modifier: -2 }, { defense_modifier: 1 })).toBe(7);
  });

  it.each([
    ['aggressive', 'neutral', 7],
    ['defensive', 'neutral', 3],
    ['neutral', 'aggressive', 7],
    ['neutral', 'defensive', 3],
  ])('shifts with the stances: %s against %s', (own, other, wounds) => {
    expect(woundsFrom({ attack: 15 }, { stance: own }, { stance: other })).toBe(wounds);
  });

  it.each([
    ['partial', 8],
    ['half', 7],
    ['most', 6],
    ['nearly_total', 5],
  ])('is hindered by %s cover only if it is a shot', (cover, wounds) => {
    expect(woundsFrom({ attack: 20 }, ARCHER, { cover }, BOWS)).toBe(wounds);
    expect(woundsFrom({ attack: 20 }, {}, { cover })).toBe(10);
  });

  it.each([
    ['snap', 2],
    ['normal', 5],
    ['steady', 6],
    ['careful', 7],
    ['full', 8],
  ])('gains from %s aim', (aim, wounds) => {
    expect(woundsFrom({ attack: 15 }, { ...ARCHER, aim }, {}, BOWS)).toBe(wounds);
  });
});

describe('damage', () => {
  it('is 3 with a club and 8 with a two-handed sword, for a margin of 8', () => {
    expect(['club', 'two_handed_sword'].map((weapon) => woundsFrom({ attack: 18 }, { weapon }))).toEqual([3, 8]);
  });

  it.each([
    ['very_small', 25],
    ['small', 33],
    ['medium', 50],
    ['medium_large', 66],
    ['large', 75],
    ['very_large', 100],
  ])('follows the size: %s', (size, wounds) => {
    expect(woundsFrom({ attack: 10 }, { attack: 100 }, {}, { weapons: { plain: { size } } })).toBe(wounds);
  });

  it.each([
    [25, 0.58, 15],
    [1, 0.33, 0],
    [1, 0.5, 1],
    [4, 0.125, 1],
    [100, 0.285, 29],
    [1, 0.499999999999999, 0],
    [1000, 1e-7, 0],
    [3, 12, 36],
  ])('rounds %d x %d half up as typed, to %d', (margin, multiplier, wounds) => {
    expect(woundsFrom({ attack: 10 }, { attack: margin }, {}, { weapons: { plain: { multiplier } } })).toBe(wounds);
  });

  it('is that of a fist with no weapon', () => {
    expect(woundsFrom({ attack: 18 }, { weapon: 'none' })).toBe(2);
  });

  it.each([
    ['bashing', 4, 1],
    ['cleaving', 2, 1],
    ['slashing', 2, 1],
    ['piercing', 3, 2],
  ])('loses the armor against %s after the multiplier, and is counted', (damage_type, damage, killing) => {
    const duel = fight({}, { armor: 'piece_metal' }, { weapons: { plain: { damage_type, multiplier: 0.5 } } });
    duel.step({ attack: 20 });
    expect(duel.b.wounds).toBe(damage);
    expect(duel.a.counts).toMatchObject({ attacks: 1, hits: 1, damage, killing });
    expect(duel.b.counts.soaked).toBe(5 - damage);
  });

  it('loses the average of the armor when types are ignored', () => {
    expect(woundsFrom({ attack: 20 }, {}, { armor: 'full_plate' }, { average_armor: true })).toBe(5);
  });

  it('never falls below nothing', () => {
    expect(woundsFrom({ attack: 12 }, {}, { armor: 'full_plate' })).toBe(0);
  });
});

describe('a defense roll', () => {
  const BLOCKER = { defend_above: 3, defense: 'block', shield: 'round', armor: 'leather' };

  it.each(['dodge', 'parry'])('cancels the hit on a tie or better, with %s', (defense) => {
    const defender = { defense, [defense]: 4, defend_above: 3 };
    expect(woundsFrom({ attack: 18, defense: 16 }, { attack: 2 }, defender)).toBe(0);
    expect(woundsFrom({ attack: 18, defense: 15 }, { attack: 2 }, defender)).toBe(6);
  });

  it('costs the counterattack', () => {
    const duel = fight({}, { defend_above: 3 });
    duel.round({ attack: 14, defense: 1 });
    expect(duel.b.counts).toMatchObject({ attacks: 0, defenses: 1, defended: 0 });
  });

  it('is not made against a miss or a blow that is light after armor', () => {
    const duel = fight({}, { defend_above: 3, armor: 'leather' });
    duel.round({ attack: [1, 15] });
    duel.round({ attack: [14, 15] });
    expect([duel.a.wounds, duel.b.wounds]).toEqual([10, 3]);
  });

  it('is not open to one who has attacked, nor under flat defense', () => {
    const duel = fight({ defend_above: 0 });
    duel.round({ attack: [1, 20] });
    expect(duel.a.wounds).toBe(10);
    expect(woundsFrom({ attack: 20 }, {}, { defend_above: 0, extra_defense: true }, { active_defense: false })).toBe(
      10,
    );
  });

  it('takes off the shield and then the armor after a block, and only the armor after a failure', () => {
    expect([20, 19].map((defense) => woundsFrom({ attack: 20, defense }, {}, BLOCKER))).toEqual([5, 9]);
  });

  it('stops all of a missile with a block', () => {
    expect(woundsFrom({ attack: 20, defense: 20 }, ARCHER, BLOCKER, BOWS)).toBe(0);
  });

  it('blocks a flail at -3, flat and rolled, and dodges it as usual', () => {
    const rules = { weapons: { flail: { multiplier: 1 } } };
    const flail = { weapon: 'flail' };
    expect([18, 17].map((defense) => woundsFrom({ attack: 15, defense }, flail, BLOCKER, rules))).toEqual([2, 6]);
    expect(woundsFrom({ attack: 15 }, flail, {}, rules)).toBe(5);
  });
});

describe('wounds', () => {
  it.each([
    [40, 0],
    [41, 1],
    [70, 1],
    [71, 2],
    [90, 2],
    [91, 4],
  ])('of %d in 100 cost %d on attack and defense', (wounds, penalty) => {
    const duel = fight({ max_wounds: 100 });
    duel.a.wounds = wounds;
    duel.round({ attack: [20, 11] });
    expect([duel.b.wounds, duel.a.wounds - wounds]).toEqual([10 - penalty, 1 + penalty]);
  });

  it('put a fighter out only above his maximum', () => {
    const duel = fight({}, { max_wounds: 5 });
    duel.round({ attack: [15, 1] });
    expect(duel.b.out).toBe(false);
    duel.step({ attack: 7 });
    expect(duel.outcome).toBe('win');
  });

  it('can be endured, at -1 for each point over, with a roll for each new wound', () => {
    const duel = fight({}, { max_wounds: 5, endurance: 4 }, { endurance_roll: true });
    duel.round({ attack: [18, 1], endurance: 10 });
    duel.round({ attack: [1, 1] });
    duel.step({ attack: 7, endurance: 10 });
    expect(duel.outcome).toBe('win');
  });

  it('bleed only when grave, and can drop both fighters', () => {
    const duel = fight({ max_wounds: 20 }, { max_wounds: 20 }, { bleeding: 1 });
    [duel.a.wounds, duel.b.wounds] = [19, 18];
    duel.round({ attack: [1, 1] });
    expect([duel.a.wounds, duel.b.wounds]).toEqual([20, 18]);
    duel.b.wounds = 20;
    duel.round({ attack: [1, 1] });
    expect(duel.outcome).toBe('draw');
  });
});
