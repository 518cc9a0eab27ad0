import { describe, expect, it } from 'vitest';
import { fight, woundsFrom } from './support.ts';

const SIDE_ROLL = { initiative: 'side-roll' };
const MISS = { attack: 1 };
const MISSES = { attack: [1, 1] };

describe('initiative', () => {
  it('goes each round to the side with the higher die, and a tie is rolled again', () => {
    const duel = fight({}, {}, SIDE_ROLL);
    expect(duel.step({ initiative: [3, 3, 2, 5], ...MISS })).toBe(duel.b);
    duel.round(MISS);
    expect(duel.step({ initiative: [6, 5], ...MISS })).toBe(duel.a);
  });

  it('lets a whole side act first', () => {
    const duel = fight([{}, {}], [{}, {}], SIDE_ROLL);
    const order = [{ initiative: [1, 2] }, {}, {}, {}].map((script) => duel.step({ ...script, ...MISS })?.index);
    expect(order).toEqual([2, 3, 0, 1]);
  });

  it.each([
    ['physicality', 1],
    ['physicality-and-speed', 0],
  ])('by %s lets fighter %d go first', (initiative, first) => {
    const duel = fight({ physicality: 3, weapon: 'hatchet' }, { physicality: 4 }, { initiative });
    expect(duel.step(MISS)?.index).toBe(first);
  });

  it('settles a tie of Physicality by one lot for the whole duel', () => {
    const duel = fight({}, {}, {}, { lot: 2 });
    expect([1, 2, 3, 4].map(() => duel.step(MISS)?.index)).toEqual([1, 0, 1, 0]);
  });

  it('yields to an ambush in the first round only', () => {
    const duel = fight({ physicality: 6 }, { ambush: true });
    expect([1, 2, 3, 4].map(() => duel.step(MISS)?.index)).toEqual([1, 0, 0, 1]);
  });

  it('may be used to wait, and then to counter a miss or defend against a hit', () => {
    const duel = fight({ with_initiative: 'wait', defend_above: 3 }, { with_initiative: 'wait' });
    expect([duel.step(), duel.step(MISS), duel.step(MISS)]).toEqual([duel.a, duel.b, duel.a]);
    duel.round();
    duel.round({ attack: 15, defense: 15 });
    expect(duel.a.counts).toMatchObject({ attacks: 1, defended: 1 });
  });
});

describe('a stance', () => {
  it('changes at the start of a round, for his own wounds before those of a foe', () => {
    const duel = fight({ stance_when_hurt: 'defensive', stance_when_foe_hurt: 'aggressive', hurt_above: 1 });
    duel.b.wounds = 10;
    duel.round({ attack: [11, 11] });
    expect([duel.a.wounds, duel.b.wounds]).toEqual([1, 11]);
    duel.round({ attack: [11, 18] });
    expect([duel.a.wounds, duel.b.wounds]).toEqual([11, 14]);
    duel.round({ attack: [13, 13] });
    expect([duel.a.wounds, duel.b.wounds]).toEqual([12, 15]);
  });
});

describe('an extra action', () => {
  it.each([
    ['neutral', 3],
    ['aggressive', 5],
    ['defensive', 1],
  ])('attacks at the end of the round, at -2 on top of a %s stance', (stance, wounds) => {
    const duel = fight({ extra_attack: 'always', stance });
    duel.round({ attack: [1, 1, 15] });
    expect([duel.a.wounds, duel.b.wounds]).toEqual([0, wounds]);
  });

  it('may be kept for a foe who is hurt', () => {
    const duel = fight({ extra_attack: 'when_foe_hurt' });
    duel.round(MISSES);
    duel.b.wounds = 501;
    duel.round({ attack: [1, 1, 1] });
    expect(duel.a.counts).toMatchObject({ attacks: 3, extras: 1 });
  });

  it('defends at -4 in an aggressive stance', () => {
    const defender = { extra_defense: true, stance: 'aggressive' };
    expect([19, 18].map((defense) => woundsFrom({ attack: 15, defense }, {}, defender))).toEqual([0, 7]);
  });

  it('comes only once a round', () => {
    const duel = fight({ extra_defense: true, extra_attack: 'always' }, [{}, {}]);
    duel.round({ attack: [1, 15, 15], defense: 20 });
    expect(duel.a.wounds).toBe(5);
    expect(duel.a.counts).toMatchObject({ attacks: 1, extras: 1 });
  });

  it.each([
    ['physicality', 8, 0],
    ['physicality', 6, 1],
    ['physicality-and-speed', 8, 0],
    ['physicality-and-speed', 6, 1],
  ])(
    'costs the speed penalty once more under %s: at Physicality %d, fighter %d leads',
    (initiative, physicality, first) => {
      const duel = fight({ extra_attack: 'when_foe_hurt', physicality }, {}, { initiative });
      duel.b.wounds = 501;
      duel.round({ attack: [1, 1, 1] });
      duel.b.wounds = 0;
      expect(duel.step(MISS)?.index).toBe(first);
      duel.round(MISS);
      expect(duel.step(MISS)).toBe(duel.a);
    },
  );

  it.each([
    [6, 0],
    [4, 1],
  ])('costs the speed penalty on the die of the side: a %d against a 1 lets fighter %d lead', (die, first) => {
    const duel = fight({ extra_attack: 'always' }, {}, SIDE_ROLL);
    duel.round({ initiative: [2, 1], attack: [1, 1, 1] });
    expect(duel.step({ initiative: [die, 1], ...MISS })?.index).toBe(first);
  });

  it.each([
    ['physicality', 3],
    ['physicality-and-speed', 6],
  ])('costs the penalty of the shield after a block, under %s', (initiative, lag) => {
    const duel = fight({}, { extra_defense: true, defense: 'block', shield: 'tower' }, { initiative });
    duel.step({ attack: 15, defense: 1 });
    expect(duel.b.lag).toBe(lag);
  });
});

