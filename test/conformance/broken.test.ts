import { describe, expect, it } from 'vitest';
import { defineRuleset, die, drawLots, group, tabled, whole } from '../../sim/authoring.ts';
import { setupOf } from '../../sim/schema/resolve.ts';
import { findHiddenState } from '../../sim/testing/hidden-state.ts';
import { conformance } from '../../sim/testing/index.ts';

/** A sound game, but for `bonus`, which is added to each blow, and the hooks given. */
function game({ bonus = () => 0, onStart = drawLots, ...hooks } = {}) {
  return defineRuleset({
    name: 'broken',
    description: 'A d4 off the hit points.',
    rules: group({ edge: whole(0, 'A number to vary') }, 'Rules'),
    sheet: group({ hp: whole(6, 'Hit points') }, 'Sheet'),
    tracks: { hp: { label: 'Hit points' } },
    counters: { attacks: { label: 'attacks' } },
    prepare: (sheet) => ({ ...sheet }),
    start(duel) {
      for (const fighter of duel.fighters) fighter.hp = fighter.stats.hp;
      onStart(duel);
    },
    turn(duel, fighter) {
      const foe = fighter.enemies.first;
      foe.hp -= duel.roll('damage', die(4)) + bonus(duel, fighter);
      fighter.counts.attacks += 1;
      if (foe.hp <= 0) duel.knockOut(foe);
    },
    ...hooks,
  });
}

const checks = (ruleset, part, options = {}) =>
  conformance(ruleset, { duels: 2000, ...options }).filter(({ name }) => name.includes(part));

let remembered = 0;
const leaky = () => game({ bonus: () => +(remembered++ % 7 === 0) * 3 });
/** Each duel starts afresh, so that only a player of single steps can tell. */
const raging = () =>
  game({
    onStart(duel) {
      drawLots(duel);
      remembered = 0;
    },
    bonus: () => (remembered++ < 3 ? 0 : 6),
  });

it('passes the sound game', () => {
  expect(checks(game(), '').map(({ run }) => run())).toEqual(Array(12).fill('passed'));
});

describe('one against one and three against three, a check fails a game that', () => {
  it.each([
    ['always lets side a go first', 'mirror', game({ onStart() {} }), /side a won \d+ duels and side b won/],
    ['counts across duels', 'carried', leaky(), /when other duels came before it/],
    ['counts across duels', 'chunked', leaky(), /In one chunk the tally has/],
    ['remembers what the solver cannot see', 'solver', raging(), /sampled, but .* solved/],
    ['strikes harder in a replay', 'replays', game({ bonus: (duel) => (duel.tell ? 3 : 0) }), /in its replay/],
    [
      'starts otherwise in a replay, to the same end',
      'replays',
      game({ onStart: (duel) => duel.tell && duel.a.first.hp++, bonus: () => 50 }),
      /After round 0, side a's mean hp/,
    ],
    ['tells nonsense', 'replays', game({ bonus: (duel) => duel.tell?.(`${duel.foe}`) * 0 || 0 }), /says: undefined/],
    ['counts across duels', 'hidden', leaky(), /turn did something else/],
    ['counts within a duel', 'hidden', raging(), /turn did something else/],
    ['rolls for itself', 'hidden', game({ bonus: () => +(Math.random() < 0.5) }), /turn did something else/],
    ['wears down a stat', 'hidden', game({ bonus: (_, { stats }) => ++stats.hp % 2 }), /hidden state/],
    ['reads its counts', 'hidden', game({ bonus: (_, { counts }) => counts.attacks % 2 }), /hidden state/],
    [
      'sticks a field on a fighter',
      'hidden',
      game({ bonus: (_, self) => Object.assign(self, { rage: 0 }).rage }),
      /"rage" on a fighter/,
    ],
    [
      'has a counter that it did not declare',
      'hidden',
      game({ bonus: (_, self) => Object.assign(self.counts, { hits: 0 }).hits }),
      /"counters"/,
    ],
  ])('%s (%s)', (_what, part, ruleset, message) => {
    const found = checks(ruleset, part);
    expect(found).toHaveLength(2);
    for (const { run } of found) expect(run).toThrow(message);
  });
});

it('leaves out the mirror match where the rules are not even', () => {
  expect(checks(game(), 'mirror', { even: false })).toEqual([]);
});

it('says so when it cannot solve even the opening', () => {
  const vast = game({ bonus: (duel) => duel.roll('one', die(1000)) + duel.roll('two', die(1000)) });
  expect(checks(vast, 'solver')[0].run()).toBe('skipped');
});

describe('hidden state is found', () => {
  const find = (ruleset, input) => findHiddenState(ruleset, setupOf(ruleset, input));
  const parties = { a: [{}, {}], b: [{}, {}] };

  it('in a read of a fallen fighter', () => {
    const ghoulish = game({ bonus: (_, { allies }) => (allies.fighters[0].out ? -allies.fighters[0].hp : 0) });
    expect(find(ghoulish, parties)?.hook).toBe('turn');
  });

  it('in a tabled roll that reads a variable, or rolls other dice than its own', () => {
    const outside = {};
    const drawing = (roll) => game({ bonus: (duel, self) => roll(Object.assign(outside, { duel, self }).duel) });
    const reads = tabled((dice) => +(dice.roll('luck', die(20)) > 18 + outside.self.index));
    const rolls = tabled((_dice) => outside.duel.roll('luck', die(4)));
    for (const roll of [reads, rolls]) expect(find(drawing(roll), {})?.message).toMatch(/tabled roll/);
  });

  it.each([
    ['a tabled roll', (read) => tabled((dice) => +(dice.roll('luck', die(20)) > 19 - read()))],
    ['a turn', (read) => read],
  ])('in %s that reads what another cell left behind', (_where, bonusOf) => {
    let edge = 0;
    const roll = bonusOf(() => edge);
    const ruleset = game({
      prepare(sheet, rules) {
        edge = rules.edge;
        return sheet;
      },
      bonus: (duel) => roll(duel),
    });
    expect(find(ruleset, {})).toBeUndefined();
    expect(find(ruleset, { rules: { edge: 1 } })?.message).toMatch(/hidden state/);
  });

  it('in a change of order that the ruleset has vouched against', () => {
    const pushy = game({ bonus: (_, self) => self.place++ % 1 });
    expect(find(pushy, parties)).toBeUndefined();
    expect(find({ ...pushy, steadyPlaces: true }, parties)?.message).toContain('steadyPlaces');
  });

  it('nowhere in scratch space or a cache', () => {
    const cache = new Map();
    const bonus = (_, self) => {
      remembered = self.hp;
      return cache.get(remembered) ?? cache.set(remembered, remembered % 3).get(remembered);
    };
    expect(find(game({ bonus }), parties)).toBeUndefined();
  });
});
