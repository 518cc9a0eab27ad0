import { expect, it } from 'vitest';
import { outcomeOf, roundsOf, WIN } from '../../sim/duel/outcome.ts';
import { sample } from '../../sim/play/sample.ts';
import { argo } from '../../sim/rulesets/argo/index.ts';
import { type SetupInput, setupOf } from '../../sim/schema/resolve.ts';
import { dummy, fight, swordsman } from './support.ts';

const DUELS = 40_000;

function play(input: SetupInput, duels = DUELS) {
  const { endings, detail } = sample(argo, { setup: setupOf(argo, input), seed: 1, from: 0, to: duels, detail: true });
  const mean = (of: (ending: number) => number) =>
    endings.reduce((sum, { ending, count }) => sum + of(ending) * count, 0) / duels;
  return { ...detail, win: mean((ending) => +(outcomeOf(ending) === WIN)), rounds: mean(roundsOf) };
}

function expectRate(found: number | undefined, rate: number, duels = DUELS) {
  expect(Math.abs(Number(found) - rate)).toBeLessThan(4 * Math.sqrt((rate * (1 - rate)) / duels));
}

const rules = {
  armor: { leather: { delay: 1 }, chain: { fatigue: 2 }, plate: { fatigue: 5 } },
  critical_effects: { extra_damage: 1, stun: 1, drop_weapon: 0, drop_shield: 0, break_weapon: 0, break_shield: 0 },
  stun_turns: '1d4',
};
const skirmisher = swordsman({ strength: 12, dexterity: 12, weapon: 'broadsword', armor: 'leather' });

// From 20 million duels a row, played by a separately written program.
it.each([
  ['chain', 'none', 0.577022, 3.93336, 12.011],
  ['chain', 'dodge', 0.551272, 5.69809, 24.6572],
  ['chain', 'parry', 0.425601, 5.0857, 23.938],
  ['plate', 'none', 0.787582, 6.83752, 23.8717],
  ['plate', 'dodge', 0.261792, 12.77256, 50.6275],
  ['plate', 'parry', 0.252222, 11.94516, 50.4137],
])('gives the known figures for %s with defense %s', (armor, defense, win, rounds, fatigue) => {
  const played = play({ rules, a: { ...skirmisher, armor, defense }, b: skirmisher });
  const curve = played.curves?.find(({ track, side, round }) => track === 'fatigue' && side === 'a' && round === 5);
  expectRate(played.win, win);
  expect(played.rounds / rounds).toBeCloseTo(1, 1.5);
  expect(Number(curve?.mean) / fatigue).toBeCloseTo(1, 1.7);
});

it('hits 135 times in 216 on a target of 11, with each critical 4 times in 216', () => {
  const { counters } = play({
    a: swordsman({ dexterity: 8 }),
    b: dummy(),
    maxRounds: 1,
    rules: { critical_damage: 30 },
  });
  expect(counters?.attacks.a).toBe(1);
  expectRate(counters?.hits.a, 135 / 216);
  expectRate(counters?.criticals.a, 4 / 216);
  expectRate(counters?.fumbles.a, 4 / 216);
});

it('gives an even mirror match between parties that use every tactic', () => {
  const party = [
    swordsman({ defense: 'parry', feint_at: 10, sidearm: 'dagger', target: 'weakest' }),
    { weapon: 'light_crossbow', aim_turns: 2, shots: 2, sidearm: 'cutlass', target: 'random' },
    { weapon: 'mace', armor: 'chain', shield: 'large', defense: 'block', pause_at: 2, altered: { strength: 3 } },
  ];
  expectRate(play({ a: party, b: party }, 8000).win, 0.5, 8000);
});

it('heals a point for each Constitution roll made: 12 days for 6 damage at Constitution 10', () => {
  const duel = fight({ toughness: 1, start: { damage: 6 } });
  argo.survive?.(duel.a as never, undefined);
  expect(duel.a.counts.survivors).toBe(1);
  expect(duel.a.counts.days_to_heal).toBeCloseTo(12, 9);
});

it('prices a build in character points', () => {
  const a = { strength: 12, constitution: 11, dexterity: 7, skills: { martial_arts: 4, bows: 1 }, endurance: 2 };
  const setup = setupOf(argo, { a });
  expect(argo.cost?.of(setup.a[0].sheet, setup.rules)).toBe(4 + 3 - 1 + 1 + 5 + 2);
});
