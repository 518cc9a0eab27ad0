import { type CellName, isSameSide, pathLabel, sideLabel, valueLabel } from '../sim/studies/labels.ts';
import type { CellResult, Result, Roster } from '../sim/studies/result.ts';
import {
  changeInterval,
  count,
  decimal,
  decimalsFor,
  isNoise,
  isUncertain,
  percent,
  plural,
  points,
  rateInterval,
} from './format.ts';
import { type ColumnOf, type Table, tableOf } from './table.ts';

/** A cell's headline figures, with its number from 1. */
export type NumberedCell = Pick<
  CellResult,
  keyof CellName | 'duels' | 'win' | 'loss' | 'draw' | 'unfinished' | 'rounds' | 'change' | 'stalemate'
> & { readonly number: number };

export function numbered<Cell>(cells: readonly Cell[]): (Cell & { readonly number: number })[] {
  // Spreading with a further key is several times slower.
  return cells.map((cell, index) => Object.assign({ number: index + 1 }, cell));
}

/** The columns that tell these cells apart: the sides, unless they are the same throughout, and each axis. */
export function keyColumns(cells: readonly CellName[]): ColumnOf<CellName>[] {
  const axes = [...new Set(cells.flatMap((cell) => Object.keys(cell.at)))];
  const hasMatchups = cells.some(({ a, b }) => !isSameSide(a, cells[0].a) || !isSameSide(b, cells[0].b));
  const sides = (['a', 'b'] as const).map((side) => ({
    heading: `Side ${side}`,
    text: (cell: CellName) => sideLabel(cell[side]),
  }));
  return [
    ...(hasMatchups || axes.length === 0 ? sides : []),
    ...axes.map((axis) => ({ heading: pathLabel(axis), text: (cell: CellName) => valueLabel(cell.at[axis]) })),
  ];
}

/** Outcomes for side a. Columns that would say nothing, such as draws where there are none, are left out. */
export function cellsTable(cells: readonly NumberedCell[]): Table {
  const played = cells.filter((cell) => !cell.stalemate);
  const decimals = decimalsFor(played.map((cell) => cell.win));
  const changes = cells.flatMap((cell) => cell.change ?? []);
  const changeDecimals = decimalsFor(changes);
  const rate = (outcome: 'loss' | 'draw' | 'unfinished', heading: string): ColumnOf<NumberedCell> | false =>
    (outcome === 'loss' || cells.some((cell) => cell[outcome].value > 0)) && {
      heading,
      numeric: true,
      optional: outcome === 'loss',
      text: (cell) => percent(cell[outcome].value, decimals),
    };
  const isSampled = cells.some((cell) => cell.duels > 0);
  return tableOf(cells, [
    cells.length > 1 && { heading: 'Cell', numeric: true, text: (cell) => String(cell.number) },
    ...keyColumns(cells),
    { heading: 'Win', numeric: true, text: (cell) => percent(cell.win.value, decimals) },
    cells.some((cell) => isUncertain(cell.win)) && {
      heading: isSampled ? '95% interval' : 'Bounds',
      numeric: true,
      optional: true,
      text: (cell) => rateInterval(cell.win, decimals),
    },
    changes.length > 0 && {
      heading: 'Change, points',
      numeric: true,
      text: ({ change }) => {
        if (change === undefined) return 'baseline';
        if (!isNoise(change)) return points(change.value, changeDecimals);
        return isUncertain(change) ? `noise (${points(change.value, changeDecimals)})` : 'none';
      },
    },
    changes.some(isUncertain) && {
      heading: 'Its interval',
      numeric: true,
      optional: true,
      text: ({ change }) => (change ? changeInterval(change, changeDecimals) : ''),
    },
    rate('loss', 'Loss'),
    rate('draw', 'Draw'),
    rate('unfinished', 'Unfinished'),
    {
      heading: 'Rounds',
      numeric: true,
      optional: true,
      text: (cell) => (cell.stalemate ? 'stalemate' : cell.rounds ? decimal(cell.rounds.value) : '–'),
    },
    played.some((cell) => cell.duels !== played[0].duels) && {
      heading: 'Duels',
      numeric: true,
      optional: true,
      text: (cell) => count(cell.duels),
    },
  ]);
}

export function rankingTable({ ranking }: Roster): Table {
  const decimals = decimalsFor(ranking.map((entry) => entry.score));
  return tableOf(numbered(ranking), [
    { heading: 'Rank', numeric: true, text: (entry) => String(entry.number) },
    { heading: 'Option', text: (entry) => entry.option },
    { heading: 'Score', numeric: true, text: (entry) => percent(entry.score.value, decimals) },
    ranking.some((entry) => isUncertain(entry.score)) && {
      heading: '95% interval',
      numeric: true,
      optional: true,
      text: (entry) => rateInterval(entry.score, decimals),
    },
    { heading: 'Equilibrium mix', numeric: true, text: (entry) => percent(entry.equilibrium, 0) },
  ]);
}

/** "d6 · 21 cells · 21,000,000 duels · seed 1" as its parts. */
export function runFacts({
  ruleset,
  method,
  seed,
  cells,
}: Pick<Result, 'method' | 'seed'> & {
  readonly ruleset: { readonly name: string };
  readonly cells: readonly { readonly duels: number }[];
}): string[] {
  const duels = cells.reduce((sum, cell) => sum + cell.duels, 0);
  return [
    `${ruleset.name} rules`,
    plural(cells.length, 'cell'),
    ...(method === 'exact' ? ['solved exactly'] : [plural(duels, 'duel'), `seed ${seed}`]),
  ];
}
