import { describe, expect, it } from 'vitest';
import { armada } from '../../sim/rulesets/armada/index.ts';
import { type Change, oddsOf, testEverySetting } from '../support/rulesets.ts';

interface Duelist {
  fitness: number;
  proficiency: number;
  sides: number;
  armor: number;
}

const faces = (sides: number) => Array.from({ length: sides }, (_, face) => face + 1);
const modifier = (damage: number) => -Math.floor(damage / 5);

/** Three strikes a round until 20 damage, worked out with none of the engine. Returns a's win, loss and draw. */
function byHand(a: Duelist, b: Duelist): number[] {
  const known = new Map<string, number[]>();
  const blend = (parts: number[][]) =>
    [0, 1, 2].map((k) => parts.reduce((sum, part) => sum + part[k], 0) / parts.length);

  function contest(onA: number, onB: number, fearA: number, fearB: number): number[] {
    const lead = a.fitness + modifier(onA) - b.fitness - modifier(onB);
    const margins = faces(6).flatMap((mine) => faces(6).map((theirs) => mine + lead - theirs));
    return blend(margins.filter(Boolean).map((margin) => segment(0, onA, onB, fearA, fearB, margin > 0, false)));
  }

  function segment(
    at: number,
    onA: number,
    onB: number,
    fearA: number,
    fearB: number,
    aHolds: boolean,
    upset: boolean,
  ): number[] {
    if (onA >= 20 || onB >= 20) return [+(onA < 20), +(onB < 20), +(onA >= 20 && onB >= 20)];
    const key = [at, onA, onB, fearA, fearB, aHolds, upset].join();
    let odds = known.get(key);
    if (odds) return odds;
    if (at === 3) odds = upset ? contest(onA, onB, fearA, fearB) : segment(0, onA, onB, fearA, fearB, aHolds, false);
    else {
      const edge = aHolds ? 1 : -1;
      const blowsOf = (self: Duelist, foe: Duelist, bonus: number) =>
        faces(self.sides).map((die) =>
          Math.max(0, self.fitness + self.proficiency + die + bonus - foe.fitness - foe.armor),
        );
      odds = blend(
        blowsOf(a, b, edge + modifier(onA) - fearA).flatMap((toB) =>
          blowsOf(b, a, -edge + modifier(onB) - fearB).map((toA) => {
            const [nextA, nextB] = [Math.min(2, fearA + +(toA >= 7)), Math.min(2, fearB + +(toB >= 7))];
            const holderUpset = aHolds
              ? modifier(onA + toA) !== modifier(onA) || nextA !== fearA
              : modifier(onB + toB) !== modifier(onB) || nextB !== fearB;
            return segment(at + 1, onA + toA, onB + toB, nextA, nextB, aHolds, upset || holderUpset);
          }),
        ),
      );
    }
    known.set(key, odds);
    return odds;
  }
  return contest(0, 0, 0, 0);
}

describe('exact odds', () => {
  it('agree with a separate calculation', () => {
    // The holder always does damage here, so the calculation needs no cycles.
    const [win, loss, draw] = byHand(
      { fitness: 4, proficiency: 5, sides: 4, armor: 0 },
      { fitness: 3, proficiency: 5, sides: 6, armor: 1 },
    );
    const odds = oddsOf(armada, {
      a: { fitness: 4, proficiency: 5, weapon: 'knife' },
      b: { fitness: 3, proficiency: 5, weapon: 'club', armor: 'padded' },
    });
    expect(Math.min(win, loss, draw)).toBeGreaterThan(0.05);
    expect(odds).toEqual({
      win: expect.closeTo(win, 10),
      loss: expect.closeTo(loss, 10),
      draw: expect.closeTo(draw, 10),
      unfinished: 0,
    });
  });

  it('are even in a mirror match that starts apart', () => {
    const fighter = { weapon: 'knife', mix: [{ cards: ['withdraw'] }, { cards: ['lunge'] }] };
    const { win, loss } = oddsOf(armada, { a: fighter, b: fighter, rules: { distance: 25, out_at: 6, room: 10 } });
    expect(win).toBeGreaterThan(0.2);
    expect(win).toBeCloseTo(loss, 10);
  });

  it('leave a fight unfinished when no attack can beat the defense', () => {
    const turtle = { weapon: 'none', armor: 'plate' };
    expect(oddsOf(armada, { a: turtle, b: turtle }).unfinished).toBeCloseTo(1, 12);
  });
});

describe('settings', () => {
  const apart = { 'rules.distance': 60, 'b.weapon': 'bow' };
  const atHead = { 'a.cards': ['at_head', 'strike'], 'b.armor': 'leather' };

  testEverySetting(
    armada,
    { a: { proficiency: 2 }, b: {} },
    ['health_chart', 'cards', 'locations', 'weapons', 'armor'],
    [
      ...['fitness', 'proficiency', 'segments', 'nerve'].map((stat): Change => [`a.${stat}`, 5]),
      ['rules.initiative.dice', 'd20'],
      ['rules.initiative.attack', 2],
      ['rules.initiative.defense', 2],
      ['rules.initiative.move', 20, apart],
      ['rules.initiative.lasts', 'first_round'],
      ['rules.initiative.when_lost', 'pass'],
      ['rules.initiative.injury', 'any_damage'],
      ['rules.out_at', 25],
      ['rules.health_chart.hurt.damage', 2],
      ['rules.health_chart.hurt.modifier', 0],
      ['rules.mental_state.shaken', -3],
      ['rules.mental_state.panicked', 0],
      ['rules.mental_state.taunt', 'd20', { 'a.cards': ['taunt'] }],
      ['rules.distance', 60],
      ['rules.room', 0, { 'a.cards': ['withdraw'] }],
      ['rules.cards.strike.kind', 'taunt'],
      ['rules.cards.strike.segments', 3],
      ['rules.cards.strike.attack', 1],
      ['rules.cards.strike.defense', 1],
      ['rules.cards.strike.location', 'head'],
      ['rules.locations.head.attack', 0, atHead],
      ['rules.locations.head.multiplier', 3, atHead],
      ['rules.locations.head.armor_percent', 0, atHead],
      ['rules.weapons.sword.dice', 'd6'],
      ['rules.weapons.sword.reach', 30, apart],
      ['rules.unarmed', 'd6', { 'a.weapon': 'none' }],
      ['rules.armor.plate.defense', 1, { 'a.armor': 'plate' }],
      ['a.dodge', 1, { 'a.cards': ['dodge'] }],
      ['a.move', 30, apart],
      ['a.weapon', 'axe'],
      ['a.armor', 'padded'],
      ['a.cards', ['lunge']],
      ['a.mix', [{}, { cards: ['lunge'] }]],
      ['a.target', 'strongest', { b: [{}, {}] }],
    ],
  );
});
