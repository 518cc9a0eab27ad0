import { describe, expect, it } from 'vitest';
import { argo } from '../../sim/rulesets/argo/index.ts';
import { stage } from '../../sim/testing/stage.ts';
import { dummy, FUMBLE, fight, MISS, only, swordsman, targets } from './support.ts';

function secondsFor(sheet: object, rules = {}) {
  const duel = fight({ dexterity: 8, ...sheet }, dummy(), { ...only('drop_shield'), ...rules });
  duel.step(FUMBLE);
  return duel.a.due;
}

describe('turn length', () => {
  it('follows Dexterity', () => {
    const seconds = Array.from({ length: 18 }, (_, below) => secondsFor({ dexterity: below + 1 }));
    expect(seconds).toEqual([34, 34, 34, 34, 33, 32, 31, 30, 29, 29, 28, 28, 27, 27, 26, 26, 25, 25]);
  });

  it("adds armor's delay, less what Strength offsets", () => {
    const seconds = [7, 8, 9, 10, 11, 12, 13, 14, 15, 16].map((strength) => secondsFor({ strength, armor: 'plate' }));
    expect(seconds).toEqual([38, 37, 37, 36, 36, 34, 34, 32, 32, 30]);
  });

  it('is never shortened by Strength', () => {
    const rules = { armor: { banded: { delay: 6 } } };
    const seconds = [12, 16].map((strength) => secondsFor({ strength, dexterity: 12, armor: 'banded' }, rules));
    expect(seconds).toEqual([30, 28]);
  });

  it.each([
    [{ weapon: 'rapier', skills: { swords: 2, fencing: 3 } }, 28],
    [{ weapon: 'rapier', skills: { swords: 2 } }, 30],
    [{ weapon: 'cutlass', skills: { swords: 2, fencing: 3 } }, 30],
    [{ skills: { martial_arts: 4 } }, 27],
    [{ skills: { martial_arts: 4 }, armor: 'cloth' }, 30],
    [{ skills: { martial_arts: 4 }, weapon: 'dagger' }, 30],
    [{ skills: { martial_arts: 90 } }, 1],
  ])('of %j is %i', (sheet, seconds) => {
    expect(secondsFor(sheet)).toBe(seconds);
  });

  it('is shortened for a fencer who feints, but not for one who waits', () => {
    const fencer = { dexterity: 8, weapon: 'rapier', skills: { swords: 2, fencing: 4 } };
    const feinting = fight({ ...fencer, feint_at: 1 }, dummy({ defense: 'dodge' }));
    feinting.step({ feint: 10 });
    const waiting = fight({ ...fencer, action: 'wait' });
    waiting.step();
    expect([feinting.a.due, waiting.a.due]).toEqual([27, 30]);
  });

  it('lets the faster fighter act more often, with one lot settling every tie', () => {
    const duel = stage(argo, { dexterity: 8 }, { dexterity: 17 }, { rules: { turn_length: 10 }, start: { lot: 2 } });
    expect(Array.from({ length: 6 }, () => duel.step(MISS)?.name).join('')).toBe('babbab');
    expect(duel.rounds).toBe(2);
  });
});

describe('recovery', () => {
  it.each([
    ['wait', 4],
    ['rest', 3],
    ['none', 5],
  ])('after a turn of %s leaves %i of 5 fatigue', (action, left) => {
    const duel = stage(argo, { action, start: { fatigue: 5 } }, dummy());
    duel.step();
    expect(duel.a.fatigue).toBe(left);
  });

  it('by resting suspends the parry but not the armor, until he attacks again', () => {
    const tired = swordsman({ defense: 'parry', armor: 'leather', pause_at: 2, start: { fatigue: 22 } });
    const duel = fight(tired, swordsman());
    duel.step();
    duel.step({ attack: 11, damage: 5 });
    expect([duel.a.fatigue, duel.a.damage_level]).toEqual([20, 7]);
    duel.step(MISS);
    duel.step(MISS);
    expect(duel.a.counts.attacks).toBe(1);
    duel.step(MISS);
    expect(targets(duel)).toHaveProperty('parry');
  });

  it('by waiting keeps the defense up, and goes on until he has the reserve he wants', () => {
    const tired = swordsman({ pause_at: 1, resume_with: 2, recover_by: 'wait', start: { fatigue: 21 } });
    const duel = fight(tired, swordsman());
    for (let turn = 0; turn < 3; turn++) {
      duel.step();
      duel.step(MISS);
      expect(targets(duel)).toHaveProperty('dodge');
    }
    duel.step(MISS);
    expect(duel.a.counts).toMatchObject({ pauses: 3, attacks: 1 });
  });

  it('is forced at twice the pool, if exhaustion is on', () => {
    const spent = swordsman({ start: { fatigue: 39 } });
    fight(spent).step(MISS);
    const duel = fight(spent, dummy(), { exhaustion: true });
    duel.step();
    duel.step(MISS);
    expect(duel.a.counts).toMatchObject({ pauses: 1, attacks: 1 });
  });

  it('moves Dexterity from -4 to -3, and each altered stat a point a turn until it is normal', () => {
    const altered = { defense: 'block', shield: 'small', action: 'wait', altered: { dexterity: -4, strength: 1 } };
    const duel = fight(swordsman(), altered, { dexterity_delay: { from_6: -1, from_7: -1, from_8: -1 } });
    const blocks = Array.from({ length: 6 }, () => {
      duel.step(MISS);
      duel.step();
      return targets(duel).block;
    });
    expect(blocks).toEqual([6, 7, 8, 9, 10, 10]);
  });

  it('leaves Physical, damage and speed to the current stats', () => {
    const duel = fight(swordsman({ altered: { strength: 5, dexterity: 3 } }));
    duel.step({ attack: 13, damage: 1, bonus: 3 });
    expect([targets(duel).attack, duel.a.due]).toEqual([13, 28]);
  });
});

