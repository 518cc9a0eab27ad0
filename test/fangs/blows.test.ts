import { describe, expect, it } from 'vitest';
import { fangs } from '../../sim/rulesets/fangs/index.ts';
import type { Script } from '../../sim/testing/scripted-dice.ts';
import { stage } from '../../sim/testing/stage.ts';

const skilled = { skills: { melee: 10 }, agility: 12 };
const target = { hp: 50, sp: 100, parry_with: 'nothing' };
const parrying = { ...target, parry_with: 'either', skills: { parry: 10 } };
const MISS = 5;

/** One round in which a attacks with the given rolls and b misses. */
function exchange(a: object, b: object, { attack, ...rest }: Script, rules: object = {}) {
  const duel = stage(fangs, { ...skilled, ...a }, b, { rules });
  duel.round({ attack: [attack as number, MISS], ...rest });
  return duel;
}
const losses = ({ b }: ReturnType<typeof stage>) => [100 - b.sp, 50 - b.hp];

describe('a fighter', () => {
  it.each([
    [{}, 10, 20],
    [{ constitution: 12, size: 11, strength: 14 }, 12, 25],
  ])('of %j has %i hit points and %i stun points', (sheet, hp, sp) => {
    expect(stage(fangs, sheet).a).toMatchObject({ hp, sp });
  });

  it.each([
    [14, 11, 1],
    [15, 11, 1],
    [25, 20, 5],
    [40, 40, 10],
    [7, 7, -1],
  ])('of Strength %i and Size %i has a damage modifier of %i', (strength, size, most) => {
    expect(losses(exchange({ strength, size }, target, { attack: 19, confirm: 2 }))[0]).toBe(10 + most);
  });

  it('rolls an odd damage modifier as a smaller die plus 1', () => {
    const roll = (extra: number) =>
      exchange({ strength: 25, size: 20 }, target, { attack: 10, damage: 3, 'damage modifier': extra });
    expect(losses(roll(2))[0]).toBe(5);
    expect(() => roll(1)).toThrow('1d4+1');
  });
});

describe('a check', () => {
  const nine = { skills: { melee: 9 } };

  it('at skill 9 succeeds on 11 or more', () => {
    expect(exchange(nine, target, { attack: 10 }).a.counts.hits).toBe(0);
    expect(exchange(nine, target, { attack: 11, damage: 3 }).a.counts.hits).toBe(1);
  });

  it('is special on 20, and from skill 10 on 19 too, whatever the modifier', () => {
    expect(exchange({ ...nine, attack_modifier: 5 }, target, { attack: 19, damage: 3 }).a.counts.specials).toBe(0);
    expect(exchange({}, target, { attack: 19, confirm: 2 }).a.counts.specials).toBe(1);
  });

  it.each([
    [9, 11, 1],
    [9, 10, 0],
  ])('at skill %i, a 20 and then %i, gives %i criticals', (melee, confirm, criticals) => {
    expect(exchange({ skills: { melee } }, target, { attack: 20, confirm }).a.counts.criticals).toBe(criticals);
  });

  it('is always critical on two 20s, and never when criticals are off', () => {
    expect(exchange({}, target, { attack: 20, confirm: 20 }, { checks: { target: 40 } }).a.counts.criticals).toBe(1);
    expect(exchange({}, target, { attack: 20 }, { checks: { criticals: false } }).a.counts.criticals).toBe(0);
  });

  it.each([
    [9, { attack: 1, confirm: 5 }, 1],
    [9, { attack: 2, confirm: 10 }, 1],
    [9, { attack: 2, confirm: 11 }, 0],
    [10, { attack: 2 }, 0],
    [20, { attack: 1, confirm: 1 }, 1],
  ])('at skill %i with %j gives %i fumbles', (melee, script, fumbles) => {
    expect(exchange({ skills: { melee } }, target, script).a.counts.fumbles).toBe(fumbles);
  });

  it("that is fumbled costs the next round's attack, and no more", () => {
    const duel = exchange({}, target, { attack: 1, confirm: 2 });
    duel.round({ attack: MISS });
    duel.round({ attack: [MISS, MISS] });
    expect(duel.a.counts.attacks).toBe(2);
  });
});

describe('damage', () => {
  const strong = { strength: 14 };

  it.each([
    ['none', 11, 6],
    ['ring', 7, 2],
    ['plate_mail', 3, 0],
  ])('of 11 against %s costs %i stun points and %i hit points', (armor, sp, hp) => {
    expect(losses(exchange(strong, { ...target, armor }, { attack: 10, damage: 10 }))).toEqual([sp, hp]);
  });

  it('is the most possible on a special, and ignores armor on a critical', () => {
    const armored = { ...target, armor: 'ring' };
    expect(losses(exchange({}, armored, { attack: 20, confirm: 2 }))).toEqual([6, 1]);
    expect(losses(exchange({}, armored, { attack: 20, confirm: 15 }))).toEqual([10, 5]);
  });

  it('lands after all attacks, so that both can fall', () => {
    const duel = stage(fangs, { ...skilled, hp: 1 }, { ...skilled, hp: 1 }, { rules: { parries: 0 } });
    duel.round({ attack: [10, 10], damage: [3, 3] });
    expect(duel.outcome).toBe('draw');
  });

  it.each([
    [{ hp: 5 }, 'dying'],
    [{ hp: 2, size: 3 }, 'deaths'],
    [{ sp: 10 }, 'unconscious'],
    [{ sp: 4, constitution: 5 }, 'comas'],
  ])('of 10 puts %j among the %s', (sheet, fate) => {
    const duel = exchange({}, { ...target, ...sheet }, { attack: 10, damage: 10 });
    expect([duel.outcome, duel.b.counts[fate]]).toEqual(['win', 1]);
  });

  it('of over half the stun points forces a Constitution check, on pain of the next attack', () => {
    const frail = { ...parrying, sp: 19, constitution: 12 };
    const blow = { attack: 10, parry: MISS, damage: 10 };
    expect(exchange({}, { ...frail, sp: 20 }, blow).b.counts.stuns).toBe(0);
    expect(exchange({}, frail, { ...blow, 'constitution check': 8 }).b.counts.stuns).toBe(0);
    const duel = exchange({}, frail, { ...blow, 'constitution check': 7 });
    duel.b.sp = 19;
    duel.round(blow);
    expect(duel.b.counts).toMatchObject({ attacks: 1, stuns: 1, defenses: 2 });
    duel.round({ attack: [MISS, MISS] });
    expect(duel.b.counts.attacks).toBe(2);
  });
});

