import { describe, expect, it } from 'vitest';
import { dummy, fight, firstTargets, MISS, only, swordsman, targets } from './support.ts';

const dodger = (sheet = {}) => dummy({ ...swordsman(), defense: 'dodge', ...sheet });

describe('the attack roll', () => {
  it('succeeds on 11 or less with Physical 9 and Swords 2', () => {
    const duel = fight(swordsman());
    duel.step({ attack: 12 });
    expect(duel.b.damage_level).toBe(10);
    duel.step({ attack: 11, damage: 4 });
    expect(duel.b.damage_level).toBe(6);
    expect(duel.a.counts).toMatchObject({ attacks: 2, hits: 1, damage: 4 });
  });

  it.each([
    ['rounds Physical down', { constitution: 11 }, 11],
    ['takes the best skill that the weapon lists', { weapon: 'dagger', skills: { swords: 1, knives: 4, bows: 9 } }, 13],
    ['adds 2 with no defense', { defense: 'none' }, 13],
    ['adds a general modifier', { modifier: -3 }, 8],
    ['loses 1 for each point under the minimum Strength', { weapon: 'broadsword' }, 8],
    ['is Physical alone with bare hands', { weapon: 'none', skills: { swords: 2, brawling: 3 } }, 9],
    ['adds Martial Arts with no weapon or armor', { weapon: 'none', skills: { martial_arts: 3 } }, 12],
    ['gains nothing from Martial Arts in armor', { weapon: 'none', armor: 'cloth', skills: { martial_arts: 3 } }, 9],
    ['gains nothing from Martial Arts with a weapon', { skills: { martial_arts: 3 } }, 9],
  ])('%s', (_, sheet, attack) => {
    expect(firstTargets(swordsman(sheet))).toEqual({ attack });
  });

  it("loses the to-hit penalties of the foe's armor and shield", () => {
    const foe = dummy({ armor: 'spiked', shield: 'buckler' });
    expect(firstTargets(swordsman(), foe, { armor: { spiked: { to_hit: 2 } } }).attack).toBe(8);
  });
});

describe('the defense', () => {
  it.each([
    [{ strength: 12, dexterity: 11 }, { dodge: 12 }],
    [{ defense: 'block', shield: 'small', skills: { shield: 3 } }, { block: 12 }],
    [{ defense: 'parry', dexterity: 12 }, { parry: 10 }],
    [{ defense: 'parry', skills: { swords: 3, fencing: 1 } }, { parry: 9 }],
    [{ defense: 'parry', skills: { swords: 2, fencing: 4 } }, { parry: 13 }],
    [{ defense: 'parry', weapon: 'cutlass', skills: { swords: 2, fencing: 4 } }, { parry: 7 }],
  ])('of %j is %j', (sheet, defense) => {
    expect(firstTargets(swordsman(), dodger(sheet))).toEqual({ attack: 11, ...defense });
  });

  it('gives a tie of margins to the attacker', () => {
    const duel = fight(swordsman(), dodger());
    duel.step({ attack: 10, defense: 9, damage: 5 });
    expect(duel.b.damage_level).toBe(5);
  });

  it('avoids the blow with a greater margin, and not when it fails', () => {
    const duel = fight(swordsman(), dodger());
    duel.step({ attack: 10, defense: 8 });
    expect(duel.b.damage_level).toBe(10);
    duel.step({ attack: 11, defense: 11, damage: 2 });
    expect(duel.b.damage_level).toBe(8);
  });

  it('is neither rolled nor paid for after a miss', () => {
    const duel = fight(swordsman(), dodger());
    duel.step(MISS);
    expect([duel.a.fatigue, duel.b.fatigue]).toEqual([1, 0]);
  });

  it('has no criticals of its own', () => {
    const duel = fight(swordsman(), dodger({ strength: 20, dexterity: 20 }));
    duel.step({ attack: 11, defense: 18 });
    duel.step({ attack: 5, defense: 14 });
    expect(duel.b.damage_level).toBe(10);
  });
});

