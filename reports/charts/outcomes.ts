import type { CellName } from '../../sim/studies/labels.ts';
import { decimalsFor, isUncertain, percent } from '../format.ts';
import { cellsTable, type NumberedCell } from '../tables.ts';
import { type Chart, drawnBy, TOOLTIP } from './chart.ts';
import { type ChartedRun, cellTip, targetNote } from './charted-run.ts';
import { type Dimension, shortLabels, sideName } from './dimensions.ts';
import { legendOf } from './fit.ts';
import { targetBand, valueAxis } from './guides.ts';
import type { Palette } from './palette.ts';
import { rowLayout } from './rows.ts';

type Outcome = 'win' | 'draw' | 'unfinished' | 'loss';

/** The colors and legend of outcomes, for rows whose field `outcome` holds one of `keys`. */
export function outcomeColors(cells: readonly CellName[], shown: readonly Outcome[], width: number, palette: Palette) {
  const [a, b] = [sideName(cells, 'a'), sideName(cells, 'b')];
  const labels = {
    win: `${a === b ? 'side a' : a} wins`,
    draw: 'draw',
    unfinished: 'unfinished',
    loss: `${a === b ? 'side b' : b} wins`,
  };
  const colors = { win: palette.blue, draw: palette.gray, unfinished: palette.faint, loss: palette.orange };
  const { keys, legend } = legendOf(
    shown.map((outcome) => labels[outcome]),
    width,
  );
  const scale = { domain: keys, range: shown.map((outcome) => colors[outcome]) };
  return { keys, color: { field: 'outcome', type: 'nominal', scale, legend } as const };
}

export function outcomesChart(run: ChartedRun, cells: readonly NumberedCell[], dimensions: Dimension[]): Chart {
  const labels = shortLabels(dimensions);
  const name = sideName(cells, 'a');
  const hasIntervals = cells.some((cell) => isUncertain(cell.win));
  return {
    id: 'outcomes',
    title: 'How the duels end',
    caption: [
      run.axes.length > 0 && dimensions.length > 0 && `Rows are named by ${labels.key}.`,
      `The figure at the right is the win rate of ${name === 'side a' ? 'side a, which is named first' : name}`,
    ]
      .filter(Boolean)
      .join(' ')
      .concat(hasIntervals ? ', and the whisker is its 95% interval.' : '.', targetNote(run)),
    table: () => cellsTable(cells),
    spec: drawnBy(({ width, palette }) => {
      const decimals = decimalsFor(cells.map((cell) => cell.win));
      const figures = cells.map((cell) => (cell.stalemate ? 'stalemate' : percent(cell.win.value, decimals)));
      const { keys, size, y, figureLayer, overhang } = rowLayout(cells.map(labels.of), figures, width);
      const shown = (['win', 'draw', 'unfinished', 'loss'] as const).filter(
        (outcome) => outcome === 'win' || outcome === 'loss' || cells.some((cell) => cell[outcome].value > 0),
      );
      const outcomes = outcomeColors(cells, shown, size.width, palette);
      const rows = cells.map((cell, row) => ({
        key: keys[row],
        figure: figures[row],
        ...(!cell.stalemate && isUncertain(cell.win) && cell.win),
        cell: cell.number,
        tip: cellTip(cell),
      }));
      const bars = cells.flatMap((cell, row) => {
        let to = 0;
        return shown.map((outcome, position) => {
          const from = to;
          to += cell[outcome].value;
          return { key: keys[row], outcome: outcomes.keys[position], from, to };
        });
      });
      const x = (field: string) => ({ field, type: 'quantitative' }) as const;
      const ticks = { values: [0, 0.25, 0.5, 0.75, 1], grid: false };
      return {
        ...size,
        data: { name: 'rows' },
        datasets: { rows, bars },
        layer: [
          ...targetBand('x', run.target, palette),
          {
            data: { name: 'bars' },
            mark: { type: 'bar', height: 16 },
            encoding: {
              y,
              x: {
                ...x('from'),
                scale: { domain: [0, 1] },
                axis: { ...valueAxis('rate', 'Share of duels', size.width), ...ticks },
              },
              x2: { field: 'to' },
              color: { ...outcomes.color, legend: { ...outcomes.color.legend, offset: 10 + overhang } },
            },
          },
          {
            mark: { type: 'tick', color: palette.paper, size: 16, thickness: 1, opacity: 0.8 },
            encoding: { y, x: { datum: 0.5, type: 'quantitative' } },
          },
          {
            transform: [{ filter: 'isValid(datum.low)' }],
            encoding: { y, x: x('low') },
            layer: [
              { mark: { type: 'rule', color: palette.ink, strokeWidth: 1.5 }, encoding: { x2: { field: 'high' } } },
              ...['low', 'high'].map((end) => ({
                mark: { type: 'tick', color: palette.ink, size: 8, thickness: 1, opacity: 1 } as const,
                encoding: { x: x(end) },
              })),
            ],
          },
          figureLayer,
          { mark: { type: 'rect', opacity: 0, ...TOOLTIP }, encoding: { y } },
        ],
      };
    }),
  };
}
