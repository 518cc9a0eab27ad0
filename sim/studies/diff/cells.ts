import type { Measure } from '../../scenario/scenario.ts';
import { differenceOf, type Estimate, tidy, tidyEstimate } from '../../stats/intervals.ts';
import type { CellName } from '../labels.ts';
import type { DiffCell, Shift } from './result.ts';

/** The chance of even one false alarm, over all cells and measures. */
export const RISK = 0.01;
/** Less than this between two exact answers is rounding. */
const LEAST_SHIFT = 1e-9;

/** A cell that both have, with its index in each. */
export interface Match {
  readonly name: CellName;
  readonly old: number;
  readonly new: number;
}

/** Cells are matched by who fights and where on the axes, whatever their order. */
export function matchCells(
  old: readonly CellName[],
  next: readonly CellName[],
): { matches: Match[]; added: CellName[]; removed: CellName[] } {
  const left = new Map(keysOf(old).map((key, index) => [key, index]));
  const matches: Match[] = [];
  const added: CellName[] = [];
  for (const [index, key] of keysOf(next).entries()) {
    const before = left.get(key);
    left.delete(key);
    if (before === undefined) added.push(next[index]);
    else matches.push({ name: next[index], old: before, new: index });
  }
  return { matches, added, removed: [...left.values()].map((index) => old[index]) };
}

function keysOf(cells: readonly CellName[]): string[] {
  const seen = new Map<string, number>();
  return cells.map(({ a, b, at }) => {
    const key = JSON.stringify([a, b, Object.entries(at).sort(([one], [other]) => (one < other ? -1 : 1))]);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${key}${seen.get(key)}`;
  });
}

/** `paired`, where there is one, stands in for the difference of the two estimates. */
export function shiftOf(
  measure: Measure,
  [old, next]: readonly (Estimate | null)[],
  correlation: number,
  paired?: Estimate,
): Shift {
  const change = paired ?? (old && next && differenceOf(next, old, correlation));
  const least = LEAST_SHIFT * Math.max(1, old?.value ?? 0);
  return {
    measure,
    old: old && tidy(old.value),
    new: next && tidy(next.value),
    change: change && tidyEstimate(change),
    moved: change !== null && (change.low > least || change.high < -least),
  };
}

/** `shifts` has one for each of the `MEASURES`, the win rate first. */
export function diffCellOf(match: Match, [win, ...others]: readonly Shift[]): DiffCell {
  const moved = others.filter((shift) => shift.moved);
  return {
    ...match.name,
    old_cell: match.old + 1,
    new_cell: match.new + 1,
    moved: win.moved || moved.length > 0,
    win,
    others: moved,
  };
}

/** Those whose win rate moved, then those where something else did, then the rest; each largest first. */
export function largestFirst(cells: readonly DiffCell[]): DiffCell[] {
  const rank = ({ moved, win }: DiffCell): number => Number(moved) + Number(win.moved);
  const size = ({ win, others }: DiffCell): number => {
    const { measure, old, change } = win.moved ? win : (others[0] ?? win);
    return Math.abs(change?.value ?? 0) / (measure === 'rounds' ? old || 1 : 1);
  };
  return cells.toSorted((one, other) => rank(other) - rank(one) || size(other) - size(one));
}
