import { sideLabel } from '../../sim/studies/labels.ts';
import { percent, plural } from '../format.ts';
import type { NumberedCell } from '../tables.ts';
import type { Chart } from './chart.ts';
import { cellTip } from './charted-run.ts';
import {
  combinations,
  type Dimension,
  describeIn,
  groupBy,
  matchupDimension,
  meanOf,
  winRateTitle,
} from './dimensions.ts';
import { type HeatMap, heatMapPlot, heatMapTable, type Tile } from './heat-map.ts';

export const MOST_PANELS = 12;

/** A panel for each combination of the other dimensions or, if those are too many, one panel of means. */
function panelsOf(
  cells: readonly NumberedCell[],
  others: readonly Dimension[],
  tilesOf: (cells: readonly NumberedCell[]) => Tile[],
): HeatMap['panels'] {
  const split = combinations(others) <= MOST_PANELS ? others : [];
  return groupBy(cells, split).map((group) => ({ title: describeIn(split, group[0]), tiles: tilesOf(group) }));
}

function tileOf(
  group: readonly NumberedCell[],
  place: Pick<Tile, 'row' | 'column'>,
  title: () => string,
  measure: (cell: NumberedCell) => number,
): Tile {
  const value = group.every((cell) => cell.stalemate) ? null : meanOf(group, measure);
  if (group.length === 1) return { ...place, value, cell: group[0].number, tip: () => cellTip(group[0]) };
  return {
    ...place,
    value,
    tip: () => {
      const values = group.map(measure).sort((one, other) => one - other);
      return {
        title: title(),
        [`Mean of ${plural(group.length, 'cell')}`]: percent(meanOf(group, measure)),
        Range: `${percent(values[0])} to ${percent(values[values.length - 1])}`,
      };
    },
  };
}

function notes(cells: readonly NumberedCell[], others: readonly Dimension[]): string {
  const titles = others.map(({ title }) => title).join(', ');
  return [
    combinations(others) > MOST_PANELS ? ` Each tile is the mean over ${titles}.` : '',
    cells.some((cell) => cell.stalemate) ? ' Gray tiles are stalemates.' : '',
  ].join('');
}

export function gridChart(
  cells: readonly NumberedCell[],
  rows: Dimension,
  columns: Dimension,
  others: Dimension[],
): Chart {
  const build = (): HeatMap => ({
    rows,
    columns,
    measure: 'Win rate',
    panels: panelsOf(cells, others, (panel) =>
      groupBy(panel, [rows, columns]).map((group) =>
        tileOf(
          group,
          { row: rows.positionOf(group[0]), column: columns.positionOf(group[0]) },
          () => describeIn([rows, columns], group[0]),
          (cell) => cell.win.value,
        ),
      ),
    ),
  });
  return {
    id: 'heat-map',
    title: winRateTitle(cells),
    caption: `Blue is over 50% and orange is under.${notes(cells, others)}`,
    spec: heatMapPlot(build),
    table: () => heatMapTable(build()),
  };
}

/** Each pair was played once, so a cell fills two tiles, one from each fighter's point of view. */
export function roundRobinChart(cells: readonly NumberedCell[], axes: Dimension[], asListed = false): Chart {
  const hasTies = cells.some((cell) => !cell.stalemate && cell.draw.value + cell.unfinished.value > 0.001);
  const scoreOf = (cell: NumberedCell, side: 'a' | 'b'): number => {
    const [won, lost] = side === 'a' ? [cell.win, cell.loss] : [cell.loss, cell.win];
    return hasTies || cell.stalemate ? (1 + won.value - lost.value) / 2 : won.value;
  };
  const build = (): HeatMap => {
    const totals = new Map<string, number>();
    for (const cell of cells) {
      for (const side of ['a', 'b'] as const) {
        const name = sideLabel(cell[side]);
        totals.set(name, (totals.get(name) ?? 0) + scoreOf(cell, side));
      }
    }
    const labels = [...totals].sort(([, one], [, other]) => (asListed ? 0 : other - one)).map(([name]) => name);
    const places = new Map(labels.map((name, place) => [name, place]));
    const tilesOf = (panel: readonly NumberedCell[]): Tile[] =>
      groupBy(panel, [matchupDimension(panel)]).flatMap((group) => {
        const [a, b] = [group[0].a, group[0].b].map((side) => places.get(sideLabel(side)) ?? 0);
        const seenBy = (side: 'a' | 'b', row: number, column: number): Tile => {
          const title = (): string => `${labels[row]} vs ${labels[column]}`;
          const tile = tileOf(group, { row, column }, title, (cell) => scoreOf(cell, side));
          if (side === 'a' || group.length > 1) return tile;
          return { ...tile, tip: () => cellTip(turned(group[0])) };
        };
        return a === b ? [seenBy('a', a, b)] : [seenBy('a', a, b), seenBy('b', b, a)];
      });
    return {
      rows: { title: 'Fighter', labels },
      columns: { title: 'Opponent', labels },
      isCrosstable: true,
      measure: hasTies ? "Row's score against the column" : "Row's win rate against the column",
      panels: panelsOf(cells, axes, tilesOf),
    };
  };
  const measure = hasTies
    ? 'score against the column: its wins, plus half of the duels that nobody won'
    : 'win rate against the column';
  return {
    id: 'heat-map',
    title: 'Who beats whom',
    caption: `Each tile is the row's ${measure}.${asListed ? '' : ' The strongest come first.'}${notes(cells, axes)}`,
    spec: heatMapPlot(build),
    table: () => heatMapTable(build()),
  };
}

function turned({ change: _change, ...cell }: NumberedCell): NumberedCell {
  return { ...cell, a: cell.b, b: cell.a, win: cell.loss, loss: cell.win };
}
