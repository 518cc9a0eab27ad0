import type { Measure } from '../../scenario/scenario.ts';
import type { CellName } from '../labels.ts';
import type { Estimate, Stamp } from '../result.ts';

/** `open` is too close to call. */
export type Verdict = 'pass' | 'fail' | 'open';

export interface CheckedCell extends CellName {
  /** Its number in the scenario, from 1. */
  readonly cell: number;
  readonly verdict: Verdict;
  /** How many the verdict took; 0 if solved. */
  readonly duels: number;
  /** The interval that the verdict rests on, wider than 95%. Null for the `rounds` of a cell where no duel ends. */
  readonly estimate: Estimate | null;
  readonly stalemate?: true;
}

export interface CheckedExpectation {
  readonly measure: Measure;
  readonly at_least?: number;
  readonly at_most?: number;
  /** The expectation in words, such as "win between 45% and 55%". */
  readonly text: string;
  readonly line?: number;
  readonly verdict: Verdict;
  readonly cells: readonly CheckedCell[];
}

export interface CheckedFile {
  readonly file: string;
  readonly title: string;
  readonly seed: number;
  /** The most duels that a cell may take, and how many were played in all. Both are 0 if solved. */
  readonly cap: number;
  readonly duels: number;
  readonly verdict: Verdict;
  readonly expectations: readonly CheckedExpectation[];
}

export interface CheckResult extends Stamp<'check'> {
  readonly method: 'sampled' | 'exact';
  /** `fail` if any cell fails, else `open` if any is too close to call. */
  readonly verdict: Verdict;
  /** The most that the chance can be of even one false verdict in the whole run. */
  readonly risk: number;
  /** How many cells got each verdict, counting a cell once for each expectation. */
  readonly counts: Readonly<Record<Verdict, number>>;
  readonly files: readonly CheckedFile[];
}
