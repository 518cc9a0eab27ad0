import { thinned } from '../../sim/stats/thinning.ts';
import { isUncertain } from '../format.ts';
import { cellsTable, type NumberedCell } from '../tables.ts';
import { type Chart, drawnBy, TOOLTIP } from './chart.ts';
import { type ChartedRun, cellTip, targetNote } from './charted-run.ts';
import { type Dimension, describeIn, groupBy, winRateTitle } from './dimensions.ts';
import { fitText, legendOf } from './fit.ts';
import { AXIS_MARGIN, HEADROOM, numberAxis, panelGrid, referenceLine, targetBand, valueAxis } from './guides.ts';

export const MOST_SERIES = 8;

export interface Sweep {
  /** It has `numbers`. */
  readonly along: Dimension;
  readonly series: Dimension | undefined;
  readonly panels: readonly Dimension[];
}

export function sweepChart(run: ChartedRun, cells: readonly NumberedCell[], { along, series, panels }: Sweep): Chart {
  const numbers = along.numbers ?? [];
  const band = cells.some((cell) => isUncertain(cell.win)) ? ' Shading around a line is its 95% interval.' : '';
  return {
    id: 'sweep',
    title: `${winRateTitle(cells)}, by ${along.title}`,
    caption: `The dashed line is 50%.${band}${targetNote(run)}`,
    table: () => cellsTable(cells),
    spec: drawnBy(({ width, palette, steady }) => {
      const groups = groupBy(cells, panels);
      const { plotWidth, ...grid } = panelGrid(groups.length, width - AXIS_MARGIN, 190, 16);
      const height = Math.round(Math.max(170, Math.min(320, plotWidth * 0.7)));
      const { keys, legend } = legendOf(series?.labels ?? [], width - AXIS_MARGIN, series?.title);
      const color = series
        ? ({
            field: 'series',
            type: 'nominal',
            scale: {
              domain: keys,
              range: [...(series.numbers ? thinned(palette.ramp, keys.length) : palette.series)],
            },
            legend: { ...legend, symbolOpacity: 1, symbolType: 'circle' },
          } as const)
        : { value: palette.blue };
      const x = {
        field: 'x',
        type: 'quantitative',
        ...numberAxis(numbers, fitText(along.title, plotWidth, 2), plotWidth),
      } as const;
      const y = (field: string) => ({ field, type: 'quantitative' }) as const;
      const rowOf = (cell: NumberedCell): object => ({
        ...cell.win,
        x: numbers[along.positionOf(cell)],
        series: series && keys[series.positionOf(cell)],
        cell: cell.number,
        tip: cellTip(cell),
      });
      return {
        ...grid,
        datasets: Object.fromEntries(groups.map((group, at) => [`panel${at}`, group.map(rowOf)])),
        resolve: { scale: { y: 'shared' } },
        concat: groups.map((group, at) => ({
          width: plotWidth,
          height,
          ...(groups.length > 1 && { title: { text: fitText(describeIn(panels, group[0]), plotWidth * 0.9, 3) } }),
          data: { name: `panel${at}` },
          layer: [
            ...(groups.length > 1 ? [HEADROOM] : []),
            ...targetBand('y', run.target, palette),
            referenceLine('y', 0.5, palette.gray),
            { mark: { type: 'area', opacity: 0.2 }, encoding: { x, y: y('low'), y2: { field: 'high' }, color } },
            {
              mark: { type: 'line', strokeWidth: 2, strokeJoin: 'round' },
              encoding: {
                x,
                y: {
                  ...y('value'),
                  scale: steady ? { domain: [0, 1] } : { zero: false, nice: 5 },
                  axis: {
                    ...valueAxis('rate', at % grid.columns === 0 ? 'Win rate' : null, 400),
                    labels: at % grid.columns === 0,
                  },
                },
                color,
              },
            },
            {
              // The clear outline widens what the pointer can hit.
              mark: {
                type: 'circle',
                size: 36,
                opacity: plotWidth / numbers.length < 12 ? 0 : 1,
                stroke: 'transparent',
                strokeWidth: 12,
                strokeJoin: 'round',
                ...TOOLTIP,
              },
              encoding: { x, y: y('value'), color },
            },
          ],
        })),
      };
    }),
  };
}