describe('a fighter caught unready', () => {
  it('defends, but does not act until his delay is over', () => {
    const duel = fight(swordsman({ start: { delay: 40 } }), swordsman());
    expect([duel.step({ attack: 11, defense: 3 }), duel.step(MISS), duel.step(MISS)]).toEqual([duel.b, duel.b, duel.a]);
  });

  it('dons armor at 2 turns a point, then readies weapon and shield', () => {
    const start = { armor_on: false, weapon_ready: false, shield_ready: false };
    const duel = fight(swordsman({ armor: 'leather', shield: 'small', start }));
    for (let turn = 0; turn < 6; turn++) duel.step();
    expect(duel.told.slice(-3)).toEqual(['a puts on armor.', 'a readies the epee.', 'a readies the shield.']);
    duel.step(MISS);
  });

  it('has no protection from armor until it is on', () => {
    const duel = fight(swordsman(), dummy({ armor: 'plate', start: { armor_on: false } }));
    duel.step({ attack: 5, damage: 5 });
    expect(duel.b.damage_level).toBe(5);
  });
});

describe('a feint', () => {
  const feinter = swordsman({ feint_at: 11, armor: 'chain' });

  it('tires him, and takes its margin and a bonus off the defense against one blow', () => {
    const duel = fight(feinter, dummy({ defense: 'dodge' }));
    duel.step({ feint: 8 });
    expect(duel.a.fatigue).toBe(2);
    duel.step(MISS);
    expect(targets(duel).dodge).toBe(6);
    duel.step({ feint: 12 });
    duel.step(MISS);
    expect(targets(duel).dodge).toBe(11);
  });

  it('is not tried against a weaker defense', () => {
    const duel = fight(feinter, dummy({ defense: 'dodge', start: { damage: 11 } }));
    duel.step(MISS);
    expect(duel.a.counts.feints).toBe(0);
  });
});

describe('a ranged attack', () => {
  const archer = (sheet = {}) => ({ strength: 13, weapon: 'longbow', skills: { bows: 1 }, ...sheet });
  const parrier = dummy(swordsman({ defense: 'parry' }));

  it('gains no damage from Strength, and cannot be parried', () => {
    const duel = fight(archer(), parrier);
    duel.step({ attack: 12, defense: 18, damage: 5 });
    expect([targets(duel), duel.b.damage_level]).toEqual([{ attack: 12, dodge: 10 }, 5]);
  });

  it.each([
    [1, 0],
    [2, 1],
    [6, 5],
    [8, 5],
  ])('after %i turns of aim is at +%i, and shooting keeps the aim', (aim_turns, bonus) => {
    const duel = fight(archer({ aim_turns, modifier: -4 }));
    for (let turn = 0; turn < aim_turns; turn++) duel.step();
    duel.step(MISS);
    duel.step(MISS);
    expect(targets(duel).attack).toBe(8 + bonus);
  });

  it('needs new aim at a new target', () => {
    const duel = fight(archer({ aim_turns: 1 }), [dummy({ start: { damage: 20 } }), dummy()]);
    duel.step();
    duel.step({ attack: 5, damage: 3 });
    duel.step();
    expect(duel.told.at(-1)).toContain('aims at b #2');
  });

  it('from a crossbow needs loading, which loses the aim', () => {
    const duel = fight(archer({ weapon: 'heavy_crossbow', aim_turns: 1 }));
    for (const script of [{}, MISS, {}, {}, {}, MISS]) duel.step(script);
    expect(duel.a.counts).toMatchObject({ attacks: 2, aims: 2 });
  });

  it('can be a throw, which can be parried, after which he draws his sidearm', () => {
    const duel = fight(swordsman({ strength: 10, weapon: 'dagger', shots: 2, sidearm: 'rapier' }), parrier);
    duel.step({ attack: 5, defense: 18, damage: 3 });
    expect([targets(duel).parry, duel.b.damage_level]).toEqual([7, 7]);
    duel.step(MISS);
    duel.step();
    expect(duel.told.at(-1)).toBe('a readies the rapier.');
  });
});

describe('in a party', () => {
  const foes = [dummy(), dummy({ start: { damage: 5 } }), dummy({ toughness: 1 })];

  it.each([
    ['first', {}, 1],
    ['weakest', {}, 2],
    ['strongest', {}, 3],
    ['random', { target: 2 }, 2],
  ])('he attacks the %s foe', (target, script, chosen) => {
    const duel = fight(swordsman({ target }), foes);
    duel.step({ ...MISS, ...script });
    expect(duel.told.at(-2)).toContain(`attacks b #${chosen}`);
  });

  it('he follows a feint with a blow at the same foe', () => {
    const duel = fight(swordsman({ target: 'random', feint_at: 1 }), [dummy(), dummy({ defense: 'dodge' })]);
    duel.step({ target: 2, feint: 5 });
    duel.step(MISS);
    expect(duel.told.at(-2)).toContain('attacks b #2');
  });
});
