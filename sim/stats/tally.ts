import type { SideName } from '../duel/fighter.ts';
import type { Ending } from '../duel/outcome.ts';

/** How often duels ended with one outcome and length. */
export interface EndingCount {
  readonly ending: Ending;
  /** A number of duels; in an exact tally, a probability. */
  readonly count: number;
  /** The earliest duel that ended so, counting from 0. An exact tally has none. */
  readonly firstDuel?: number;
}

/** What came of a range of one cell's duels, as plain JSON. Its size does not grow with the range. */
export interface Tally {
  /** How many duels were played; 0 in an exact tally. */
  readonly duels: number;
  /** In rising order of `ending`. */
  readonly endings: readonly EndingCount[];
  /** Against the twin's same duels: those that only this cell won, and those that only the twin won. */
  readonly paired?: { readonly duels: number; readonly gained: number; readonly lost: number };
  /** None of the cell's first duels ended, so no later ones were played. */
  readonly stalemate?: true;
  /** Present only in an exact tally: the probability that the solver left unfollowed. */
  readonly unresolved?: number;
  readonly detail?: Detail;
}

/** Curves and counters come from this many duels at the start of a cell, all watched in one chunk. */
export const DETAIL_DUELS = 50_000;

export interface CurveRow {
  readonly track: string;
  readonly side: SideName;
  readonly round: number;
  readonly mean: number;
  readonly q1: number;
  readonly median: number;
  readonly q3: number;
  /** The share of duels still going after this round. */
  readonly fighting: number;
}

export interface Detail {
  /** How many duels were watched; 0 in an exact tally. */
  readonly duels: number;
  readonly curves: readonly CurveRow[];
  /** Each side's mean a duel, by counter. */
  readonly counters: Readonly<Record<string, Readonly<Record<SideName, number>>>>;
  /** For each side, the duels in which it struck first and how many of them it won and lost. Sampled only. */
  readonly firstStrike?: Readonly<Record<SideName, { duels: number; won: number; lost: number }>>;
  /** Of the duels with a winner, those whose winner ended a round a quarter of his health behind. Sampled only. */
  readonly comebacks?: { readonly duels: number; readonly decided: number };
}

export const EMPTY_TALLY: Tally = { duels: 0, endings: [] };

/** Joins the tallies of two ranges of one cell. Any order and grouping gives the same tally. */
export function mergeTallies(left: Tally, right: Tally): Tally {
  const endings = new Map(left.endings.map((row) => [row.ending, row]));
  for (const { ending, count, firstDuel = Infinity } of right.endings) {
    const known = endings.get(ending);
    endings.set(ending, {
      ending,
      count: count + (known?.count ?? 0),
      firstDuel: Math.min(firstDuel, known?.firstDuel ?? Infinity),
    });
  }
  const sumOfPaired = (field: 'duels' | 'gained' | 'lost'): number =>
    (left.paired?.[field] ?? 0) + (right.paired?.[field] ?? 0);
  const detail = left.detail ?? right.detail;
  return {
    duels: left.duels + right.duels,
    endings: [...endings.values()].sort((one, other) => one.ending - other.ending),
    ...((left.paired ?? right.paired) && {
      paired: { duels: sumOfPaired('duels'), gained: sumOfPaired('gained'), lost: sumOfPaired('lost') },
    }),
    ...((left.stalemate ?? right.stalemate) && { stalemate: true }),
    ...(detail && { detail }),
  };
}
