import { Branches } from './branches.ts';
import { AGAIN, type Attempt } from './dice.ts';
import { Odds } from './odds.ts';

export type Plain = number | boolean | string;
/** What a `tabled` roll may give: a plain value, or a flat record or list of them. */
export type Flat<Outcome> = Plain | readonly Plain[] | { readonly [Field in keyof Outcome]: Plain };

const MOST_CUT_CHANCE = 1e-14;

/** The odds of a roll that is always made by hand. */
export function unlisted<Outcome>(attempt: Attempt<Outcome>): Odds<Outcome> {
  return new Odds([], [], attempt);
}

/** Follows every branch of a roll and merges equal outcomes. With too many branches, the roll stays unlisted. */
export function tabulate<Outcome>(
  attempt: Attempt<Outcome>,
  mostBranches: number,
  known = new Map<string, Outcome>(),
): Odds<Outcome> {
  const rows: Row<Outcome>[] = [];
  const branches = new Branches();
  try {
    const complete = branches.forEach(mostBranches, () => {
      const outcome = attempt(branches);
      if (outcome !== AGAIN) rowFor(rows, outcome).chance += branches.chance;
    });
    if (!complete || branches.cutChance > MOST_CUT_CHANCE) return unlisted(attempt);
  } catch {
    // Made by hand, the roll fails only in a duel that really takes the faulty branch, and that duel can be replayed.
    return unlisted(attempt);
  }
  const total = rows.reduce((sum, { chance }) => sum + chance, 0);
  return new Odds(
    rows.map((row) => shared(row, known)),
    rows.map(({ chance }) => chance / total),
    attempt,
  );
}

export function sameOutcome(left: unknown, right: unknown): boolean {
  return compare(valuesOf(left), valuesOf(right)) === 0;
}

interface Row<Outcome> {
  readonly outcome: Outcome;
  readonly values: readonly Plain[];
  chance: number;
}

function shared<Outcome>({ outcome, values }: Row<Outcome>, known: Map<string, Outcome>): Outcome {
  if (typeof outcome !== 'object') return outcome;
  const key = JSON.stringify(values);
  // Records made by spreading each get a hidden class of their own when frozen, and fresh copies do not.
  if (!known.has(key)) known.set(key, Object.freeze(Object.assign(Array.isArray(outcome) ? [] : {}, outcome)));
  return known.get(key) as Outcome;
}

/** Rows stay sorted, so that a lucky draw is still lucky when a number in the rules changes. */
function rowFor<Outcome>(rows: Row<Outcome>[], outcome: Outcome): Row<Outcome> {
  const values = valuesOf(outcome);
  let low = 0;
  let high = rows.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const order = compare(values, rows[middle].values);
    if (order === 0) return rows[middle];
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  rows.splice(low, 0, { outcome, values, chance: 0 });
  return rows[low];
}

function valuesOf(outcome: unknown): Plain[] {
  return typeof outcome === 'object' && outcome !== null ? Object.values(outcome) : [outcome as Plain];
}

function compare(left: readonly Plain[], right: readonly Plain[]): number {
  if (left.length !== right.length) return left.length - right.length;
  for (let field = 0; field < left.length; field++) {
    if (left[field] !== right[field]) return left[field] < right[field] ? -1 : 1;
  }
  return 0;
}
