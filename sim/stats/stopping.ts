import { outcomeRate } from './estimates.ts';
import { USUAL_RISK, zOf } from './intervals.ts';
import type { Tally } from './tally.ts';

const FIRST_LOOK = 1000;
/** The chance that a look misjudges how many duels a cell needs, and so leaves its interval a little wide. */
const MISJUDGING = 1e-6;
/** A cell's total is settled once its worst case is within this factor of its best guess. */
const CLOSE_ENOUGH = 1.15;

/** The numbers of duels at which a study may look at a cell: 1,000, then doubling, then the cap. */
export function checkpoints(cap: number): number[] {
  const looks: number[] = [];
  for (let duels = FIRST_LOOK; duels < cap; duels *= 2) looks.push(duels);
  return [...looks, cap];
}

/**
 * How many duels in all give this cell's win rate a 95% interval of `precision` each way, or undefined if that is
 * not clear until the next checkpoint. It goes by the least favorable rate that the tally allows, never by whether
 * the interval happens to look narrow, so stopping does not select lucky runs.
 */
export function settledDuels(tally: Tally, precision: number, cap: number): number | undefined {
  if (tally.stalemate || tally.duels >= cap) return tally.duels;
  const { value, low, high } = outcomeRate(tally, 'win', MISJUDGING);
  const atWorst = Math.min(cap, duelsNeeded(Math.min(Math.max(0.5, low), high), precision));
  const settled = atWorst <= 2 * tally.duels || atWorst <= CLOSE_ENOUGH * duelsNeeded(value, precision);
  return settled ? Math.max(tally.duels, atWorst) : undefined;
}

/** Enough for Wilson's interval to reach no farther than `precision` on either side, rounded up to three figures. */
function duelsNeeded(rate: number, precision: number): number {
  const far = Math.min(0.5, Math.min(rate, 1 - rate) + precision);
  const duels = Math.ceil((zOf(USUAL_RISK) ** 2 * far * (1 - far)) / (precision * precision));
  const unit = Number(`1e${Math.max(0, `${duels}`.length - 3)}`);
  return Math.ceil(duels / unit) * unit;
}
