import { describe, expect, it } from 'vitest';
import { narrate } from '../../sim/play/narrate.ts';
import { sample } from '../../sim/play/sample.ts';
import { setupOf } from '../../sim/schema/resolve.ts';
import { stage } from '../../sim/testing/index.ts';
import { branch, exactly, game, shipped } from './support.ts';

const hpOf = (duel) => duel.fighters.map(({ hp }) => hp);
const manaOf = (duel) => duel.fighters.map(({ mana }) => mana);
const party = (...hps) => hps.map((hp) => ({ hp }));
const acting = (action, keys = {}) => game({ actions: [{ name: 'act', do: ['foe.hp -= 1'], ...action }], ...keys });

describe('order', () => {
  it('is by default one lot for the whole duel', () => {
    const duel = stage(game({ order: undefined }), {}, {}, { start: { lot: 2 } });
    expect([duel.step(), duel.step(), duel.step()].map(({ name }) => name)).toEqual(['b', 'a', 'b']);
    expect(exactly(game({ order: undefined }), {}).win).toBeCloseTo(0.5, 12);
  });

  it('listed is side a, then side b', () => {
    const duel = stage(game(), [{}, {}], {});
    expect([duel.step(), duel.step(), duel.step()].map(({ index }) => index)).toEqual([0, 1, 2]);
  });

  it('by a formula is rolled once, highest first', () => {
    const order = { by: 'd6 + self.mana' };
    const duel = stage(game({ order }), [{}, { mana: 3 }], {}, { start: { initiative: [4, 3, 5] } });
    expect([1, 2, 3, 4].map(() => duel.step().index)).toEqual([1, 2, 0, 1]);
  });

  it('by a formula can be rolled each round, with ties by lot', () => {
    const duel = stage(game({ order: { by: 'd6', rolled: 'each_round' } }));
    const first = (script) => [duel.step(script), duel.step()][0].name;
    expect(first({ initiative: [5, 2] })).toBe('a');
    expect(first({ initiative: [2, 5] })).toBe('b');
    expect(first({ initiative: [3, 3], lot: 2 })).toBe('b');
  });

  it("exchange is one action a round, between each side's first standing", () => {
    const duel = stage(game({ order: 'exchange', steps: ['foe.hp -= 3', 'self.hp -= 1'] }), party(9, 9), party(3, 9));
    duel.round();
    duel.round();
    expect(hpOf(duel)).toEqual([7, 9, 0, 6]);
  });
});

describe('in a simultaneous round', () => {
  const order = 'simultaneous';

  it('both can fall', () => {
    const duel = stage(game({ order, steps: ['foe.hp -= 10'] }));
    duel.round();
    expect(duel.outcome).toBe('draw');
  });

  it('each sees the opening state and his own changes', () => {
    const duel = stage(game({ order, steps: ['foe.hp -= 3', 'self.mana = 100 * self.hp + foe.hp'] }));
    duel.round();
    expect(manaOf(duel)).toEqual([1007, 1007]);
  });

  it('he sees them in his later repetitions too', () => {
    const duel = stage(acting({ times: 2, do: ['foe.hp -= 3', 'self.mana = foe.hp'] }, { order }));
    duel.round();
    expect(manaOf(duel)).toEqual([4, 4]);
  });

  it('every = lands, the last listed winning, and then every += and -=', () => {
    const duel = stage(game({ order, steps: ['self.mana += 1', 'foe.mana = self.hp'] }), party(5, 7), party(9));
    duel.round();
    expect(manaOf(duel)).toEqual([10, 1, 8]);
  });
});

