import { describe, expect, it } from 'vitest';
import { armada } from '../../sim/rulesets/armada/index.ts';
import { type Stage, stage } from '../../sim/testing/stage.ts';

const idle = (segments = 3) => ({ segments, cards: Array(segments).fill('advance') });
const once = { segments: 1 };
const noBonus = { initiative: { attack: 0, defense: 0 } };

/** A fight in which a holds the initiative, unless the dice say otherwise. */
const fight = (a: object, b: object, rules: object = {}, initiative = [6, 1]) =>
  stage(armada, a, b, { rules, start: { initiative } });
const gap = (duel: Stage, distance: number) => distance - duel.a.ground - duel.b.ground;

describe('an attack', () => {
  const attacker = { ...once, fitness: 3, proficiency: 2 };
  const defender = { ...idle(), fitness: 3, armor: 'leather' };

  it.each([
    ['nobody has a bonus', noBonus, [6, 1], 4],
    ['the attacker holds the initiative', {}, [6, 1], 5],
    ['the defender holds it', { initiative: { lasts: 'first_round' } }, [1, 6], 3],
  ])('of Fitness, Proficiency and the die is reduced by Fitness and armor when %s', (_, rules, initiative, damage) => {
    const duel = fight(attacker, defender, rules, initiative);
    duel.round({ attack: 4 });
    expect(duel.b.damage).toBe(damage);
  });

  it.each([1, 2])('of %i against 2 of armor does nothing', (attack) => {
    const duel = fight(once, defender, noBonus);
    duel.round({ attack });
    expect([duel.b.damage, duel.a.counts.hits]).toEqual([0, 0]);
  });

  it('does the same when both have more Fitness', () => {
    const duel = fight({ ...attacker, fitness: 9 }, { ...defender, fitness: 9 }, noBonus);
    duel.round({ attack: 4 });
    expect(duel.b.damage).toBe(4);
  });

  it('lands at the same time as the reply, so that both can fall', () => {
    const duel = fight({}, {}, { out_at: 5 });
    duel.round({ attack: [8, 8] });
    expect(duel.outcome).toBe('draw');
  });

  it('is weakened by an injury from the next segment on', () => {
    const duel = fight({ segments: 2 }, { segments: 2 }, noBonus);
    duel.round({ attack: [5, 2, 1, 2] });
    expect([duel.b.injury, duel.a.damage]).toEqual([1, 2 + 1]);
  });

  it('comes in each segment, and surplus segments come last', () => {
    const duel = fight({ segments: 5 }, {}, { initiative: { attack: -9, defense: 9 } });
    const actors = Array.from({ length: 8 }, () => duel.step({ attack: 1 })?.name);
    expect(actors.join('')).toBe('abababaa');
  });
});

describe('cards', () => {
  const damageAfter = (cards: string[], foe: object, attack: number[], segments = attack.length) => {
    const duel = fight({ segments, cards }, { ...idle(), nerve: 99, ...foe }, noBonus);
    duel.round({ attack });
    return duel.b.damage;
  };

  it('make a heavy blow once in two segments', () => {
    expect(damageAfter(['heavy_blow'], {}, [1], 2)).toBe(6);
  });

  it('trade defense for attack in a lunge', () => {
    const duel = fight({ ...once, cards: ['lunge'] }, once, noBonus);
    duel.round({ attack: [1, 1] });
    expect([duel.a.damage, duel.b.damage]).toEqual([3, 3]);
  });

  it.each([
    ['at_body', 8 - 4],
    ['at_head', (8 - 3 - 4) * 2],
    ['at_arms', 8 - 1 - 2],
    ['at_legs', 8 - 2],
  ])('aim the next attack %s', (card, damage) => {
    expect(damageAfter([card, 'strike'], { armor: 'plate' }, [8])).toBe(damage);
  });

  it('aim one attack only, and fill spare segments with strikes', () => {
    expect(damageAfter(['at_head', 'strike'], {}, [4, 4])).toBe(2 + 4);
  });

  it('dodge for one segment', () => {
    expect(damageAfter([], { cards: ['dodge', 'advance', 'advance'] }, [5, 5])).toBe(1 + 5);
  });

  it('guard one location until the round ends, even past the last segment', () => {
    expect(damageAfter([], { ...once, cards: ['guard_body'] }, [5, 5, 5])).toBe(3);
    expect(damageAfter([], { ...once, cards: ['guard_head'] }, [5])).toBe(5);
  });

  it('drop a guard for the next one', () => {
    expect(damageAfter([], { cards: ['guard_body', 'guard_head', 'advance'] }, [5, 5])).toBe(1 + 5);
  });

  it.each([
    [3, 'dodge'],
    [4, 'rally'],
  ])('are picked from a mix by weight: a lot of %i gives %s', (plan, card) => {
    const duel = fight(
      { ...once, mix: [{ weight: 3, cards: ['dodge'] }, { weight: 0 }, { cards: ['rally'] }] },
      idle(),
    );
    duel.round({ plan });
    expect(duel.told).toContain(`a declares: ${card}.`);
  });

  it.each([
    [{ cards: ['heavy_blow', 'heavy_blow'] }, {}, /cards.1\b.*segment 4 of 3/],
    [{ cards: ['at_head'] }, {}, /cards.0\b.*attack card/],
    [{ mix: [{ cards: ['at_head', 'dodge'] }] }, {}, /mix.0.cards.0\b.*attack card/],
    [{ cards: ['none'] }, {}, /cards.0\b.*not a card/],
    [{ cards: ['strike'], mix: [{}] }, {}, /mix\b.*not both/],
    [{ mix: [{ weight: 0 }] }, {}, /mix\b.*add up to 0/],
    [{}, { cards: { at_head: { attack: 1 } } }, /cards.at_head.kind\b.*rules.locations/],
    [{}, { cards: { dodge: { attack: 1 } } }, /cards.dodge.attack\b/],
    [{}, { cards: { strike: { kind: 'location' } } }, /cards.strike.kind\b/],
    [{}, { cards: { lunge: { location: 'none' } } }, /cards.lunge.location\b/],
  ])('are refused in %j under %j', (sheet, rules, message) => {
    expect(() => stage(armada, sheet, {}, { rules })).toThrow(message);
  });
});

