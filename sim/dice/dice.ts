import { RuleError } from '../errors.ts';
import type { Distribution } from './distribution.ts';
import type { Odds } from './odds.ts';

/** The only source of chance in a fight. The engine hands in dice that draw, branch, tell or follow a script. */
export interface Dice {
  /** Rolls and returns the total. The label names the roll in replays and in scripted tests. */
  roll(label: string, distribution: Distribution): number;
  /** Set only during a replay. Call it as `dice.tell?.(text)`, so that the text is never built in a batch. */
  readonly tell: ((text: string) => void) | undefined;
  /** Settles a `tabled` roll. Rules do not call it themselves. */
  draw<Outcome>(odds: Odds<Outcome>): Outcome;
}

/** Dice that tell nothing, to which a plain roll is one more set of odds. */
export abstract class SilentDice implements Dice {
  readonly tell = undefined;

  roll(_label: string, distribution: Distribution): number {
    return this.draw(distribution.odds);
  }

  abstract draw<Outcome>(odds: Odds<Outcome>): Outcome;
}

/** Returned by a `tabled` roll to have it made again from the top, as when ties are re-rolled. */
export const AGAIN: unique symbol = Symbol('again');

export type Attempt<Outcome> = (dice: Dice) => Outcome | typeof AGAIN;

const MOST_ATTEMPTS = 100_000;

/** Runs the rule code behind a `tabled` roll, die by die. */
export function rollByHand<Outcome>({ attempt }: Odds<Outcome>, dice: Dice): Outcome {
  for (let tries = 0; attempt !== undefined && tries < MOST_ATTEMPTS; tries++) {
    const outcome = attempt(dice);
    if (outcome !== AGAIN) return outcome;
  }
  throw new RuleError('A roll asks to be made again whatever the dice show.');
}