describe('a fighter is judged', () => {
  it('after a whole repetition, not after each step', () => {
    const duel = stage(game({ steps: ['foe.hp -= 20', 'foe.hp += 15'] }));
    duel.round();
    expect(duel.outcome).toBe('unfinished');
  });

  it('after each repetition, which ends the duel at once, with no end_of_round', () => {
    const duel = stage(acting({ times: 5, do: ['foe.hp -= 6'] }, { end_of_round: ['self.hp = 0'] }));
    duel.round();
    expect([duel.outcome, ...hpOf(duel)]).toEqual(['win', 10, -2]);
  });

  it('after the start of a round, before any turn', () => {
    const duel = stage(game({ start_of_round: ['self.hp -= 2'] }), { hp: 2 }, {});
    duel.round();
    expect([duel.outcome, ...hpOf(duel)]).toEqual(['loss', 0, 8]);
  });

  it('in the first round, if he begins so, and in a later one, if the round itself puts him out', () => {
    expect(exactly(game(), { b: { hp: 0 } })).toMatchObject({ win: 1, rounds: 1 });
    expect(exactly(game(), { a: { hp: 0 }, b: { hp: 1 } })).toMatchObject({ loss: 1, rounds: 1 });
    const tiring = game({ out_when: 'self.hp <= 0 or round_number > self.mana', steps: ['foe.hp -= 5'] });
    expect(exactly(tiring, { a: { mana: 1 }, b: { mana: 9 } })).toMatchObject({ loss: 1, rounds: 2 });
  });

  it('after the end of a round, when all have had their steps', () => {
    const duel = stage(game({ end_of_round: ['self.hp -= 9'] }));
    duel.round();
    expect(duel.outcome).toBe('draw');
  });

  it('and once out, takes no turn and no round steps', () => {
    const duel = stage(game({ end_of_round: ['self.mana += d6'] }), {}, party(1, 9));
    duel.round({ 'end of round': [2, 5] });
    expect([hpOf(duel), manaOf(duel)]).toEqual([
      [9, 0, 9],
      [2, 0, 5],
    ]);
  });
});

describe('an action', () => {
  const choosing = game({
    actions: [
      { name: 'blast', when: 'self.mana > 1', do: ['foe.hp -= 5'] },
      { name: 'jab', when: 'self.mana > 0', do: ['foe.hp -= 1'] },
    ],
  });

  it.each([
    [2, 5],
    [1, 9],
    [0, 10],
  ])('is the first whose "when" holds, if any: with %d mana the foe has %d left', (mana, hp) => {
    const duel = stage(choosing, { mana });
    duel.step();
    expect(duel.b.hp).toBe(hp);
  });

  it('reads "when" and "times" once a turn', () => {
    const spending = acting({ when: 'self.mana > 0', times: 'self.mana', do: ['self.mana = 0', 'foe.hp -= 1'] });
    const duel = stage(spending, { mana: 3 });
    duel.round();
    expect(hpOf(duel)).toEqual([10, 7]);
  });

  it.each([
    [undefined, {}, [5, -1, 1, 7, 6]],
    ['random', { target: [2, 2] }, [5, 3, -1, 5, 6]],
    ['all', {}, [5, -1, -1, 3, 2]],
    [{ lowest: 'foe.hp' }, {}, [5, 1, -1, 7, 6]],
    [{ highest: 'foe.hp' }, {}, [5, 3, 1, 5, 4]],
  ])('with the target %j chooses anew for each repetition', (target, script, hps) => {
    const duel = stage(
      acting({ when: 'self.mana', times: 2, target, do: ['foe.hp -= 2'] }),
      { hp: 5, mana: 1 },
      party(3, 1, 7, 6),
    );
    duel.round(script);
    expect(hpOf(duel)).toEqual(hps);
  });

  it.each([
    ['first', {}, [6, 2, 8]],
    ['random', { target: 3 }, [5, 2, 9]],
    ['all', {}, [6, 3, 9]],
    [{ lowest: 'ally.hp' }, {}, [5, 3, 8]],
    [{ highest: 'ally.hp' }, {}, [5, 2, 9]],
  ])('chooses the ally %j, who may be himself', (ally, script, hps) => {
    const duel = stage(acting({ when: 'self.mana', ally, do: ['ally.hp += 1'] }), [{ hp: 5, mana: 1 }, ...party(2, 8)]);
    duel.round(script);
    expect(hpOf(duel).slice(0, 3)).toEqual(hps);
  });

  it('pays its cost once, however many targets it has', () => {
    const duel = stage(acting({ when: 'self.mana', target: 'all', cost: 'self.mana -= 2' }), { mana: 5 }, party(4, 4));
    duel.round();
    expect([duel.a.mana, ...hpOf(duel)]).toEqual([3, 10, 3, 3]);
  });

  it('knows the round', () => {
    const duel = stage(acting({ when: 'mod(round_number, 2) == 0', do: ['foe.hp -= round_number'] }));
    for (let round = 0; round < 5; round++) duel.round();
    expect(hpOf(duel)).toEqual([4, 4]);
  });
});

