export type SideName = 'a' | 'b';

export interface Side<F> {
  readonly name: SideName;
  /** In listed order, the fallen too. */
  readonly fighters: readonly F[];
  /** How many are standing. */
  readonly standing: number;
  /** The first in listed order who is standing. */
  readonly first: F;
}

/** What every fighter has, whatever the game. */
export interface FighterCore<Stats, Counter extends string> {
  /** The scenario's name for him, numbered when several share it. */
  readonly name: string;
  /** His position in `duel.fighters`. Store it in a state field to remember a target. */
  readonly index: number;
  readonly stats: Stats;
  readonly counts: Record<Counter, number>;
  /** The fallen stay as they fell: rules neither read nor change their numbers again. */
  readonly out: boolean;
  /** The tick of his next turn, counted from the start of this round. Set by `duel.schedule`. */
  readonly due: number;
  /** Among fighters due at the same tick, the lowest place goes first. It starts as the listed order. */
  place: number;
  readonly allies: Side<this>;
  readonly enemies: Side<this>;
}

export type Fighter<Stats = unknown, State extends string = never, Counter extends string = string> = FighterCore<
  Stats,
  Counter
> &
  Record<State, number>;

/** The engine's own view of a value that rules may only read. */
export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };
