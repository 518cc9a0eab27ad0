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

/**
 * A step is played no further in a cell where it has changed no winner after this share of the duels, and at least
 * so many. Before that, one that has changed none in any cell is dropped after as many duels in all its cells together.
 */
const FIRST_LOOK = { share: 0.1, least: 5000, leastACell: 1000 };

/** A cell with dice of its own, so that a mean over cells gains from their number. The first has the scenario's. */
export function subjectOf(scenario: Scenario, cell: number): Subject {
  const seed = scenario.seed <= SEEDS.max - cell ? scenario.seed + cell : scenario.seed - cell;
  return { scenario: { ...scenario, seed }, cell };
}

/** Plays each step's moves beside their unchanged cells, on the same dice. One that breaks the rules gives its fault. */
export async function playPairs(
  scenario: Scenario,
  steps: readonly (readonly Move[])[],
  unchanged: ReadonlyMap<number, Tally>,
  pace: Pace,
): Promise<(Outcome[] | Failure)[]> {
  const moves = steps.flat();
  let counted = 0;
  const groups = steps.map((step) => step.map(() => counted++));
  const groupOf = groups.flatMap((group) => group.map(() => group));
  const faults = new Map<Setup, Failure>();
  const options = forgiving(pace.next(), faults);
  const trials = moves.map(({ cell, stepped }): Trial => {
    const twin = subjectOf(scenario, cell);
    return { scenario: { ...twin.scenario, cells: [stepped] }, cell: 0, ...(!options.exact && { twin }) };
  });
  const batch = new Batch(trials, options);
  const twinOf = (at: number): Tally => unchanged.get(moves[at].cell) as Tally;
  // A stalemate stops early, and leaves too few pairs to go by.
  const isUnpaired = (at: number): boolean => (batch.tallies[at].stalemate ?? twinOf(at).stalemate) === true;
  const changeAt = (at: number, risk?: number): Estimate =>
    changeOf(isUnpaired(at) ? { ...batch.tallies[at], paired: undefined } : batch.tallies[at], twinOf(at), risk);
  const isStirred = (at: number): boolean => {
    const { paired } = batch.tallies[at];
    return (paired !== undefined && paired.gained + paired.lost > 0) || isClear(changeAt(at));
  };
  const faultOf = (group: readonly number[]): Failure | undefined =>
    group.map((at) => faults.get(moves[at].stepped)).find(Boolean);

  const { duels: cap, precision } = scenario;
  let open = groups;
  /** Plays the open moves on, and keeps open those that `stillOpen` gives of each step. */
  async function look(end: (at: number) => number, stillOpen: (group: number[]) => number[]): Promise<void> {
    const playing = new Set(open.flat());
    const isCapped = precision === undefined && !options.exact;
    pace.ahead = isCapped ? [...playing].reduce((sum, at) => sum + cap - end(at), 0) : 0;
    await batch.playTo((at) => (playing.has(at) ? end(at) : 0));
    open = open.map((group) => (faultOf(group) ? [] : stillOpen(group)));
  }
  if (options.exact) {
    await look(
      () => 1,
      () => [],
    );
  } else if (precision === undefined) {
    const first = Math.min(cap, Math.max(FIRST_LOOK.least, Math.ceil(cap * FIRST_LOOK.share)));
    const shareOf = (at: number): number =>
      Math.min(first, Math.max(FIRST_LOOK.leastACell, Math.ceil(first / groupOf[at].length)));
    await look(shareOf, (group) => (group.some(isStirred) ? group : []));
    await look(
      () => first,
      (group) => group.filter(isStirred),
    );
    await look(
      () => cap,
      () => [],
    );
  } else {
    const isWide = (at: number): boolean => {
      const { value, low, high } = isUnpaired(at) ? batch.win(at) : changeAt(at);
      return Math.max(value - low, high - value) > precision;
    };
    for (const duels of checkpoints(cap))
      await look(
        () => duels,
        (group) => group.filter(isWide),
      );
  }

  const outcomeOf = (at: number): Outcome => ({
    ...moves[at],
    duels: batch.tallies[at].duels,
    stirred: isStirred(at),
    changeAt: (risk) => changeAt(at, risk),
  });
  return groups.map((group) => faultOf(group) ?? group.map(outcomeOf));
}
