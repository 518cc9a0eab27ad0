import type { Expectation } from '../../scenario/scenario.ts';
import type { Estimate } from '../../stats/intervals.ts';
import type { Verdict } from './result.ts';

/** An exact answer this near a bound is on it, so that a mirror match is "at least 50%". */
const EXACT_SLACK = 1e-9;

/** Passes only if the whole interval is within the bounds, and fails only if none of it is. */
export function judge(
  { atLeast = -Infinity, atMost = Infinity }: Pick<Expectation, 'atLeast' | 'atMost'>,
  { low, high }: Estimate,
  exact: boolean,
): Verdict {
  const slack = exact ? EXACT_SLACK * Math.max(1, high) : 0;
  if (high < atLeast - slack || low > atMost + slack) return 'fail';
  return low >= atLeast - slack && high <= atMost + slack ? 'pass' : 'open';
}

export function worstOf(judged: readonly { readonly verdict: Verdict }[]): Verdict {
  return (['fail', 'open'] as const).find((worst) => judged.some(({ verdict }) => verdict === worst)) ?? 'pass';
}
