import { describe, expect, it } from 'vitest';
import { LOSS, outcomeOf, WIN } from '../../sim/duel/outcome.ts';
import { sample } from '../../sim/play/sample.ts';
import { arg } from '../../sim/rulesets/arg/index.ts';
import { setupOf } from '../../sim/schema/resolve.ts';
import { exactly } from './support.ts';

// The figures come from a separately written exact calculation.
describe('exact odds', () => {
  it.each([
    ['side-roll', 0.60641661, 6.484719096],
    ['physicality', 0.550257001, 6.456497709],
    ['physicality-and-speed', 0.662062495, 6.510208186],
    ['continuous', 0.931187984, 2.096530999],
  ])('of a hatchet against a two-handed sword, by %s', (initiative, win, rounds) => {
    const odds = exactly({
      rules: { initiative, active_defense: false },
      a: { physicality: 3, attack: 11, dodge: 7, weapon: 'hatchet', armor: 'leather' },
      b: { physicality: 5, attack: 6, dodge: 3, weapon: 'two_handed_sword', armor: 'leather' },
    });
    expect(odds.win).toBeCloseTo(win, 8);
    expect(odds.rounds).toBeCloseTo(rounds, 7);
  });

  it.each([
    ['dodge', 0, 0.385237905],
    ['dodge', 3, 0.435496778],
    ['block', 0, 0.594026676],
    ['block', 3, 0.639437939],
    ['block', 99, 0.693820554],
  ])('of one who will %s above %d against one who never defends', (defense, defend_above, win) => {
    const b = { attack: 8, dodge: 5, block: 7, defend_above: 99, armor: 'leather' };
    expect(exactly({ a: { ...b, shield: 'round', defense, defend_above }, b }).win).toBeCloseTo(win, 8);
  });

  it('of a mace against a sword in chain', () => {
    const b = { attack: 8, dodge: 4, armor: 'piece_metal' };
    const { win } = exactly({ rules: { active_defense: false }, a: { ...b, weapon: 'mace' }, b });
    expect(win).toBeCloseTo(0.663981671, 8);
  });
});

describe.each(['side-roll', 'physicality', 'physicality-and-speed', 'continuous'])(
  'a mirror match by %s',
  (initiative) => {
    const frail = { max_wounds: 3, attack: 4, defend_above: 1 };

    it.each([
      ['extra actions', { ...frail, extra_attack: 'when_foe_hurt', extra_defense: true }],
      ['waiting', { ...frail, with_initiative: 'wait', stance_when_hurt: 'defensive' }],
      ['an ambush and a maneuver', { ...frail, ambush: true, maneuver: 'very_complex' }],
      ['bows', { ...frail, weapon: 'bow' }],
    ])('is exactly even with %s', (_, side) => {
      const { win, loss } = exactly({ rules: { initiative, distance: 5, bleeding: 1 }, a: side, b: side });
      expect(win).toBeGreaterThan(0.3);
      expect(win).toBeCloseTo(loss, 9);
    });
  },
);

it.each(['side-roll', 'physicality'])('makes a mirror match of parties exactly even by %s', (initiative) => {
  const party = ['sword', 'sling'].map((weapon) => ({ max_wounds: 1, attack: 4, weapon }));
  const { win } = exactly({ rules: { initiative, distance: 5 }, a: party, b: party });
  expect(win).toBeCloseTo(0.5, 9);
});

it('makes a mirror match of parties even by continuous initiative', () => {
  const party = [{ extra_attack: 'always', extra_defense: true }, { weapon: 'bow' }, { with_initiative: 'wait' }];
  const setup = setupOf(arg, { rules: { initiative: 'continuous', distance: 20, bleeding: 1 }, a: party, b: party });
  const { endings } = sample(arg, { setup, seed: 1, from: 0, to: 40_000 });
  const [wins, losses] = [WIN, LOSS].map((outcome) =>
    endings.reduce((sum, { ending, count }) => sum + (outcomeOf(ending) === outcome ? count : 0), 0),
  );
  expect(wins).toBeGreaterThan(15_000);
  expect(Math.abs(wins - losses)).toBeLessThan(4 * Math.sqrt(wins + losses));
});
