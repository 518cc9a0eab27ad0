import { describe, expect, it } from 'vitest';
import { fangs } from '../../sim/rulesets/fangs/index.ts';
import { type Change, oddsOf, testEverySetting } from '../support/rulesets.ts';

interface Swordsman {
  melee: number;
  parry: number;
  armor: number;
  hp: number;
  sp: number;
}
/** Hit points, stun points, and why the attack is lost: 0 if it is not, 1 for a fumble, 2 for a stun. */
type Condition = [hp: number, sp: number, lost: number];
type Chances<Value> = [chance: number, value: Value][];

/** Counts the 400 pairs of d20s by hand. */
function gradesAt(skill: number) {
  const confirmed = (skill + 1) / 20;
  const special = (skill >= 10 ? 2 : 1) / 20;
  const fumble = ((skill >= 10 ? 1 : 2) / 20) * (1 - confirmed);
  const success = (skill + 1) / 20 - special;
  return { fumble, miss: 1 - fumble - success - special, success, special, confirmed };
}

/** A broadsword against a shield that absorbs any blow whole. */
function blowsOf(self: Swordsman, foe: Swordsman): Chances<{ sp: number; hp: number; mine: boolean; his: boolean }> {
  const attack = gradesAt(self.melee);
  const parry = gradesAt(foe.parry);
  const harmless = { sp: 0, hp: 0, mine: false, his: false };
  const hits: Chances<[number, number]> = [
    ...[3, 4, 5, 6, 7, 8, 9, 10].map((damage): [number, [number, number]] => [attack.success / 8, [damage, foe.armor]]),
    [attack.special * (1 - attack.confirmed), [10, foe.armor]],
    [attack.special * attack.confirmed, [10, 0]],
  ];
  const blows: ReturnType<typeof blowsOf> = [
    [attack.fumble, { ...harmless, mine: true }],
    [attack.miss + (attack.success + attack.special) * (parry.success + parry.special), harmless],
  ];
  for (const [chance, [damage, armor]] of hits) {
    const wound = { ...harmless, sp: Math.max(0, damage - armor), hp: Math.max(0, Math.ceil(damage / 2) - armor) };
    blows.push([chance * parry.miss, wound], [chance * parry.fumble, { ...wound, his: true }]);
  }
  return blows;
}

/** Carries the chances forward round by round, with none of the engine. */
function byHand(a: Swordsman, b: Swordsman, rounds: number) {
  const odds = { win: 0, loss: 0, draw: 0, unfinished: 0 };
  const idle: ReturnType<typeof blowsOf> = [[1, { sp: 0, hp: 0, mine: false, his: false }]];
  const [byA, byB] = [blowsOf(a, b), blowsOf(b, a)];
  const after = (self: Swordsman, [hp, sp, lost]: Condition, taken: { sp: number; hp: number }, fumbled: boolean) => {
    const stun = 2 * taken.sp > self.sp && lost !== 2 ? 9 / 20 : 0;
    const next = (why: number): Condition => [hp - taken.hp, sp - taken.sp, why];
    return [[1 - stun, next(+fumbled)], ...(stun ? [[stun, next(2)]] : [])] as Chances<Condition>;
  };
  let going = new Map([[[a.hp, a.sp, 0, b.hp, b.sp, 0].join(), 1]]);
  for (let round = 0; round < rounds; round++) {
    const next = new Map<string, number>();
    for (const [key, reached] of going) {
      const numbers = key.split(',').map(Number);
      const [ofA, ofB] = [numbers.slice(0, 3), numbers.slice(3)] as Condition[];
      for (const [p, onB] of ofA[2] ? idle : byA) {
        for (const [q, onA] of ofB[2] ? idle : byB) {
          for (const [r, nowA] of after(a, ofA, onA, onB.mine || onA.his)) {
            for (const [s, nowB] of after(b, ofB, onB, onA.mine || onB.his)) {
              const chance = reached * p * q * r * s;
              const [outA, outB] = [nowA, nowB].map(([hp, sp]) => hp <= 0 || sp <= 0);
              if (outA || outB) odds[outA && outB ? 'draw' : outB ? 'win' : 'loss'] += chance;
              else next.set(`${nowA},${nowB}`, (next.get(`${nowA},${nowB}`) ?? 0) + chance);
            }
          }
        }
      }
    }
    going = next;
  }
  for (const chance of going.values()) odds.unfinished += chance;
  return odds;
}