describe('a parry', () => {
  const dagger = { ...parrying, weapon: 'dagger' };

  it('absorbs up to the structure at no wear', () => {
    const duel = exchange({}, parrying, { attack: 10, parry: 10, damage: 8 });
    expect([...losses(duel), duel.b.weapon]).toEqual([0, 0, 8]);
  });

  it('lets the rest through to the armor, and wears by 1', () => {
    const duel = exchange({}, { ...dagger, armor: 'leathers' }, { attack: 10, parry: 10, damage: 9 });
    expect([...losses(duel), duel.b.weapon]).toEqual([4, 2, 3]);
  });

  it('that is special stops everything', () => {
    const duel = exchange({}, dagger, { attack: 10, parry: 19 });
    expect([...losses(duel), duel.b.weapon]).toEqual([0, 0, 4]);
  });

  it('that is fumbled fails, and costs the next attack', () => {
    const duel = exchange({}, parrying, { attack: 10, parry: 1, confirm: 2, damage: 4 });
    duel.round({ attack: MISS });
    expect([...losses(duel), duel.b.counts.attacks]).toEqual([4, 2, 1]);
  });

  it('wears by the excess of hit point damage, and a weapon under half cannot attack from the next round', () => {
    const duel = exchange({ weapon: 'greatsword' }, dagger, { attack: 10, parry: 10, damage: 14 });
    expect([duel.b.weapon, duel.b.counts.breakages]).toEqual([1, 1]);
    duel.round({ attack: [10, MISS], parry: 10, damage: 4 });
    duel.round({ attack: [10, MISS], damage: 4 });
    const attacks = duel.told.filter((line) => line.startsWith('b attacks'));
    expect(attacks).toEqual(['dagger', 'bare hands', 'bare hands'].map((arm) => `b attacks a with ${arm}.`));
    expect(duel.told).toContain("b's weapon shatters.");
  });

  it('uses the shield until it shatters, and then the weapon', () => {
    const duel = exchange(
      {},
      { ...parrying, shield: 'buckler' },
      { attack: 10, parry: 10, damage: 10 },
      { shields: { buckler: { structure: 1 } } },
    );
    duel.round({ attack: [10, MISS], parry: 10, damage: 9 });
    expect(duel.b).toMatchObject({ shield: 0, weapon: 7 });
  });

  it('is tried once a round, and only against a hit', () => {
    const duel = stage(fangs, [skilled, skilled, skilled], parrying);
    duel.round({ attack: [MISS, 10, 10, MISS], parry: 10, damage: [8, 8] });
    expect(100 - duel.b.sp).toBe(8);
  });
});

describe('an impaling special', () => {
  const impale = (a: object, b: object) =>
    exchange({ weapon: 'spear', ...a }, { ...target, armor: 'jack', ...b }, { attack: 20, confirm: 2, damage: 7 });
  const weak = { strength: 5, size: 15 };

  it('takes the whole roll from both kinds of points, less armor', () => {
    expect(losses(impale({}, {}))).toEqual([5, 5]);
  });

  it('sticks, and hurts past armor each round until the wielder makes a check at twice Strength', () => {
    const duel = impale(weak, {});
    duel.round({ 'strength check': 9, attack: MISS, 'stuck weapon': 5 });
    expect(losses(duel)).toEqual([10, 8]);
    duel.round({ 'strength check': 10, attack: MISS });
    expect([...losses(duel), duel.a.counts.attacks]).toEqual([10, 8, 1]);
  });

  it('leaves the wielder unable to parry with the weapon', () => {
    const duel = impale(weak, skilled);
    duel.round({ 'strength check': 9, attack: 10, damage: 3, 'stuck weapon': 2 });
    expect(duel.a.counts.defenses).toBe(0);
  });

  it('does no more to a victim who keeps still', () => {
    const duel = impale(weak, { when_impaled: 'keep_still' });
    duel.round({ 'strength check': 9 });
    expect(losses(duel)).toEqual([5, 5]);
  });

  it('can be pulled out by a victim of Strength 15 on a 5', () => {
    const duel = impale({}, { when_impaled: 'pull_free', strength: 15 });
    duel.round({ 'strength check': 5, attack: MISS });
    expect([duel.a.stuckIn, duel.b.impaledBy, duel.b.counts.attacks]).toEqual([0, 0, 1]);
  });
});
