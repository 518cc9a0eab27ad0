import { tidy } from '../../sim/stats/intervals.ts';
import { cellLabel, pathLabel } from '../../sim/studies/labels.ts';
import type { TunedCell, TuneResult, ValueRange } from '../../sim/studies/tune/result.ts';
import { count, decimalsFor, isUncertain, percent, plural, rateInterval } from '../format.ts';
import { type Table, tableOf } from '../table.ts';

export interface NumberedTunedCell extends TunedCell {
  readonly number: number;
}

/** "within 1 point of 50%" */
export function goalOf({ target, tolerance }: TuneResult): string {
  return `within ${tidy(tolerance * 100)} point${tolerance === 0.01 ? '' : 's'} of ${tidy(target * 100)}%`;
}

export function tuneHeadline(result: TuneResult): string {
  const { cells, numbers, reached, too_close, target, search } = result;
  const [{ win }] = farthestFirst(result);
  const decimals = decimalsFor([win]);
  const [rate, goal] = [percent(win.value, decimals), goalOf(result)];
  const [isOneCell, isOneNumber] = [cells.length === 1, numbers.length === 1];
  const values = isOneNumber ? `${pathLabel(numbers[0].path)} at ${numbers[0].value}` : 'these values';
  const all = isOneCell ? 'the win rate' : `${cells.length === 2 ? 'both' : `all ${count(cells.length)}`} cells`;
  const farthest = `${isOneCell ? 'the win rate' : 'the farthest cell'} is ${rate}`;
  if (too_close) return `Too close to call: with ${values} ${farthest}, on the edge of being ${goal}.`;
  if (reached) return `Reached: with ${values}, ${isOneCell ? `${farthest},` : `${all} are`} ${goal}.`;
  const none = search.exhaustive ? 'nothing that is allowed brings' : 'nothing was found that brings';
  const miss = (Math.abs(win.value - target) * 100).toFixed(decimals);
  return `Not reached: ${none} ${all} ${goal}. At best, with ${values}, ${farthest}, ${miss} points off.`;
}

function farthestFirst({ cells, target }: TuneResult): NumberedTunedCell[] {
  const missOf = ({ win }: TunedCell): number => Math.abs(win.value - target);
  return cells.map((cell, at) => ({ ...cell, number: at + 1 })).sort((one, other) => missOf(other) - missOf(one));
}

/** The cells farthest from the target, in their own order. */
export function shownCells(result: TuneResult, most: number): NumberedTunedCell[] {
  return farthestFirst(result)
    .slice(0, most)
    .sort((one, other) => one.number - other.number);
}

export function rangeText({ from, to }: ValueRange): string {
  return from === to ? `${from}` : `${from} to ${to}`;
}

export function numbersTable({ numbers }: TuneResult): Table {
  return tableOf(numbers, [
    { heading: 'Number', text: ({ path }) => pathLabel(path) },
    { heading: 'Was', numeric: true, text: ({ original }) => `${original}` },
    { heading: 'Tuned', numeric: true, text: ({ value }) => `${value}` },
    { heading: 'As good', numeric: true, text: ({ as_good }) => rangeText(as_good) },
    numbers.some(({ on_target }) => on_target) && {
      heading: 'On target',
      numeric: true,
      text: ({ on_target }) => (on_target ? rangeText(on_target) : 'none'),
    },
    { heading: 'Allowed', numeric: true, optional: true, text: ({ allowed }) => rangeText(allowed) },
  ]);
}

export function verdictOf({ reached, too_close }: TunedCell): string {
  return too_close ? 'too close' : reached ? 'on target' : 'off target';
}

export function tunedCellsTable(cells: readonly NumberedTunedCell[]): Table {
  const decimals = decimalsFor(cells.map(({ win }) => win));
  return tableOf(cells, [
    { heading: 'Cell', numeric: true, text: ({ number }) => `${number}` },
    { heading: 'Fight', text: cellLabel },
    { heading: 'Was', numeric: true, text: ({ before }) => percent(before.value, decimals) },
    { heading: 'Tuned', numeric: true, text: ({ win }) => percent(win.value, decimals) },
    cells.some(({ win }) => isUncertain(win)) && {
      heading: '95% interval',
      numeric: true,
      optional: true,
      text: ({ win }) => rateInterval(win, decimals),
    },
    cells.some((cell) => !cell.reached || cell.too_close) && { heading: 'Verdict', text: verdictOf },
  ]);
}

export function searchFacts({ search, method, seed, numbers }: TuneResult): string {
  const noun = numbers.length === 1 ? plural(search.tried, 'value') : `${plural(search.tried, 'set')} of values`;
  const tried = `${search.exhaustive && search.tried > 1 ? 'all ' : ''}${noun} tried`;
  return (method === 'exact' ? [tried, 'solved exactly'] : [tried, plural(search.duels, 'duel'), `seed ${seed}`]).join(
    ' · ',
  );
}
