import type { Measure, ScenarioSource } from '../../scenario/scenario.ts';
import type { CellName } from '../labels.ts';
import type { CellResult, Estimate, Stamp } from '../result.ts';

/** Both ends are values that `adjust` allows. */
export interface ValueRange {
  readonly from: number;
  readonly to: number;
}

/** The win rates at one value of a number, with the other numbers at their tuned values. */
export interface Probe {
  readonly value: number;
  /** In each cell; 0 if solved. */
  readonly duels: number;
  /** In the order of the number's `cells`. */
  readonly wins: readonly Estimate[];
}

export interface TunedNumber {
  readonly path: string;
  readonly original: number;
  readonly value: number;
  readonly allowed: ValueRange;
  /** The unbroken run of values around `value` that do as well, with the other numbers held. */
  readonly as_good: ValueRange;
  /** The same for the values that keep this number's cells within the tolerance. Null if `value` does not. */
  readonly on_target: ValueRange | null;
  /** The cells, from 1, that `probes` follow: those that it moves, or the few farthest from the target. */
  readonly cells: readonly number[];
  readonly probes: readonly Probe[];
}

/** A cell with the tuned values, on duels that the search never saw. */
export interface TunedCell extends CellName, Pick<CellResult, 'duels' | Measure> {
  /** The win rate with the original values. */
  readonly before: Estimate;
  /** Whether `win.value` is within the tolerance. */
  readonly reached: boolean;
  /** The interval holds an edge of the tolerance. */
  readonly too_close?: true;
  /** No adjusted number bears on it. */
  readonly fixed?: true;
}

export interface TuneResult extends Stamp<'tune'> {
  readonly method: 'sampled' | 'exact';
  /** Whether every cell is within `tolerance` of `target`. */
  readonly reached: boolean;
  /** The intervals leave `reached` open: more duels could turn it. */
  readonly too_close: boolean;
  /** The best values found, by path, whether or not they reach the target. */
  readonly values: Readonly<Record<string, number>>;
  readonly target: number;
  readonly tolerance: number;
  readonly search: {
    /** How many sets of values were played. */
    readonly tried: number;
    /** Whether those were all that `adjust` allows. */
    readonly exhaustive: boolean;
    /** How many sets the ruleset refused. */
    readonly refused: number;
    readonly duels: number;
  };
  readonly seed: number;
  /** The seed of `cells`. */
  readonly fresh_seed: number;
  readonly scenario: ScenarioSource;
  readonly numbers: readonly TunedNumber[];
  readonly cells: readonly TunedCell[];
}
