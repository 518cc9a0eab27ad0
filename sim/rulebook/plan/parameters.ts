import { hasChance, mapArgs, type Term, termOf } from '../terms.ts';
import { isGuarded, isWhole, keyOf, mayFault, varies } from './traits.ts';

const MOST_ARGUMENTS = 8;

/** The changing values that a table is keyed by. They are worked out before the roll, and handed to it. */
export class Parameters {
  readonly args: Term[] = [];
  private readonly byKey = new Map<string, Term>();
  private readonly isUnknownYet: (term: Term) => boolean;

  /** `isUnknownYet` tells the terms that cannot be worked out before the roll. */
  constructor(isUnknownYet: (term: Term) => boolean = () => false) {
    this.isUnknownYet = isUnknownYet;
  }

  /**
   * Puts a parameter in place of each largest part that changes but rolls no dice. The larger the part, the fewer values
   * it tends to have: `foe.bleeding == 0` has two.
   */
  lift(term: Term, guarded: boolean): Term {
    if (!varies(term)) return term;
    const isKnown = !hasChance(term) && !this.isUnknownYet(term);
    const isFit = term.numeric && term.op !== '/' && !(guarded && mayFault(term));
    if (isKnown && (isFit || term.args.length === 0)) return this.add(term);
    return mapArgs(term, (arg, position) => this.lift(arg, guarded || isGuarded(term, position)));
  }

  find(term: Term): Term | undefined {
    return this.byKey.get(keyOf(term));
  }

  /** Whether a table can take these, after so many other arguments. */
  fit(others: number): boolean {
    return others + this.args.length <= MOST_ARGUMENTS && this.args.every(({ numeric }) => numeric);
  }

  private add(term: Term): Term {
    const parameter =
      this.find(term) ??
      termOf({ op: 'parameter', index: this.args.push(term) - 1, whole: isWhole(term) }, [], term.site, term.numeric);
    this.byKey.set(keyOf(term), parameter);
    return parameter;
  }
}
