import type { Ruleset, Setup } from '../duel/ruleset.ts';
import type { Place } from '../errors.ts';
import type { RulesetSource } from '../rulesets/source.ts';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** Values by dotted path, such as `{ 'fighters.knight.armor': 'plate', duels: 5000 }`. */
export type Settings = Readonly<Record<string, Json>>;

/** All that the user wrote: enough to build the same scenario again with no disk. */
export interface ScenarioSource {
  /** The name that errors give the file. */
  readonly file: string;
  readonly text: string;
  /** The text of each rules file and table that it names, by the path as written. */
  readonly attachments: Readonly<Record<string, string>>;
  /** What `--set`, `--seed`, `--duels` and `--precision` lay over the file. */
  readonly settings: Settings;
}

export interface Axis {
  /** A path, or the name of a named axis. */
  readonly name: string;
  /** Values, or a named axis's labels. */
  readonly values: readonly Json[];
}

export interface Cell extends Setup {
  /** Each axis's value or label. */
  readonly at: Readonly<Record<string, Json>>;
  /** With a `baseline`, the index of the cell that this one is compared with: its own, if it is a baseline cell. */
  readonly twin?: number;
}

export const MEASURES = ['win', 'loss', 'draw', 'unfinished', 'rounds'] as const;
export type Measure = (typeof MEASURES)[number];

export interface Expectation {
  readonly measure: Measure;
  /** Rates are from 0 to 1. At least one bound is given. */
  readonly atLeast?: number;
  readonly atMost?: number;
  /** The indices of the cells that its `where` matches; never empty. */
  readonly cells: readonly number[];
  readonly place: Place;
}

export interface TuneSpec {
  readonly target: number;
  readonly tolerance: number;
  /** Each path with its present value and every value that it may take, in rising order. */
  readonly adjust: readonly {
    readonly path: string;
    readonly keys: readonly string[];
    readonly original: number;
    readonly values: readonly number[];
  }[];
}

export interface Provenance {
  /** Whether the file or a setting gives this value, rather than a default. A fighter may have it through `like`. */
  isSet(keys: readonly string[]): boolean;
  /** Where this very path is given a value. In a table, that is a row and a column. */
  placeOf(keys: readonly string[]): Place | undefined;
  /** The axis that sets this path in every cell, if one does. */
  variedBy(keys: readonly string[]): string | undefined;
  /** Why no cell reads this path, if none does: a fighter in no matchup, an entry or a tactic that nobody has. */
  whyUnused(keys: readonly string[]): string | undefined;
}

/** A scenario that has been checked and spread into cells. */
export interface Scenario {
  /** The file's name with no folder or extension. */
  readonly name: string;
  readonly title: string;
  readonly source: ScenarioSource;
  readonly ruleset: Ruleset;
  readonly rulesetSource: RulesetSource;
  readonly seed: number;
  /** Duels a cell; with `precision`, the most that a cell may take. */
  readonly duels: number;
  /** The half-width wanted of the win rate's interval. */
  readonly precision?: number;
  readonly maxRounds: number;
  /** The whole rules and every fighter's whole sheet, defaults included, before any axis is applied. */
  readonly rules: Json;
  readonly fighters: Readonly<Record<string, Json>>;
  readonly roundRobin: boolean;
  readonly axes: readonly Axis[];
  /** Matchup by matchup, then by axis in written order, the last fastest. Equal rules and sheets are one object. */
  readonly cells: readonly Cell[];
  readonly expect: readonly Expectation[];
  readonly tune?: TuneSpec;
  /** Who set what, by the keys of a path such as `['fighters', 'knight', 'hp']`. */
  readonly provenance: Provenance;
  /** The same scenario with some paths set, as `--set` would. It throws an `InputError` for a bad path or value. */
  with(settings: Settings): Scenario;
}
