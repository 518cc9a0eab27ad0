import { describe, expect, it } from 'vitest';
import { fight } from './support.ts';

const MISS = { attack: 1 };
/** Never gets to attack within a test. */
const BYSTANDER = { weapon: 'crossbow', ready: false, aim: 'full' };

function continuous(a: object, b: object, initiative: number[], rules: object = {}) {
  return fight(a, b, { initiative: 'continuous', ...rules }, { initiative });
}

describe('continuous initiative', () => {
  it.each([
    [1, 1, 11],
    [6, 6, 1],
    [9, 6, 1],
  ])('starts Physicality %d with a die of %d on tick %d', (physicality, die, tick) => {
    expect(continuous({ physicality }, {}, [die, 1]).a.due + 1).toBe(tick);
  });

  it.each([
    [3, 3],
    [5, 6],
    [9, 12],
  ])('gives speed %d %d attacks in 12 ticks', (speed, attacks) => {
    const duel = continuous({ physicality: 6 }, BYSTANDER, [6, 1], { weapons: { plain: { speed } } });
    duel.round({ attack: Array(attacks).fill(1) });
    expect(duel.a.counts.attacks).toBe(attacks);
  });

  it('spaces shots by their loading and aiming', () => {
    const duel = continuous({ weapon: 'sling', physicality: 6 }, BYSTANDER, [6, 1]);
    expect(duel.a.due).toBe(2);
    duel.step(MISS);
    expect(duel.a.due).toBe(9);
  });

  it('makes a defense roll cost the next attack, and allows no other until then', () => {
    const duel = continuous({ physicality: 6, weapon: 'knife', attack: 20 }, { defend_above: 0 }, [6, 6]);
    duel.step({ attack: 1, defense: 1 });
    for (let blows = 0; blows < 3; blows++) duel.step(MISS);
    expect(duel.step()).toBe(duel.b);
    duel.step({ attack: 1, defense: 1 });
    expect(duel.b.counts).toMatchObject({ attacks: 0, defenses: 2 });
  });

  it('has all who attacked a fallen foe roll for the delay in turning to the next', () => {
    const duel = continuous([{ physicality: 6 }, {}], [{ max_wounds: 1 }, {}], [6, 1, 1, 1]);
    duel.step({ attack: 20, initiative: [5, 4] });
    expect(duel.fighters.map(({ foe }) => foe).slice(0, 2)).toEqual([3, 3]);
    expect(duel.fighters.map(({ due }) => due).slice(0, 2)).toEqual([2, 6]);
  });

  it('lets no new target cut short a walk', () => {
    const duel = continuous([{ weapon: 'bow', ambush: true }, {}], [{ max_wounds: 1 }, {}], [1, 1, 1], {
      distance: 40,
    });
    duel.step({ attack: 20, initiative: [6, 6] });
    expect(duel.fighters[1].due).toBe(8 + 20);
  });

  it('starts an ambusher on the first tick with no roll', () => {
    expect(continuous({ ambush: true }, {}, [1]).a.due).toBe(0);
  });

  it('lets a fighter wait until his foe has acted', () => {
    const duel = continuous({ with_initiative: 'wait' }, {}, [6, 1]);
    expect([duel.step(MISS), duel.step(MISS)]).toEqual([duel.b, duel.a]);
  });

  it('puts an extra attack on the last tick, and the next attack later by the speed penalty', () => {
    const duel = continuous({ physicality: 6, extra_attack: 'always' }, BYSTANDER, [6, 1]);
    duel.round({ attack: [1, 1, 1, 15] });
    expect([duel.b.wounds, duel.a.due]).toEqual([3, 4]);
  });

  it('puts off the next attack after an extra defense', () => {
    const duel = continuous({ physicality: 6 }, { extra_defense: true }, [6, 6]);
    duel.step({ attack: 15, defense: 17 });
    expect([duel.b.wounds, duel.b.due]).toEqual([0, 3 + 4]);
  });

  it('ends the round of one who fails a very complex maneuver', () => {
    const duel = continuous({ physicality: 6, maneuver: 'very_complex' }, BYSTANDER, [6, 1]);
    duel.round({ maneuver: 1 });
    expect(duel.step(MISS)).toBe(duel.a);
    expect(duel.rounds).toBe(2);
  });
});
