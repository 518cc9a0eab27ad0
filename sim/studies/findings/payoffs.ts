import type { Estimate } from '../../stats/intervals.ts';
import type { Contest } from './contests.ts';
import { differs, EVEN, meanEstimate, turned } from './evidence.ts';

/** A side's score with each of its options (the rows) against each of the other side's. */
export type Payoffs = readonly (readonly Estimate[])[];

/** Side a's payoffs. Where both sides have the same options, a pair's score is its mean over the seats played. */
export function payoffsOf({ a, b, cellAt }: Contest, scores: readonly Estimate[]): Payoffs {
  return a.options.map((_, row) =>
    b.options.map((_, column) => {
      if (a !== b) return scores[cellAt(row, column) as number];
      if (row === column) return EVEN;
      const [asA, asB] = [cellAt(row, column), cellAt(column, row)];
      if (asA === undefined) return turned(scores[asB as number]);
      return asB === undefined ? scores[asA] : meanEstimate([scores[asA], turned(scores[asB])]);
    }),
  );
}

/** The other side's payoffs. */
export function opposite(payoffs: Payoffs): Payoffs {
  return payoffs[0].map((_, column) => payoffs.map((row) => turned(row[column])));
}

/**
 * A round-robin plays each pair in one order. If mirror matches show that the seat matters, it may be the seat that
 * won, so each interval is widened by the most that the seat is worth to either of the two.
 */
export function allowingForSeats({ a, b, cellAt }: Contest, scores: readonly Estimate[], payoffs: Payoffs): Payoffs {
  if (a !== b) return payoffs;
  const mirrors = a.options.map((_, at) => scores[cellAt(at, at) ?? -1] ?? EVEN);
  if (!mirrors.some((mirror) => differs(mirror, EVEN))) return payoffs;
  return payoffs.map((scoresOfRow, row) =>
    scoresOfRow.map((score, column) => {
      const [asA, asB] = [cellAt(row, column), cellAt(column, row)];
      if (row === column || (asA !== undefined && asB !== undefined)) return score;
      const seats = [mirrors[row], mirrors[column]].map((mirror) => (asA === undefined ? turned(mirror) : mirror));
      const gained = Math.max(0, ...seats.map(({ high }) => high - 0.5));
      const lost = Math.max(0, ...seats.map(({ low }) => 0.5 - low));
      return { value: score.value, low: score.low - gained, high: score.high + lost };
    }),
  );
}

/** Each option's mean over its opponents, itself left out. */
export function meansOf(payoffs: Payoffs, isSymmetric: boolean): Estimate[] {
  return payoffs.map((row, at) => meanEstimate(isSymmetric ? row.toSpliced(at, 1) : row));
}