describe('damage', () => {
  it.each([
    [10, 2],
    [12, 2],
    [13, 3],
    [15, 3],
    [16, 4],
  ])('from a melee weapon at Strength %i gains up to %i', (strength, most) => {
    const duel = fight(swordsman({ strength }));
    duel.step({ attack: 5, damage: 3, bonus: most });
    expect(duel.b.damage_level).toBe(7 - most);
    expect(() => duel.step({ attack: 5, damage: 3, bonus: most + 1 })).toThrow('cannot be');
  });

  it.each([
    [4, 1],
    [5, 2],
    [8, 3],
    [9, 4],
    [12, 5],
    [15, 6],
    [16, 7],
  ])('from bare hands at Strength %i is up to %i, with no bonus', (strength, most) => {
    const duel = fight({ strength });
    duel.step({ attack: 5, damage: most });
    expect(duel.b.damage_level).toBe(10 - most);
    expect(() => duel.step({ attack: 5, damage: most + 1 })).toThrow('cannot be');
  });

  it('gains 1d3 from Brawling 3, in armor too', () => {
    const duel = fight({ skills: { brawling: 3 }, armor: 'leather' });
    duel.step({ attack: 5, damage: 2, bonus: 3 });
    expect(duel.b.damage_level).toBe(5);
    expect(() => duel.step({ attack: 5, damage: 2, bonus: 4 })).toThrow('1d3');
  });

  it('is reduced by armor and shield, never below 0', () => {
    const duel = fight(swordsman(), dummy({ armor: 'leather', shield: 'small' }));
    duel.step({ attack: 5, damage: 5 });
    duel.step({ attack: 5, damage: 1 });
    expect([duel.b.damage_level, duel.b.counts.soaked]).toEqual([8, 4]);
  });

  it('is reduced only by what protects against its type', () => {
    const duel = fight(swordsman({ weapon: 'ray' }), dummy({ armor: 'plate', shield: 'screen' }), {
      damage_types: ['subcellular'],
      weapons: { ray: { damage_type: 'subcellular' } },
      shields: { screen: { reduction: 1, protects: ['subcellular'] } },
    });
    duel.step({ attack: 5, damage: 5 });
    expect(duel.b.damage_level).toBe(6);
  });

  it('is softened when a martial artist makes his roll', () => {
    const duel = fight(swordsman(), dummy({ skills: { martial_arts: 3 } }));
    duel.step({ attack: 5, damage: 5, 'martial arts': 13, softening: 3 });
    expect(duel.b.damage_level).toBe(8);
    duel.step({ attack: 5, damage: 1, 'martial arts': 13, softening: 3 });
    expect(duel.b.damage_level).toBe(8);
    duel.step({ attack: 5, damage: 5, 'martial arts': 14 });
    expect(duel.b.damage_level).toBe(3);
  });

  it('is harder for a tired martial artist to soften, and impossible for one in armor', () => {
    const tired = fight(swordsman(), dummy({ skills: { martial_arts: 3 }, start: { fatigue: 21 } }));
    tired.step({ attack: 5, damage: 5, 'martial arts': 13 });
    const armored = fight(swordsman(), dummy({ skills: { martial_arts: 3 }, armor: 'cloth' }));
    armored.step({ attack: 5, damage: 5 });
    expect([tired.b.damage_level, armored.b.damage_level]).toEqual([5, 6]);
  });
});

describe('wounds', () => {
  it('take Constitution 10 through 4, -2 and -10 to death', () => {
    const duel = fight(swordsman({ weapon: 'maul' }), dodger(), { weapons: { maul: { damage: '1d8' } } });
    const levelsAndDodges = [6, 6, 8].map((damage) => {
      duel.step({ attack: 5, defense: 18, damage });
      const level = duel.b.damage_level;
      duel.step(MISS);
      return [level, targets(duel).dodge];
    });
    expect(levelsAndDodges).toEqual([
      [4, 10],
      [-2, 8],
      [-10, 0],
    ]);
    expect(duel.outcome).toBe('unfinished');
    duel.step({ attack: 5, defense: 18, damage: 1 });
    expect(duel.outcome).toBe('win');
  });

  it('lower attacks once the level is below 0', () => {
    expect(firstTargets(swordsman({ start: { damage: 10 } })).attack).toBe(11);
    expect(firstTargets(swordsman({ start: { damage: 12 } })).attack).toBe(9);
  });

  it('start later with Toughness, which leaves the line of death alone', () => {
    const levels = [1, 2, 3].map((toughness) => fight({ toughness }).a.damage_level);
    expect(levels).toEqual([12, 14, 16]);
    const duel = fight(swordsman(), dummy({ toughness: 3, start: { damage: 26 } }));
    duel.step({ attack: 5, damage: 1 });
    expect(duel.outcome).toBe('win');
  });
});

describe('fatigue', () => {
  it.each([
    [{ strength: 10, constitution: 11 }, 21],
    [{ strength: 12, constitution: 10 }, 22],
    [{ endurance: 1 }, 22],
    [{ endurance: 3 }, 28],
  ])('costs %j nothing up to %i, and a point for each beyond', (sheet, pool) => {
    const dodge = (fatigue: number) => firstTargets(swordsman(), dodger({ ...sheet, start: { fatigue } })).dodge;
    expect([dodge(pool), dodge(pool + 3)]).toEqual([dodge(0), Number(dodge(0)) - 3]);
  });

  it('lowers an attack by what is spent after recovery and before the blow', () => {
    expect(firstTargets(swordsman({ strength: 10, constitution: 11, start: { fatigue: 25 } })).attack).toBe(9);
  });

  it('stays level for one who only attacks, and grows by 1 a turn if he also defends', () => {
    const duel = fight(swordsman(), swordsman());
    for (let turn = 0; turn < 4; turn++) {
      duel.step(MISS);
      duel.step({ attack: 11, defense: 3 });
    }
    expect([duel.a.fatigue, duel.b.fatigue]).toEqual([5, 1]);
  });

  it('is greater for each action in heavy armor and shield', () => {
    const gear = { armor: 'plate', shield: 'large' };
    const duel = fight(swordsman(gear), dodger(gear));
    duel.step({ attack: 10, defense: 3 });
    expect([duel.a.fatigue, duel.b.fatigue]).toEqual([4, 4]);
  });

  it('leaves an exhausted fighter only his critical successes', () => {
    const duel = fight(swordsman({ start: { fatigue: 60 } }), dummy(), only('drop_shield'));
    duel.step({ attack: 5 });
    duel.step({ attack: 4, damage: 3, 'critical effect': 1 });
    expect(duel.b.damage_level).toBe(7);
  });
});