describe('closing in', () => {
  it.each([
    [12, true, 1],
    [13, true, 2],
    [24, false, 1],
    [25, false, 2],
  ])('over %d yards, with a foe holding his ground (%s), brings blows in round %d', (distance, hold_ground, round) => {
    const duel = fight({}, { hold_ground }, { distance });
    duel.step(MISS);
    expect(duel.rounds).toBe(round);
  });

  it('happens even if both would hold their ground', () => {
    const duel = fight({ hold_ground: true }, { hold_ground: true }, { distance: 10 });
    duel.round(MISSES);
    expect(duel.a.counts.attacks).toBe(1);
  });

  it('leaves a walker free to defend against any wound', () => {
    expect(woundsFrom({ attack: 13, defense: 20 }, { weapon: 'bow' }, {}, { distance: 30 })).toBe(0);
  });

  it('is like drawing a weapon: the delay outweighs initiative', () => {
    const duel = fight({ ready: false, physicality: 6 });
    expect([1, 2, 3].map(() => duel.step(MISS)?.index)).toEqual([1, 0, 0]);
  });
});

describe('a missile', () => {
  it.each([
    [{ weapon: 'bow', aim: 'snap' }, 4],
    [{ weapon: 'bow', aim: 'snap', expert_loader: true }, 3],
    [{ weapon: 'sling', aim: 'snap' }, 5],
    [{ weapon: 'bow' }, 6],
    [{ weapon: 'bow', aim: 'steady' }, 8],
    [{ weapon: 'bow', aim: 'careful' }, 12],
  ])('is loaded and aimed by %o in %d phases', (archer, phase) => {
    const duel = fight({ ...archer, ready: false });
    duel.step(MISS);
    expect(duel.a.due).toBe(phase);
  });

  it('goes first when it was readied in the round before', () => {
    const duel = fight({ weapon: 'bow', physicality: 1 }, { physicality: 6 });
    expect([1, 2, 3, 4].map(() => duel.step(MISS)?.index)).toEqual([1, 0, 0, 1]);
  });

  it('carries its loading and aiming into later rounds', () => {
    const duel = fight({ weapon: 'bow', aim: 'full' });
    for (const script of [MISS, MISSES, MISSES, MISS, MISSES]) duel.round(script);
    expect(duel.a.counts.attacks).toBe(3);
  });
});

describe('a maneuver', () => {
  it('only delays the first attack if it is simple', () => {
    const duel = fight({ maneuver: 'simple' });
    expect([1, 2, 3].map(() => duel.step({ attack: 15 })?.index)).toEqual([1, 0, 0]);
    expect(duel.b.wounds).toBe(10);
  });

  it.each([
    ['complex', 8, 5],
    ['complex', 7, 3],
    ['very_complex', 8, 3],
  ])('that is %s, on a roll of %d, leaves a margin of %d for that round', (maneuver, roll, wounds) => {
    const duel = fight({ maneuver, maneuver_skill: 3 });
    duel.round({ attack: [1, 15], maneuver: roll });
    expect(duel.b.wounds).toBe(wounds);
    duel.step({ attack: 15 });
    expect(duel.b.wounds).toBe(wounds + 5);
  });

  it('forfeits the round, extra action and all, if it is very complex and fails', () => {
    const duel = fight({ maneuver: 'very_complex', extra_attack: 'always' });
    duel.round({ attack: 1, maneuver: 10 });
    expect(duel.a.counts.attacks).toBe(0);
  });
});
