import {
  anyPart,
  hasChance,
  mapArgs,
  partsOf,
  ROLES,
  type Role,
  recast,
  rolesIn,
  type Term,
  termOf,
} from '../terms.ts';
import { keyOf, mayFault, varies } from './traits.ts';

/** One of a fighter's constants: a formula over `self` and the rules, or a kit of others that a table is keyed by. */
export type Constant = Term | readonly number[];

const READS = ROLES.map((role) => anyPart((part) => 'role' in part && part.role === role));

/** All that stays the same for a fighter through a duel. `prepare` works each out once. */
export class Constants {
  readonly list: Constant[] = [];
  private readonly indices = new Map<string, number>();

  /** Puts a constant in place of each largest part that depends on one fighter's stats and the rules alone. */
  lift(term: Term): Term {
    if (term.op === 'literal') return term;
    const roles = ROLES.filter((_, position) => READS[position](term));
    if (roles.length > 1 || varies(term) || hasChance(term)) return mapArgs(term, (arg) => this.lift(arg));
    const own = recast(term, { foe: 'self', ally: 'self' });
    const index = this.add(keyOf(own), own);
    return termOf(
      { op: 'constant', role: roles[0] ?? 'self', index, mayFault: mayFault(term) },
      [],
      term.site,
      term.numeric,
    );
  }

  /** For each fighter whom these terms read, a kit of just the constants read, so that unlike fighters share tables. */
  kitsFor(terms: readonly Term[]): (Term & { role: Role })[] {
    const parts = partsOf(terms);
    return rolesIn(terms).map((role) => {
      const read = parts.flatMap((part) => (part.op === 'constant' && part.role === role ? part.index : []));
      const members = [...new Set(read)].sort((one, other) => one - other);
      const index = this.add(members.join(), members);
      return { op: 'constant', role, index, mayFault: false, args: [], numeric: false, site: terms[0].site };
    });
  }

  private add(key: string, constant: Constant): number {
    const index = this.indices.get(key) ?? this.list.push(constant) - 1;
    this.indices.set(key, index);
    return index;
  }
}
