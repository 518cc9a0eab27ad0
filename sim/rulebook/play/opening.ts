import { type Dice, RuleError } from '../../authoring.ts';
import { markPure } from '../../compile/vouch.ts';
import { LIMITS } from '../../limits.ts';
import { type Amount, rollAmount } from './values.ts';

/** A fighter's constants, from his stats and the rules. */
export type WorkOut = (values: readonly unknown[], rules: unknown, opening: Opening | undefined) => object;

/** A roll at the start of a duel that other stats, or `initial()`, hang on. */
export interface StartingRoll {
  readonly label: string;
  readonly amount: Amount;
  readonly totals: readonly number[];
}

/** Gives the next roll that is needed after these, or else the fighter's constants. */
export type Resolve = (rolled: readonly number[], opening: Opening) => { next: StartingRoll } | { stats: object };

interface Fork {
  readonly rolled: readonly number[];
  /** What a digit of the next roll is worth. */
  readonly unit: number;
  readonly next?: StartingRoll;
  readonly stats?: object;
  readonly branches: Fork[];
}

const MOST_FORKS = 20_000;

/**
 * The fighters that one sheet can roll up. A duel's state holds one number for all of a fighter's starting rolls, with
 * a digit for each, and that number finds the constants that follow from them.
 */
export class Opening {
  private readonly resolve: Resolve;
  private readonly root: Fork;
  private forks = 0;

  constructor(resolve: Resolve) {
    this.resolve = resolve;
    this.root = this.fork([], 1);
  }

  roll(dice: Dice): number {
    let number = 0;
    for (let made = 0; ; made++) {
      const { next, unit } = this.forkAfter(made, number);
      if (next === undefined) return number;
      number += unit * digitOf(next, rollAmount(dice, next.label, next.amount));
    }
  }

  after(number: number): object {
    return this.forkAfter(Infinity, number).stats as object;
  }

  /** Where the first rolls that `number` holds lead. */
  forkAfter(rolls: number, number: number): Fork {
    let fork = this.root;
    for (let rest = number; fork.next !== undefined && fork.rolled.length < rolls; ) {
      const { totals } = fork.next;
      const whole = Math.floor(rest / totals.length);
      const digit = rest - whole * totals.length;
      fork.branches[digit] ??= this.fork([...fork.rolled, totals[digit]], fork.unit * totals.length);
      fork = fork.branches[digit];
      rest = whole;
    }
    return fork;
  }

  private fork(rolled: readonly number[], unit: number): Fork {
    if (++this.forks % MOST_FORKS === 0) this.root.branches.length = 0;
    return { rolled, unit, next: undefined, stats: undefined, branches: [], ...this.resolve(rolled, this) };
  }
}

function digitOf({ totals }: StartingRoll, total: number): number {
  return totals.indexOf(total);
}

/** A fighter's constants. Only one whose stats hang on his starting rolls has `rolls`. */
export function constantsAfter(stats: { readonly opening: Opening }, rolls: number): object {
  return rolls === 0 ? stats : stats.opening.after(rolls);
}

markPure([Opening.prototype.forkAfter, digitOf, constantsAfter], false);

export function checkWays(ways: number): void {
  if (ways <= LIMITS.number) return;
  throw new RuleError('Too many ways of rolling this fighter up bear on his other stats. Roll fewer of them.');
}