describe('exact odds', () => {
  it('agree with a separate calculation', () => {
    const expected = byHand(
      { melee: 12, parry: 6, armor: 0, hp: 6, sp: 11 },
      { melee: 8, parry: 10, armor: 3, hp: 4, sp: 7 },
      6,
    );
    const odds = oddsOf(fangs, {
      a: { skills: { melee: 12, parry: 6 }, shield: 'kite', hp: 6, sp: 11 },
      b: { skills: { melee: 8, parry: 10 }, shield: 'kite', hp: 4, sp: 7, armor: 'leather' },
      maxRounds: 6,
    });
    expect(expected.draw).toBeGreaterThan(0.01);
    for (const [outcome, chance] of Object.entries(odds)) {
      expect(chance).toBeCloseTo(expected[outcome as keyof typeof odds], 10);
    }
  });

  it('owe nothing to Agility in a melee with no impaling', () => {
    const fighter = { skills: { melee: 10, parry: 10 }, hp: 4, weapon: 'mace' };
    const { win, loss } = oddsOf(fangs, { a: { ...fighter, agility: 18 }, b: fighter, maxRounds: 4 });
    expect(win).toBeGreaterThan(0.2);
    expect(win).toBeCloseTo(loss, 12);
  });

  it('are even in a mirror match with missiles, movement and impaling', () => {
    const fighter = { skills: { melee: 10, missile: 10 }, hp: 3, weapon: 'dagger', missile: 'javelin' };
    const rules = { distance: 22, missiles: { javelin: { shots: 1, damage: 'd2' } }, parries: 0 };
    const { win, loss } = oddsOf(fangs, { a: fighter, b: fighter, rules, maxRounds: 8 });
    expect(win).toBeGreaterThan(0.2);
    expect(win).toBeCloseTo(loss, 12);
  });
});

describe('settings', () => {
  const fighter = { skills: { melee: 12, missile: 12, parry: 8 } };
  const bow = { 'rules.distance': 30, 'a.missile': 'bow' };
  const underFire = { 'rules.distance': 30, 'b.missile': 'bow' };
  const kiting = { ...bow, 'a.give_ground': true };
  const speared = { 'b.weapon': 'spear', 'b.strength': 5, 'b.size': 15 };

  testEverySetting(
    fangs,
    { a: structuredClone(fighter), b: structuredClone(fighter) },
    ['weapons', 'missiles', 'shields', 'armor'],
    [
      ...['strength', 'constitution', 'size', 'hp', 'sp', 'skills.melee', 'skills.parry', 'attack_modifier'].map(
        (stat): Change => [`a.${stat}`, 15],
      ),
      ['rules.checks.dice', '2d10'],
      ['rules.checks.target', 15],
      ['rules.checks.trained_from', 15],
      ['rules.checks.untrained.special_from', 15],
      ['rules.checks.untrained.fumble_to', 5],
      ['rules.checks.trained.special_from', 15],
      ['rules.checks.trained.fumble_to', 5],
      ['rules.checks.criticals', false],
      ['rules.checks.fumbles', false],
      ['rules.hp_percent', 100],
      ['rules.stun_percent', 20],
      ['rules.damage_modifier.from', 10],
      ['rules.damage_modifier.per', 2, { 'a.strength': 16 }],
      ['rules.parries', 0],
      ['rules.broken_percent', 100],
      [
        'rules.dodge.against',
        'one_shot',
        { 'rules.distance': 30, a: [0, 1].map(() => ({ ...fighter, missile: 'bow' })) },
      ],
      ['rules.dodge.agility_percent', 100, bow],
      ['rules.dodge.per_armor', 0, { ...bow, 'b.armor': 'ring' }],
      ['rules.pull_free.attacker', 4, speared],
      ['rules.pull_free.victim', 2, { ...speared, 'a.when_impaled': 'pull_free' }],
      ['rules.movement.attack_percent', 50, bow],
      ['rules.movement.defend_percent', 100, bow],
      ['rules.distance', 60, bow],
      ['rules.reach', 15, bow],
      ['rules.room', 0, kiting],
      ['rules.weapons.broadsword.damage', 'd6'],
      ['rules.weapons.broadsword.impales', true],
      ['rules.weapons.broadsword.structure', 3],
      ['rules.unarmed', 'd6', { 'a.weapon': 'none' }],
      ['rules.missiles.bow.kind', 'thrown', { ...bow, 'a.strength': 16 }],
      ['rules.missiles.bow.damage', 'd4', bow],
      ['rules.missiles.bow.impales', false, bow],
      ['rules.missiles.bow.range', 10, bow],
      ['rules.missiles.bow.shots', 1, bow],
      ['rules.shields.kite.structure', 3, { 'a.shield': 'kite' }],
      ['rules.armor.ring.points', 1, { 'a.armor': 'ring' }],
      ['rules.armor.ring.cost', 1, { 'a.armor': 'ring' }],
      ['a.agility', 18, underFire],
      ['a.movement', 30, underFire],
      ['a.skills.missile', 5, bow],
      ['a.skills.dodge', 10, underFire],
      ['a.weapon', 'rapier'],
      ['a.missile', 'sling', bow],
      ['a.shield', 'kite'],
      ['a.armor', 'mail', { 'rules.armor.mail.cost': 0 }],
      ['a.parry_with', 'nothing'],
      ['a.pace', 'run', underFire],
      ['a.readied', true, { ...bow, 'rules.distance': 5 }],
      ['a.shoot', 'when_readied', bow],
      ['a.give_ground', true, bow],
      ['a.in_melee', 'shoot', bow],
      ['a.when_impaled', 'keep_still', speared],
      ['a.target', 'strongest', { b: [fighter, fighter] }],
    ],
  );
});
