import type { Outcome } from '../../duel/outcome.ts';
import type { Json, Measure } from '../../scenario/scenario.ts';
import type { CellName } from '../labels.ts';
import type { Estimate, Stamp } from '../result.ts';

/** An input that differs. A side that lacks it has no value. */
export interface InputChange {
  readonly path: string;
  readonly old?: Json;
  readonly new?: Json;
}

export interface Shift {
  readonly measure: Measure;
  /** Null for the `rounds` of a cell in which no duel ends; `change` is then null too. */
  readonly old: number | null;
  readonly new: number | null;
  /** New less old. The intervals of a whole diff hold together, so each is wider than 95%. */
  readonly change: Estimate | null;
  readonly moved: boolean;
}

/** What one edit, made alone to the old scenario, does to a cell's win rate. */
export interface Cause {
  readonly path: string;
  /** Null if the edit is not valid without the others. */
  readonly change: Estimate | null;
}

export interface DuelEnd {
  readonly outcome: Outcome;
  readonly rounds: number;
  /** The command that narrates it. */
  readonly replay: string;
}

export interface DiffCell extends CellName {
  /** Its numbers in the two, from 1. */
  readonly old_cell: number;
  readonly new_cell: number;
  /** Whether any measure moved by more than chance. */
  readonly moved: boolean;
  readonly win: Shift;
  /** The other measures that moved. */
  readonly others: readonly Shift[];
  /** Given scenarios, the cells that moved most have these. `rest` is what the edits do only together. */
  readonly causes?: readonly Cause[];
  readonly rest?: number;
  readonly example?: { readonly duel: number; readonly old: DuelEnd; readonly new: DuelEnd };
}

export interface DiffResult extends Stamp<'diff'> {
  readonly old: { readonly file: string; readonly title: string };
  readonly new: { readonly file: string; readonly title: string };
  /** `paired` plays the same duels in both; `unpaired` compares totals; `exact` has no chance in it. */
  readonly method: 'paired' | 'unpaired' | 'exact';
  /** Whether a cell moved, came or went. */
  readonly changed: boolean;
  /** The most that the chance can be of even one false alarm. */
  readonly risk: number;
  readonly inputs: readonly InputChange[];
  /** Those that moved come first, and the largest change in win rate first among them. */
  readonly cells: readonly DiffCell[];
  /** How many more cells the two scenarios share that no edit reaches. They are not played. */
  readonly untouched: number;
  readonly added: readonly CellName[];
  readonly removed: readonly CellName[];
}