describe('the initiative', () => {
  const pass = { initiative: { when_lost: 'pass' } };

  it('is won by a die plus Fitness, with ties rolled again', () => {
    expect(fight({ fitness: 3 }, { fitness: 5 }, {}, [3, 1, 2, 1]).shared.holder).toBe(1);
  });

  it('is won by the best roll of a whole melee', () => {
    expect(fight([{}, {}], [{}, {}], {}, [1, 3, 2, 5]).shared.holder).toBe(3);
  });

  it('is kept when only the other is injured, or the holder is only scratched', () => {
    const duel = fight(once, once);
    duel.round({ attack: [5, 5] });
    expect([duel.a.damage, duel.b.injury, duel.shared.holder]).toEqual([4, 1, 0]);
  });

  it('is rolled again, with the new modifier, when the holder is injured', () => {
    const duel = fight(once, once);
    duel.round({ attack: [1, 6], initiative: [4, 4] });
    expect(duel.shared.holder).toBe(1);
  });

  it('is rolled again after a scratch, if any damage is an injury', () => {
    const duel = fight(once, once, { initiative: { injury: 'any_damage' } });
    duel.round({ attack: [1, 2], initiative: [1, 2] });
    expect(duel.shared.holder).toBe(1);
  });

  it("is rolled again when the holder's mental state changes", () => {
    const duel = fight(idle(), { ...once, cards: ['taunt'] });
    duel.round({ taunt: 7, initiative: [1, 2] });
    expect([duel.a.fear, duel.shared.holder]).toEqual([1, 1]);
  });

  it('is rolled again when the holder falls', () => {
    const duel = fight([idle(), idle()], once, { out_at: 1 }, [6, 1, 2]);
    duel.round({ attack: 3, initiative: [5, 1] });
    expect(duel.shared.holder).toBe(1);
  });

  it('can pass with no roll, unless both were injured', () => {
    const one = fight(once, once, pass);
    one.round({ attack: [1, 6] });
    const both = fight(once, once, pass);
    both.round({ attack: [5, 6], initiative: [6, 1] });
    expect([one.shared.holder, both.shared.holder]).toEqual([1, 0]);
  });

  it('passes to the foe who rolls best', () => {
    const duel = fight(idle(), [once, idle()], pass, [6, 1, 2]);
    duel.round({ attack: 6, initiative: [6, 1, 3] });
    expect(duel.shared.holder).toBe(2);
  });

  it.each([
    ['while_held', 4],
    ['first_round', 3],
  ])('gives bonuses that last %s', (lasts, damage) => {
    const duel = fight(once, idle(), { initiative: { lasts } });
    duel.round({ attack: 1 });
    duel.round({ attack: 1 });
    expect(duel.b.damage).toBe(damage);
  });
});

describe('the mental state', () => {
  it('worsens at a blow that reaches the nerve, and weakens attacks', () => {
    const duel = fight({ segments: 2 }, { segments: 2, nerve: 3 }, noBonus);
    duel.round({ attack: [3, 2, 1, 2] });
    expect([duel.b.fear, duel.a.damage]).toEqual([1, 2 + 1]);
  });

  it('stops at panicked, and ignores a weak taunt', () => {
    const duel = fight({ segments: 4, cards: Array(4).fill('taunt') }, idle());
    duel.round({ taunt: [6, 7, 12, 12] });
    expect([duel.b.fear, duel.b.counts.frights]).toEqual([2, 2]);
  });

  it('improves by a step with a rally', () => {
    const duel = fight(idle(), { ...once, cards: ['rally'] });
    duel.b.fear = 2;
    duel.round();
    expect(duel.b.fear).toBe(1);
  });
});

describe('movement', () => {
  it('replaces an attack that is out of reach, with 5 feet more for the holder', () => {
    const duel = fight(once, once, { distance: 100 });
    duel.round();
    expect([duel.a.ground, duel.b.ground]).toEqual([15, 10]);
  });

  it('lets the longer weapon strike first', () => {
    const duel = fight({ ...once, weapon: 'spear' }, once, { distance: 10 });
    duel.round({ attack: 1 });
    expect([duel.b.damage, gap(duel, 10)]).toEqual([2, 5]);
  });

  it('stops two who would pass each other', () => {
    const duel = fight(idle(), idle(), { distance: 31 });
    duel.round();
    expect([0, 1]).toContain(gap(duel, 31));
  });

  it('withdraws as far as there is room', () => {
    const duel = fight({ cards: Array(3).fill('withdraw') }, { ...idle(), move: 0 }, { room: 20 });
    duel.round();
    expect([duel.a.ground, duel.a.counts.moves]).toEqual([-20, 2]);
  });

  it('turns an attack on the nearest foe when the chosen one is out of reach', () => {
    const duel = fight(once, [{ ...once, cards: ['dodge'] }, idle()], {}, [6, 1, 2]);
    duel.fighters[1].ground = -10;
    duel.round({ attack: 1 });
    expect(duel.fighters.map(({ damage }) => damage)).toEqual([0, 0, 2]);
  });
});
