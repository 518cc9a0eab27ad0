import type { SideName } from '../../duel/fighter.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { isExact, scoreOf } from '../../stats/estimates.ts';
import type { Estimate } from '../../stats/intervals.ts';
import type { Tally } from '../../stats/tally.ts';
import { isSameSide } from '../labels.ts';
import type { CellResult } from '../result.ts';

/** For each measure that findings rest on, the chance that its interval misses in even one cell. */
const RISK = 0.01;
/** Less than this between two exact answers is rounding. */
const SLACK = 1e-9;

export const EVEN: Estimate = { value: 0.5, low: 0.5, high: 0.5 };
export const ZERO: Estimate = { value: 0, low: 0, high: 0 };

/** What findings are drawn from. */
export interface Evidence {
  readonly scenario: Scenario;
  readonly cells: readonly CellResult[];
  readonly tallies: readonly Tally[];
  readonly exact: boolean;
  /** Whether a side has other fighters in some cells than in the first. */
  readonly varies: Readonly<Record<SideName, boolean>>;
  /** One cell's share of the risk. */
  readonly risk: number;
  /** Side a's score in each cell. These intervals hold together, so whatever follows from them holds too. */
  readonly scores: readonly Estimate[];
}

export function evidenceOf(scenario: Scenario, cells: readonly CellResult[], tallies: readonly Tally[]): Evidence {
  const risk = RISK / cells.length;
  const scores = tallies.map((tally) => scoreOf(tally, risk));
  const [a, b] = (['a', 'b'] as const).map((side) => cells.some((cell) => !isSameSide(cell[side], cells[0][side])));
  return { scenario, cells, tallies, exact: isExact(tallies[0]), varies: { a, b }, risk, scores };
}

export function isAbove(one: Estimate, other: Estimate): boolean {
  return one.low > other.high + SLACK;
}

export function differs(one: Estimate, other: Estimate): boolean {
  return isAbove(one, other) || isAbove(other, one);
}

/** A score as the other side sees it. */
export function turned({ value, low, high }: Estimate): Estimate {
  return { value: 1 - value, low: 1 - high, high: 1 - low };
}

/** Cells share their luck, so a mean of them gets the mean of their margins, and no less. */
export function meanEstimate(estimates: readonly Estimate[]): Estimate {
  if (estimates.length === 1) return estimates[0];
  const mean = (key: keyof Estimate): number => estimates.reduce((sum, one) => sum + one[key], 0) / estimates.length;
  return { value: mean('value'), low: mean('low'), high: mean('high') };
}

/** The position of the item with the highest measure; the first, of equals. */
export function bestOf<Item>(items: readonly Item[], measure: (item: Item, at: number) => number): number {
  const measures = items.map(measure);
  return measures.reduce((best, next, at) => (next > measures[best] + SLACK ? at : best), 0);
}
