import type { Field } from '../schema/fields.ts';
import type { Duel } from './duel.ts';
import type { Fighter } from './fighter.ts';

export interface TrackSpec {
  /** What charts call it, such as "Hit points". */
  readonly label: string;
  /** The property of a fighter that holds it, where that cannot be the track's own name. */
  readonly field?: string;
}

export interface CounterSpec<Counter extends string = string> {
  /** A plural noun for tables and findings, such as "critical hits". */
  readonly label: string;
  /** Another counter that this one is also reported as a share or an average of: hits per attack. */
  readonly per?: Counter;
  /** Marks something that ought to happen: a finding says so when an `action` never fires or a `hit` never lands. */
  readonly role?: 'action' | 'hit';
}

/** A mistake that no single field shows, such as a block with no shield. The path leads into the sheet or the rules. */
export interface FieldProblem {
  readonly path: readonly (string | number)[];
  readonly message: string;
}

/**
 * A game. All that changes in a fight is the whole numbers named in `tracks`, `state` and `shared`, and all chance
 * comes from the duel's dice. So the same code can be sampled, solved exactly and narrated.
 *
 * A fight is `start`, then rounds: `startRound`, a `turn` for each fighter who is due, `endRound`. It ends after the
 * first of these calls that leaves a side with nobody standing. Keep each call small: a blow or two, not a whole melee.
 */
export interface Ruleset<
  Rules = unknown,
  Sheet = unknown,
  Stats = unknown,
  Track extends string = string,
  State extends string = string,
  Counter extends string = string,
  Shared extends string = string,
> {
  readonly name: string;
  /** One sentence on what sort of game this is. */
  readonly description: string;
  /** Every number and table of the game, so that a scenario can vary it. */
  readonly rules: Field<Rules>;
  /** A fighter's stats, gear and tactics. */
  readonly sheet: Field<Sheet>;
  /** A fighter's changing numbers that get a curve in the report. All start at 0, until `start` sets them. */
  readonly tracks: Readonly<Record<Track, TrackSpec>>;
  /** A fighter's other changing numbers, each with what it means. */
  readonly state?: Readonly<Record<State, string>>;
  /** Changing numbers of the fight as a whole. The round's number is not known to rules unless they count it here. */
  readonly shared?: Readonly<Record<Shared, string>>;
  /** What the report counts. Rules add to `fighter.counts` and never read it. Count every blow struck in `attacks`. */
  readonly counters?: Readonly<Record<Counter, CounterSpec<NoInfer<Counter>>>>;
  /** What a build costs, if the game prices builds. */
  readonly cost?: { readonly unit: string; of(sheet: Sheet, rules: Rules): number };

  checkRules?(rules: Rules): FieldProblem[];
  checkSheet?(sheet: Sheet, rules: Rules): FieldProblem[];
  /** Works out, once for a cell, all that stays the same for a fighter. It becomes `fighter.stats`. */
  prepare(sheet: Sheet, rules: Rules): Stats;
  /** How many ticks a round has, for games that `schedule` turns. The default is 1. */
  ticksPerRound?(rules: Rules): number;
  /** Vouches that `turn` changes nobody's `place`. A large fight then finds the next turn with no search. */
  readonly steadyPlaces?: boolean;

  start(duel: NoInfer<Duel<Fighter<Stats, Track | State, Counter>, Rules, Shared>>): void;
  startRound?(duel: NoInfer<Duel<Fighter<Stats, Track | State, Counter>, Rules, Shared>>): void;
  /** Unless it schedules another, the fighter's next turn is at tick 0 of the next round. */
  turn?(
    duel: NoInfer<Duel<Fighter<Stats, Track | State, Counter>, Rules, Shared>>,
    fighter: NoInfer<Fighter<Stats, Track | State, Counter>>,
  ): void;
  endRound?(duel: NoInfer<Duel<Fighter<Stats, Track | State, Counter>, Rules, Shared>>): void;

  /** How far a standing fighter is from being out, in any unit. It lets the report count comebacks. */
  health?(fighter: NoInfer<Fighter<Stats, Track | State, Counter>>): number;
  /** Adds to the counters of each fighter who is standing when the duel is over. It rolls no dice. */
  survive?(fighter: NoInfer<Fighter<Stats, Track | State, Counter>>, rules: Rules): void;
}

/** Infers a ruleset's types from its parts, and returns it as the engine takes it. */
export function defineRuleset<
  Rules,
  Sheet,
  Stats,
  Track extends string,
  State extends string = never,
  Counter extends string = never,
  Shared extends string = never,
>(ruleset: Ruleset<Rules, Sheet, Stats, Track, State, Counter, Shared>): Ruleset {
  return ruleset as unknown as Ruleset;
}

export interface Entrant {
  readonly name: string;
  /** Whole and valid, as the ruleset's `sheet` gives it. */
  readonly sheet: unknown;
}

/** Who fights whom under which numbers: plain JSON, and all that a duel needs besides its ruleset and its dice. */
export interface Setup {
  readonly rules: unknown;
  readonly a: readonly Entrant[];
  readonly b: readonly Entrant[];
  readonly maxRounds: number;
}
