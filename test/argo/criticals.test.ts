import { describe, expect, it } from 'vitest';
import { CRITICAL, dummy, FUMBLE, fight, MISS, only, swordsman, targets } from './support.ts';

describe('a critical', () => {
  it('success allows no defense, meets armor, and adds damage that armor does not stop', () => {
    const duel = fight(swordsman(), dummy({ defense: 'dodge', armor: 'leather' }), only('extra_damage'));
    duel.step({ attack: 4, damage: 5, 'critical effect': 1, 'extra damage': 2 });
    expect([duel.b.damage_level, duel.b.fatigue]).toEqual([5, 0]);
    expect(duel.a.counts).toMatchObject({ hits: 1, criticals: 1, damage: 5 });
  });

  it('failure misses whatever the skill, and can kill the attacker', () => {
    const duel = fight(swordsman({ skills: { swords: 20 }, start: { damage: 19 } }), dummy(), only('extra_damage'));
    duel.step({ ...FUMBLE, 'extra damage': 2 });
    expect([duel.outcome, duel.b.damage_level, duel.a.counts.fumbles]).toEqual(['loss', 10, 1]);
  });

  it('has no effect on a foe whom the blow has killed', () => {
    const duel = fight(swordsman(), dummy({ start: { damage: 20 } }));
    duel.step({ attack: 3, damage: 1 });
    expect(duel.outcome).toBe('win');
  });

  it.each([
    [6, { 'extra damage': 1 }, 'extra damage'],
    [7, { stun: 10 }, 'stunned for 10 turns'],
    [11, {}, 'drops the epee'],
    [13, {}, 'drops the shield'],
    [15, {}, 'breaks the epee'],
    [16, {}, 'breaks the shield'],
  ])('effect is picked by weight: %i', (roll, more, told) => {
    const duel = fight(swordsman({ shield: 'small' }));
    duel.step({ attack: 18, 'critical effect': roll, ...more });
    expect(duel.told.at(-1)).toContain(told);
  });

  it.each(['drop_weapon', 'break_weapon', 'drop_shield', 'break_shield'])('%s spares one who has none', (effect) => {
    const duel = fight({}, dummy(), only(effect));
    duel.step(FUMBLE);
    duel.step(MISS);
    expect(duel.a.counts.attacks).toBe(2);
  });
});

describe('stun', () => {
  it('costs its turns, with no recovery, and the defense returns when it reaches 0', () => {
    const duel = fight(swordsman(), swordsman({ start: { fatigue: 5 } }), only('stun'));
    duel.step({ ...CRITICAL, stun: 2 });
    duel.step();
    duel.step({ attack: 11, damage: 1 });
    duel.step();
    expect([duel.b.fatigue, duel.b.counts.stunned]).toEqual([5, 2]);
    duel.step({ attack: 11, defense: 3 });
    expect(duel.step(MISS)).toBe(duel.b);
  });

  it('replaces a shorter stun and never adds to it', () => {
    const duel = fight(swordsman(), dummy(), only('stun'));
    const left = [3, 2, 5].map((stun) => {
      duel.step({ ...CRITICAL, stun });
      return duel.b.stun;
    });
    expect(left).toEqual([3, 3, 5]);
  });

  it('can be there from the start, and holds back the recovery of stats', () => {
    const duel = fight(swordsman({ start: { stun: 1 }, altered: { strength: -1, dexterity: -2 } }));
    duel.step();
    expect(duel.told.join()).not.toContain('normal');
  });
});

describe('a lost weapon', () => {
  it('takes a turn to ready when dropped', () => {
    const duel = fight(swordsman(), dummy(), only('drop_weapon'));
    duel.step(FUMBLE);
    duel.step();
    duel.step({ attack: 11, damage: 6 });
    expect(duel.b.damage_level).toBe(4);
  });

  it.each([
    ['drop_weapon', { readies_weapon: false }],
    ['break_weapon', {}],
  ])('leaves bare hands after %s with %j', (effect, sheet) => {
    const duel = fight(swordsman(sheet), dummy(), only(effect));
    duel.step(FUMBLE);
    duel.step({ attack: 9, damage: 0 });
    expect(targets(duel)).toEqual({ attack: 9 });
  });

  it('gives way to the sidearm, and that to bare hands', () => {
    const duel = fight(swordsman({ sidearm: 'dagger' }), dummy(), only('break_weapon'));
    duel.step(FUMBLE);
    duel.step();
    duel.step(FUMBLE);
    expect(duel.told.at(-1)).toContain('breaks the dagger');
    duel.step(MISS);
    expect(duel.told.at(-2)).toContain('bare hands');
  });

  it.each([
    ['dodge', { dodge: 10 }],
    ['none', {}],
  ])('turns a parry into %s', (fallback_defense, defense) => {
    const duel = fight(swordsman(), dummy(swordsman({ defense: 'parry', fallback_defense })), only('drop_weapon'));
    duel.step(CRITICAL);
    duel.step(MISS);
    expect(targets(duel)).toEqual({ attack: 11, ...defense });
  });

  it('earns no bonus for having no defense', () => {
    const duel = fight(swordsman({ defense: 'parry', fallback_defense: 'none' }), dummy(), only('break_weapon'));
    duel.step(FUMBLE);
    duel.step(MISS);
    expect(targets(duel).attack).toBe(9);
  });
});

describe('a lost shield', () => {
  it('neither blocks, soaks, hinders a foe nor tires', () => {
    const duel = fight(swordsman(), dummy({ shield: 'large', defense: 'block' }), only('drop_shield'));
    duel.step(CRITICAL);
    duel.step({ attack: 11, defense: 18, damage: 3 });
    expect([targets(duel), duel.b.damage_level, duel.b.fatigue]).toEqual([{ attack: 11, dodge: 11 }, 7, 1]);
  });

  it.each([
    ['drop_shield', {}, {}],
    ['drop_shield', { readies_shield: false }, MISS],
    ['break_shield', {}, MISS],
  ])('after %s with %j is readied only if it can be and he wants to', (effect, sheet, script) => {
    const duel = fight(swordsman({ shield: 'small', ...sheet }), dummy(), only(effect));
    duel.step(FUMBLE);
    duel.step(script);
    expect(duel.told.at(-1)).toBe(script === MISS ? 'A miss.' : 'a readies the shield.');
  });
});
