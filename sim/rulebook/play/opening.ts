import { type Dice, RuleError } from '../../authoring.ts';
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
    this.root = this.fork([]);
  }

  roll(dice: Dice): number {
    let number = 0;
    let fork = this.root;
    for (let unit = 1; fork.next !== undefined; ) {
      const { label, amount, totals } = fork.next;
      const digit = totals.indexOf(rollAmount(dice, label, amount));
      number += digit * unit;
      unit *= totals.length;
      fork = this.branch(fork, digit);
    }
    return number;
  }

  after(number: number): object {
    let fork = this.root;
    for (let rest = number; fork.next !== undefined; ) {
      const { length } = fork.next.totals;
      fork = this.branch(fork, rest % length);
      rest = Math.floor(rest / length);
    }
    return fork.stats as object;
  }

  private branch(fork: Fork, digit: number): Fork {
    fork.branches[digit] ??= this.fork([...fork.rolled, fork.next?.totals[digit] as number]);
    return fork.branches[digit];
  }

  private fork(rolled: readonly number[]): Fork {
    if (++this.forks % MOST_FORKS === 0) this.root.branches.length = 0;
    return { rolled, next: undefined, stats: undefined, branches: [], ...this.resolve(rolled, this) };
  }
}

export function checkWays(ways: number): void {
  if (ways <= LIMITS.number) return;
  throw new RuleError('Too many ways of rolling this fighter up bear on his other stats. Roll fewer of them.');
}