describe('with no work from its author, a game has', () => {
  const ruleset = game({ steps: ['hit = 2 > d1', branch('hit', 'foe.hp -= 5')], end_of_round: ['self.mana += 1'] });
  const setup = setupOf(ruleset, {});

  it('curves, and counters for each action', () => {
    const { curves, counters } = sample(ruleset, { setup, seed: 1, from: 0, to: 10, detail: true }).detail;
    expect(curves.filter(({ track, side }) => track === 'hp' && side === 'b').map(({ mean }) => mean)).toEqual([10, 5]);
    expect(counters).toMatchObject({ act: { a: 2, b: 1 }, 'act hits': { a: 2, b: 1 } });
  });

  it('narration', () => {
    const told = narrate(ruleset, setup, 1, 0).events.flatMap(({ round, text }) => (round === 1 ? text : []));
    expect(told.slice(0, 6)).toEqual([
      "a's turn",
      'a uses "act" on b.',
      'hit: 1d1 = 1',
      '2 > d1? 2 against 1: yes.',
      'hit: yes.',
      'hit? Yes.',
    ]);
    expect(told).toEqual(expect.arrayContaining(['b: hp 10 → 5', 'End of the round for a.', 'a: mana 0 → 1']));
  });
});

it("gives Risk's known odds", () => {
  const risk = shipped('risk');
  const win = (a, b) => exactly(risk, { a: { armies: a }, b: { armies: b } }).win;
  expect(win(1, 1)).toBeCloseTo(15 / 36, 12);
  expect(win(1, 2)).toBeCloseTo((55 / 216) * (15 / 36), 12);
  expect(win(10, 10)).toBeCloseTo(0.568, 3);
});

it('rolls a stat written with roll() once for the duel', () => {
  const duel = stage(
    game({ sheet: { might: 'roll(d6)' }, steps: ['foe.hp -= self.might'] }),
    {},
    {},
    { start: { might: [2, 3] } },
  );
  duel.round();
  duel.round();
  expect(hpOf(duel)).toEqual([4, 6]);
});

it('says in a replay whose starting rolls are whose', () => {
  const ruleset = game({ sheet: { might: 1 }, steps: ['foe.hp -= self.might'] });
  const setup = setupOf(ruleset, { a: [{ hp: 'd2+9' }, {}], b: [{ might: 'roll(d2)' }] });
  const told = narrate(ruleset, setup, 1, 0).events.flatMap(({ text }) => (text.includes('rolled up') ? text : []));
  expect(told).toEqual(['a #1 is rolled up.', 'b is rolled up.']);
});

it('plays the very same duels whether a change is written with = or with -=', () => {
  const [long, short] = ['foe.hp = foe.hp - d6 + d2 - 1', 'foe.hp -= d6 - d2 + 1'].map((step) => {
    const ruleset = game({ steps: [step] });
    return sample(ruleset, { setup: setupOf(ruleset, {}), seed: 1, from: 0, to: 500, detail: true });
  });
  expect(long).toEqual(short);
});
