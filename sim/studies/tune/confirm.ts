import { LIMITS } from '../../limits.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { outcomeRate } from '../../stats/estimates.ts';
import { type Estimate, tidyEstimate } from '../../stats/intervals.ts';
import { Batch } from '../batch.ts';
import { nameOf } from '../labels.ts';
import type { Pace } from '../what-if.ts';
import type { TunedCell } from './result.ts';
import type { Point, Space } from './space.ts';

/** A cell on the edge of the tolerance plays on, to these multiples of its duels. */
const EXTENSIONS = [4, 16];
/** The chance, at each look, that a cell is put on the wrong side of that edge. */
const RISK = 0.01;
const GRAIN = 1e-9;

/** Plays every cell with the original and the tuned values, on dice that had no part in choosing them. */
export async function confirm(
  space: Space,
  point: Point,
  { duels, seed }: { readonly duels: number; readonly seed: number },
  pace: Pace,
): Promise<TunedCell[]> {
  const { scenario, spec, bearing } = space;
  const { cells } = scenario;
  const tuned = space.variantAt(point, cells.keys()) as Scenario;
  const isChanged = spec.adjust.some(({ original }, knob) => point[knob] !== original);
  const trials = (isChanged ? [tuned, scenario] : [tuned]).flatMap((one) =>
    cells.map((_, cell) => ({ scenario: one, cell })),
  );
  const batch = new Batch(trials, { ...pace.next(), seed });
  const isInside = (rate: number): boolean => Math.abs(rate - spec.target) <= spec.tolerance + GRAIN;
  const isOpen = (cell: number): boolean => {
    const { low, high } = batch.win(cell, RISK);
    return isInside(low) !== isInside(high) || (!isInside(low) && low < spec.target && high > spec.target);
  };

  await batch.playTo(duels);
  for (const times of EXTENSIONS) {
    const open = cells.map((_, cell) => isOpen(cell));
    // One cell that is clearly out settles the matter.
    if (cells.some((_, cell) => !open[cell] && !isInside(batch.win(cell).value))) break;
    await batch.playTo((cell) => (open[cell] ? Math.min(LIMITS.duelsACell, duels * times) : 0));
  }

  return cells.map((cell, index) => {
    const tally = batch.tallies[index];
    const rate = (outcome: 'win' | 'loss' | 'draw' | 'unfinished'): Estimate =>
      tidyEstimate(outcomeRate(tally, outcome));
    const rounds = batch.measure(index, 'rounds');
    return {
      ...nameOf(cell),
      duels: tally.duels,
      win: rate('win'),
      loss: rate('loss'),
      draw: rate('draw'),
      unfinished: rate('unfinished'),
      rounds: rounds && tidyEstimate(rounds),
      before: tidyEstimate(batch.win(isChanged ? cells.length + index : index)),
      reached: isInside(batch.win(index).value),
      ...(isOpen(index) && { too_close: true }),
      ...(bearing[index].length === 0 && { fixed: true }),
    };
  });
}
