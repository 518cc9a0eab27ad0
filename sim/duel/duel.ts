import type { Dice } from '../dice/dice.ts';
import type { Fighter, Side } from './fighter.ts';

/** A fight in progress, as rules see it. It is also their dice. */
export interface Duel<F = Fighter, Rules = unknown, Shared extends string = never> extends Dice {
  readonly rules: Rules;
  /** Side a, then side b. */
  readonly fighters: readonly F[];
  readonly a: Side<F>;
  readonly b: Side<F>;
  readonly shared: Record<Shared, number>;
  /** Whether a side has nobody standing. */
  readonly over: boolean;
  /** During a turn, its tick, counted from the start of the round. */
  readonly now: number;
  /** Sets a fighter's next turn. Lower ticks go first, and a tick past the round's end falls in a later round. */
  schedule(fighter: F, tick: number): void;
  /** Takes a fighter out for good. When both sides fall in one call of the ruleset, the duel is a draw. */
  knockOut(fighter: F): void;
  /** Call it at each attack, so that the report knows who struck first. Games of simultaneous blows leave it out. */
  noteStrike(fighter: F): void;
}
