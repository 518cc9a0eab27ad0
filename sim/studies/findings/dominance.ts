import type { Estimate } from '../../stats/intervals.ts';
import { isAbove } from './evidence.ts';
import type { Payoffs } from './payoffs.ts';

/** Sampling cannot show that two scores are equal, so one that is at most this far behind does "as well". */
const AS_WELL = 0.005;

export interface Domination {
  readonly option: number;
  readonly by: number;
  /** Better against everything, and not just as well against some. */
  readonly isStrict: boolean;
}

/** The options that another matches against every opponent and beats against some. `order` is best first. */
export function dominationsIn(payoffs: Payoffs, order: readonly number[], exact: boolean): Domination[] {
  return order.toReversed().flatMap((option) => {
    const by = order.find((other) => dominates(payoffs[other], payoffs[option], exact));
    if (by === undefined) return [];
    return { option, by, isStrict: payoffs[by].every((score, at) => isAbove(score, payoffs[option][at])) };
  });
}

function dominates(one: readonly Estimate[], other: readonly Estimate[], exact: boolean): boolean {
  const allowed = exact ? 1e-9 : AS_WELL;
  return (
    one !== other &&
    one.every(({ low }, at) => low >= other[at].high - allowed) &&
    one.some((score, at) => isAbove(score, other[at]))
  );
}

/** Whether one option dominates all the others, given the dominations. */
export function dominantOf(dominations: readonly Domination[], options: number): number | undefined {
  const isAlone = dominations.length === options - 1 && dominations.every(({ by }) => by === dominations[0].by);
  return isAlone ? dominations[0].by : undefined;
}

/** "does better", or the weaker claim that the intervals allow. */
export function howMuchBetter(dominations: readonly Domination[], exact: boolean): string {
  if (dominations.every(({ isStrict }) => isStrict)) return 'does better';
  return exact ? 'does as well or better' : 'does about as well or better';
}

/** The row that is clearly best in a column, if one is. */
export function clearBestIn(payoffs: Payoffs, column: number): number | undefined {
  const best = payoffs.reduce((most, row, at) => (row[column].value > payoffs[most][column].value ? at : most), 0);
  return payoffs.every((row, at) => at === best || isAbove(payoffs[best][column], row[column])) ? best : undefined;
}
