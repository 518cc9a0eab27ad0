import { hasChance, mapArgs, type Role, type Term, termOf } from '../terms.ts';
import { Constants } from './constants.ts';
import { Parameters } from './parameters.ts';
import { isGuarded } from './traits.ts';

/** A part of a formula that is one draw from a table. Its arguments are kits, then a pool's count, then parameters. */
export interface Roll {
  readonly roles: readonly Role[];
  readonly parameters: number;
  /** False where it reads what no table can be keyed by. */
  readonly tabled: boolean;
  readonly term: Term;
}

/** These move outcomes without merging any, so over a single roll a table would gain nothing. */
const SHIFTS = ['+', '-', '*', '/', 'negate', 'passes'];

/** Decides what is worked out ahead, and which dice share a table. */
export class Plan {
  readonly constants = new Constants();
  readonly rolls: Roll[] = [];

  formula(term: Term): Term {
    return this.tableDice(this.constants.lift(term));
  }

  /**
   * Puts a draw in place of each part whose dice are worth a table. Tables nest, so that outcomes merge as they go.
   * `alone` says that the term holds the only dice of a table already.
   */
  tableDice(term: Term, alone = false): Term {
    if (!hasChance(term)) return term;
    if (term.op === 'sum_of' || term.op === 'sorted') return this.pool(term);
    const rolling = term.args.filter(hasChance).length + (term.op === 'contest' ? 1 : 0);
    const mayRollNothing = isGuarded(term, 1) && !hasChance(term.args[0]);
    const merges = rolling > 1 || (rolling === 1 && !alone && !SHIFTS.includes(term.op));
    if (!merges || mayRollNothing || !term.numeric) return mapArgs(term, (arg) => this.tableDice(arg, alone));
    const parameters = new Parameters();
    const lifted = parameters.lift(term, false);
    return this.draw(
      mapArgs(lifted, (arg) => this.tableDice(arg, rolling === 1)),
      [],
      parameters,
    );
  }

  private pool(term: Term): Term {
    const [count, each] = term.args;
    const parameters = new Parameters();
    const one = this.tableDice(parameters.lift(each, true), true);
    return this.draw({ ...term, args: [one] }, [this.tableDice(count)], parameters);
  }

  private draw(term: Term, count: readonly Term[], parameters: Parameters): Term {
    const kits = this.constants.kitsFor([term]);
    const roll: Roll = {
      roles: kits.map(({ role }) => role),
      parameters: parameters.args.length,
      tabled: parameters.fit(kits.length + count.length),
      term,
    };
    const args = [...kits, ...count, ...parameters.args];
    return termOf({ op: 'draw', index: this.rolls.push(roll) - 1 }, args, term.site, term.numeric);
  }
}
