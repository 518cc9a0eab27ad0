import type { ScenarioSource } from '../../scenario/scenario.ts';
import type { CellName } from '../labels.ts';
import type { Estimate, Stamp } from '../result.ts';

export interface SteppedCell {
  /** Its number in the scenario, from 1. */
  readonly cell: number;
  /** How many pairs were played; 0 if solved. */
  readonly duels: number;
  /** In side a's win rate. */
  readonly change: Estimate;
  /** The change counts against the step's `change`, which is told for side b here. */
  readonly reversed?: true;
}

/** One step of one number, and what it is worth. */
export interface Step {
  readonly path: string;
  readonly description: string;
  /** What was added. Dice have it added to their total. */
  readonly by: number;
  /** Left out where the cells hold different values. */
  readonly from?: number | string;
  readonly to?: number | string;
  /** `real` is more than chance, allowing for how many steps were tried. `none` changed the winner of no duel. */
  readonly effect: 'real' | 'noise' | 'none';
  /** Whose win rate `change` is: side a's, or that of whichever side has this fighter or entry. */
  readonly side: 'a' | 'owner';
  /** The mean over `cells`. */
  readonly change: Estimate;
  /** What the step adds to the price of the fighter's side, where it adds or saves anything. */
  readonly cost?: number;
  /** What the side that pays gains for one point of cost. */
  readonly per_cost?: Estimate;
  /** The cells that the step bears on. */
  readonly cells: readonly SteppedCell[];
}

export interface SkippedStep {
  readonly path: string;
  readonly reason: string;
}

export interface SensitivityResult extends Stamp<'sensitivity'> {
  readonly method: 'sampled' | 'exact';
  readonly seed: number;
  readonly cost_unit?: string;
  /** The patterns that narrowed what was stepped. */
  readonly only?: readonly string[];
  readonly scenario: ScenarioSource;
  /** The cells that some step bears on, as they are before it. */
  readonly cells: readonly (CellName & { readonly cell: number; readonly duels: number; readonly win: Estimate })[];
  /** The real ones come first, and the largest first among them. */
  readonly steps: readonly Step[];
  readonly skipped: readonly SkippedStep[];
}
