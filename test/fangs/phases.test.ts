import { describe, expect, it } from 'vitest';
import { fangs } from '../../sim/rulesets/fangs/index.ts';
import { stage } from '../../sim/testing/stage.ts';

const MISS = 5;
const archer = { missile: 'bow', skills: { missile: 10, melee: 10 }, agility: 12 };
const post = { pace: 'stand', hp: 50, sp: 100 };
const apart = (distance: number, a: object, b: object, rules: object = {}) =>
  stage(fangs, a, b, { rules: { distance, ...rules } });
const deeds = ({ told }: ReturnType<typeof stage>) =>
  told.flatMap((line) => /^(.+?) (moves|attacks)/.exec(line)?.slice(1, 3).join(' ') ?? []);

describe('a round', () => {
  it('runs readied missiles, movement, other missiles and melee, each by Agility', () => {
    const slow = { ...archer, readied: true, agility: 1 };
    const duel = apart(4, [{ agility: 15 }, slow, { ...archer, agility: 2 }], { agility: 14, pace: 'stand' });
    duel.round({ attack: [MISS, MISS, MISS, MISS] });
    expect(deeds(duel)).toEqual(['a #2 attacks', 'a #1 moves', 'a #3 attacks', 'a #1 attacks', 'b attacks']);
  });

  it('settles equal Agility by lot', () => {
    const duel = stage(fangs, {}, {}, { start: { lot: 2 } });
    expect(duel.step({ attack: MISS })).toBe(duel.b);
  });
});

describe('movement', () => {
  it.each([
    [12, 3, 1, 1],
    [12, 4, 0, 1],
    [12, 6, 0, 1],
    [12, 7, 0, 0],
    [12, 12, 0, 0],
    [15, 8, 0, 1],
    [17, 9, 0, 1],
  ])('with Movement %i, of %i paces, allows %i attacks and %i parries', (movement, paces, attacks, defenses) => {
    const duel = apart(paces + 1, { ...post, skills: { melee: 10 }, agility: 12 }, { movement, pace: 'run' });
    duel.round({ attack: attacks ? [10, MISS] : 10, damage: 3, ...(defenses && { parry: MISS }) });
    expect(duel.b.counts).toMatchObject({ attacks, defenses });
  });

  it.each(Object.entries({ stand: 0, walk: 4, guarded: 8, run: 15 }))('at the pace %s covers %i', (pace, paces) => {
    const duel = apart(50, { pace }, post);
    duel.round();
    expect(duel.a.ground).toBe(paces);
  });

  it('takes a shooter only into range', () => {
    const duel = apart(43, { ...archer, missile: 'sling' }, post);
    duel.round({ attack: MISS });
    expect(duel.a.ground).toBe(3);
  });

  it('gives ground at a walk before a shot, and at a run after a readied one, while there is room', () => {
    const duel = apart(10, { ...archer, give_ground: true, pace: 'run', readied: true }, post, { room: 21 });
    const grounds = [1, 2, 3].map(() => {
      duel.round({ attack: MISS });
      return duel.a.ground;
    });
    expect(grounds).toEqual([-15, -19, -21]);
  });
});

describe('a missile weapon', () => {
  it('that is readied shoots before a foe closes, once, with no melee attack after', () => {
    const duel = apart(3, { ...archer, readied: true }, {});
    duel.round({ attack: [MISS, MISS] });
    expect(deeds(duel)).toEqual(['a attacks', 'b moves', 'b attacks']);
  });

  it('is put away for melee, unless the tactic is to shoot', () => {
    const shots = (in_melee: string) => {
      const duel = apart(3, { ...archer, in_melee }, {});
      duel.round({ attack: [MISS, MISS] });
      return duel.a.counts.shots;
    };
    expect([shots('fight'), shots('shoot')]).toEqual([0, 1]);
  });

  it('is readied by a round with no shot', () => {
    const duel = apart(20, { ...archer, shoot: 'when_readied' }, post);
    duel.round();
    duel.round({ attack: MISS });
    duel.round();
    expect(duel.told).toContain('a attacks b with readied bow.');
  });

  it('that is modern is always ready, until it is empty', () => {
    const duel = apart(20, { ...archer, missile: 'pistol' }, post, { missiles: { pistol: { shots: 2 } } });
    duel.round({ attack: MISS });
    duel.round({ attack: MISS });
    duel.round();
    expect(duel.told.filter((line) => line.includes('readied pistol'))).toHaveLength(2);
    expect(duel.a.ground).toBe(16);
  });

  it('is dodged whole at half Agility plus skill, less 1 for each point of armor', () => {
    const dodger = { ...post, armor: 'jack', shield: 'kite', skills: { dodge: 9 } };
    const duel = apart(20, { ...archer, strength: 30 }, dodger);
    duel.round({ attack: 10, dodge: 8 });
    expect(duel.b.sp).toBe(100);
    duel.round({ attack: 10, dodge: 7, damage: 9 });
    expect(duel.b.sp).toBe(93);
  });

  it.each([
    ['every_shot', [15, 15], {}],
    ['one_shot', [15], { damage: 2 }],
  ])('can be dodged at %s', (against, dodge, rest) => {
    const duel = apart(20, [archer, archer], post, { dodge: { against } });
    duel.round({ attack: [10, 10], dodge, ...rest });
    expect(duel.b.counts.defended).toBe(dodge.length);
  });

  it('that is thrown adds the damage modifier, and meets a shield but not a sword', () => {
    const thrower = { ...archer, missile: 'throwing_axe', strength: 14 };
    const shielded = apart(10, thrower, { ...post, shield: 'buckler', skills: { parry: 10 } });
    shielded.round({ attack: 10, parry: 10, damage: 8 });
    const bare = apart(10, thrower, post);
    bare.round({ attack: 10, dodge: MISS, damage: 8 });
    expect([shielded.b.sp, bare.b.sp]).toEqual([98, 91]);
  });

  it('that impales keeps hurting, and does not hinder the shooter', () => {
    const duel = apart(20, archer, post);
    duel.round({ attack: 20, confirm: 2, dodge: MISS, damage: 4 });
    duel.round({ attack: MISS, 'stuck weapon': 9 });
    expect([duel.b.sp, duel.b.hp]).toEqual([87, 41]);
  });
});

it.each([
  [{ parry_with: 'shield' }, {}, /parry_with\b.*There is no shield/],
  [{ parry_with: 'weapon', weapon: 'claws' }, {}, /parry_with\b.*There is no weapon/],
  [{ readied: true }, {}, /readied\b.*Give a missile/],
  [{ missile: 'bow' }, {}, /missile\b.*rules.distance/],
  [{ missile: 'bow', give_ground: true, pace: 'stand' }, {}, /give_ground\b/],
  [{}, { weapons: { mace: { damage: 'd6!' } } }, /weapons.mace.damage\b.*explode/],
  [{}, { movement: { attack_percent: 75 } }, /movement.attack_percent\b/],
])('refuses %j under %j', (sheet, rules, message) => {
  expect(() => stage(fangs, sheet, {}, { rules })).toThrow(message);
});
