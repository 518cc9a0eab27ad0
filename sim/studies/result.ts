import manifest from '../../package.json' with { type: 'json' };
import type { SideName } from '../duel/fighter.ts';
import type { CounterSpec, TrackSpec } from '../duel/ruleset.ts';
import type { Narration } from '../play/narrate.ts';
import type { RulesetSource } from '../rulesets/source.ts';
import type { Axis, Json, ScenarioSource } from '../scenario/scenario.ts';
import type { Estimate } from '../stats/intervals.ts';
import type { CurveRow, Detail } from '../stats/tally.ts';

export const FORMAT = 1;
export const VERSION: string = manifest.version;

export type { Estimate };

/** How every study's JSON begins. */
export interface Stamp<Study extends string> {
  readonly format: typeof FORMAT;
  readonly version: string;
  readonly study: Study;
  readonly title: string;
}

export function stampOf<const Study extends string>(study: Study, title: string): Stamp<Study> {
  return { format: FORMAT, version: VERSION, study, title };
}

/** The shares of all duels that ended in one round. */
export interface LengthRow {
  readonly rounds: number;
  readonly win: number;
  readonly loss: number;
  readonly draw: number;
}

export const REMARKABLE = ['shortest', 'longest', 'typical_win', 'typical_loss'] as const;
export type Remarkable = (typeof REMARKABLE)[number];

export interface CellResult {
  readonly a: readonly string[];
  readonly b: readonly string[];
  readonly at: Readonly<Record<string, Json>>;
  /** How many were played; 0 in an exact result. */
  readonly duels: number;
  readonly win: Estimate;
  readonly loss: Estimate;
  readonly draw: Estimate;
  readonly unfinished: Estimate;
  /** The mean length of finished duels. */
  readonly rounds: Estimate | null;
  /** The win rate less that of cell number `baseline_cell` (from 1), from paired duels. Baseline cells have neither. */
  readonly change?: Estimate;
  readonly baseline_cell?: number;
  /** The `change` is within chance: its interval holds 0. */
  readonly noise?: true;
  /** No duel ended, so the cell was stopped early. */
  readonly stalemate?: true;
  /** What each side's build costs, where the ruleset has costs. */
  readonly cost?: Readonly<Record<SideName, number>>;
  readonly lengths: readonly LengthRow[];
  /** Duel numbers, from 1, that `replay` takes by name. */
  readonly remarkable: Readonly<Partial<Record<Remarkable, number>>>;
  /** How many duels the fields below come from; 0 in an exact result. */
  readonly watched_duels: number;
  readonly curves: readonly CurveRow[];
  readonly counters: Detail['counters'];
  readonly first_strike?: Detail['firstStrike'];
  readonly comebacks?: Detail['comebacks'];
}

export interface Finding {
  readonly kind: string;
  /** One plain sentence, made only when the intervals support it. */
  readonly text: string;
  /** For `first_strike` and `comebacks`, the figures of the most telling cells. */
  readonly figures?: readonly Figure[];
}

export interface Figure extends Estimate {
  /** From 1. */
  readonly cell: number;
}

/** A round-robin, or a grid of side a's choices against side b's. */
export interface Roster {
  /** What the options are, and where the other axes stand. */
  readonly title: string;
  /** Best first. `score` is wins plus half the duels that nobody won, as a mean over the opponents. */
  readonly ranking: readonly { readonly option: string; readonly score: Estimate; readonly equilibrium: number }[];
}

export interface Replay extends Narration {
  /** Both count from 1. */
  readonly cell: number;
  readonly duel: number;
  readonly remarkable?: Remarkable;
  /** The events stop before the duel did, and the last one says so. */
  readonly abridged?: true;
}

/** A number that this run used, which is ours and not the rule system's. */
export interface Assumption {
  readonly path: string;
  readonly value: Json;
  readonly description: string;
}

/** What `result.json` holds. It has no time, host or thread count, so equal runs give equal bytes. */
export interface Result extends Stamp<'run'> {
  readonly method: 'sampled' | 'exact';
  readonly seed: number;
  readonly max_rounds: number;
  readonly precision?: number;
  readonly ruleset: {
    readonly name: string;
    readonly source: RulesetSource;
    readonly tracks: Readonly<Record<string, TrackSpec>>;
    readonly counters: Readonly<Record<string, CounterSpec>>;
    readonly cost_unit?: string;
  };
  /** What the user wrote, and what it came to with every default filled in. */
  readonly scenario: ScenarioSource;
  readonly rules: Json;
  readonly fighters: Readonly<Record<string, Json>>;
  readonly assumptions: readonly Assumption[];
  readonly round_robin: boolean;
  readonly axes: readonly Axis[];
  /** The win rates that the scenario aims at, from `tune` or from an `expect` that covers every cell. */
  readonly target?: { readonly low: number; readonly high: number };
  readonly findings: readonly Finding[];
  readonly rosters: readonly Roster[];
  readonly cells: readonly CellResult[];
  /** A few narrated duels for the report. */
  readonly replays: readonly Replay[];
}
