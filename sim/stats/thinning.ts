import type { CurveRow, Tally } from './tally.ts';

/** About how many rows of curves a run keeps over all its cells. A row takes some 100 bytes of a result. */
const MOST_CURVE_ROWS = 1_000_000;
const FEWEST_ROUNDS = 4;

/** At most `most` items, evenly spaced, with the first and the last among them. */
export function thinned<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, at) => items[Math.round((at * (items.length - 1)) / (most - 1))]);
}

/** A cell's curves with no more rounds than its share, in a run of so many cells. Doing it twice changes nothing. */
export function thinnedCurves(curves: readonly CurveRow[], cells: number): readonly CurveRow[] {
  const share = MOST_CURVE_ROWS / cells;
  if (curves.length <= share) return curves;
  const rounds = [...new Set(curves.map(({ round }) => round))];
  const kept = new Set(thinned(rounds, Math.max(FEWEST_ROUNDS, Math.floor((share * rounds.length) / curves.length))));
  return curves.filter(({ round }) => kept.has(round));
}

export function thinnedTally(tally: Tally, cells: number): Tally {
  const { detail } = tally;
  return detail ? { ...tally, detail: { ...detail, curves: thinnedCurves(detail.curves, cells) } } : tally;
}
