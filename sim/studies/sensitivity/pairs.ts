import type { Setup } from '../../duel/ruleset.ts';
import type { Failure } from '../../pool/runner.ts';
import { SEEDS } from '../../scenario/sampling.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { changeOf } from '../../stats/estimates.ts';
import type { Estimate } from '../../stats/intervals.ts';
import { checkpoints } from '../../stats/stopping.ts';
import type { Tally } from '../../stats/tally.ts';
import { Batch, type Trial } from '../batch.ts';
import type { Subject } from '../orders.ts';
import type { Pace } from '../what-if.ts';
import { forgiving } from './forgiving.ts';
import type { Move } from './stepping.ts';
import { isClear, type Outcome } from './worth.ts';

/** A step that has changed no winner after this share of the duels, and at least so many, is played no further. */
const FIRST_LOOK = { share: 0.1, least: 5000 };

/** A cell with dice of its own, so that a mean over cells gains from their number. The first has the scenario's. */
export function subjectOf(scenario: Scenario, cell: number): Subject {
  const seed = scenario.seed <= SEEDS.max - cell ? scenario.seed + cell : scenario.seed - cell;
  return { scenario: { ...scenario, seed }, cell };
}

/** Plays each move beside its unchanged cell, on the same dice. One that breaks the rules gives its fault. */
export async function playPairs(
  scenario: Scenario,
  moves: readonly Move[],
  unchanged: ReadonlyMap<number, Tally>,
  pace: Pace,
): Promise<(Outcome | Failure)[]> {
  const faults = new Map<Setup, Failure>();
  const options = forgiving(pace.next(), faults);
  const trials = moves.map(({ cell, stepped }): Trial => {
    const twin = subjectOf(scenario, cell);
    return { scenario: { ...twin.scenario, cells: [stepped] }, cell: 0, ...(!options.exact && { twin }) };
  });
  const batch = new Batch(trials, options);
  const changeAt = (at: number, risk?: number): Estimate => {
    const [tally, twin] = [batch.tallies[at], unchanged.get(moves[at].cell) as Tally];
    // A stalemate stops early, and leaves too few pairs to go by.
    return changeOf(tally.stalemate || twin.stalemate ? { ...tally, paired: undefined } : tally, twin, risk);
  };
  const isStirred = (at: number): boolean => {
    const { paired } = batch.tallies[at];
    return (paired !== undefined && paired.gained + paired.lost > 0) || isClear(changeAt(at));
  };

  const { duels: cap, precision } = scenario;
  const isOpen = (at: number): boolean => {
    if (precision === undefined) return isStirred(at);
    const { value, low, high } = changeAt(at);
    return Math.max(value - low, high - value) > precision;
  };
  const first = Math.min(cap, Math.max(FIRST_LOOK.least, Math.ceil(cap * FIRST_LOOK.share)));
  let open = moves.map(() => true);
  for (const look of options.exact ? [1] : precision === undefined ? [first, cap] : checkpoints(cap)) {
    pace.ahead = options.exact || precision !== undefined ? 0 : moves.length * (cap - look);
    await batch.playTo((at) => (open[at] ? look : 0));
    open = open.map((was, at) => was && !faults.has(moves[at].stepped) && isOpen(at));
  }

  return moves.map(
    (move, at) =>
      faults.get(move.stepped) ?? {
        ...move,
        duels: batch.tallies[at].duels,
        stirred: isStirred(at),
        changeAt: (risk) => changeAt(at, risk),
      },
  );
}
