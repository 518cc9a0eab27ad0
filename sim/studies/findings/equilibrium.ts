import { solve } from 'yalps';
import { differs } from './evidence.ts';
import type { Payoffs } from './payoffs.ts';

const TOTAL = -1;

/**
 * How often to pick each option so that the opponent's best answer gains least. Options that the intervals cannot
 * tell apart share their weight evenly, so that luck picks no favorite among them.
 */
export function equilibriumOf(payoffs: Payoffs): number[] {
  // With every loss made positive, the largest total that no opponent turns into a loss over 1 is the safest mix.
  const { variables } = solve<number, number>(
    {
      direction: 'maximize',
      objective: TOTAL,
      constraints: payoffs[0].map((_, column) => [column, { max: 1 }] as const),
      variables: payoffs.map((row, option) => [
        option,
        [[TOTAL, 1] as const, ...row.map(({ value }, column) => [column, 2 - value] as const)],
      ]),
    },
    { maxPivots: 100 * (payoffs.length + payoffs[0].length) },
  );
  const total = variables.reduce((sum, [, weight]) => sum + weight, 0);
  const mix = payoffs.map(() => 0);
  for (const [option, weight] of variables) {
    const alike = [...payoffs.keys()].filter((other) =>
      payoffs[other].every((score, column) => !differs(score, payoffs[option][column])),
    );
    for (const other of alike) mix[other] += weight / total / alike.length;
  }
  return mix;
}

/** The least that a mix can score, against any opponent. */
export function floorOf(payoffs: Payoffs, mix: readonly number[]): number {
  return payoffs[0].reduce(
    (least, _, column) =>
      Math.min(
        least,
        mix.reduce((sum, share, row) => sum + share * payoffs[row][column].low, 0),
      ),
    1,
  );
}

/** The most that any one option can score against the best answer to it. */
export function bestSingleOf(payoffs: Payoffs): number {
  const worstOf = (row: Payoffs[number]): number => row.reduce((least, { high }) => Math.min(least, high), 1);
  return payoffs.reduce((most, row) => Math.max(most, worstOf(row)), 0);
}
