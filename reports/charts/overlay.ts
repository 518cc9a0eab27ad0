import { count, decimal, percent } from '../format.ts';
import { tableOf } from '../table.ts';
import { type Chart, drawnBy, TOOLTIP } from './chart.ts';
import type { ChartedCell, ChartedRun } from './charted-run.ts';
import { curveOf, LEAST_FIGHTING, moves, roundName, spreadOf } from './curves.ts';
import { type Dimension, shortLabels, sideName } from './dimensions.ts';
import { fitText, legendOf } from './fit.ts';
import { HEADROOM, numberAxis, panelGrid, valueAxis } from './guides.ts';

/** Side a's tracks with a line for each cell, if any track changes. */
export function overlayCharts(
  { ruleset }: ChartedRun,
  cells: readonly (ChartedCell & { readonly number: number })[],
  dimensions: readonly Dimension[],
): Chart[] {
  const labels = shortLabels(dimensions);
  const tracks = Object.entries(ruleset.tracks)
    .map(([track, { label }]) => ({
      label,
      curves: cells.map((cell) => curveOf(cell, track, 'a')),
    }))
    .filter(({ curves }) => curves.some(moves));
  if (tracks.length === 0) return [];
  const pointsOf = ({ label, curves }: (typeof tracks)[number]) =>
    curves.flatMap((curve, index) => curve.map((row) => ({ ...row, label, index })));
  const chart: Chart = {
    id: 'curves',
    title: `How the fight goes for ${sideName(cells, 'a')}`,
    caption: `The mean among duels still going. A line ends when fewer than ${percent(LEAST_FIGHTING, 0)} are.`,
    table: () =>
      tableOf(tracks.flatMap(pointsOf), [
        { heading: 'Track', text: (point) => point.label },
        { heading: labels.key, text: (point) => labels.of(cells[point.index]) },
        { heading: 'Round', numeric: true, text: (point) => count(point.round) },
        { heading: 'Mean', numeric: true, text: (point) => decimal(point.mean) },
        { heading: 'Still fighting', numeric: true, text: (point) => percent(point.fighting) },
      ]),
    spec: drawnBy(({ width, palette }) => {
      const { plotWidth, ...grid } = panelGrid(tracks.length, width - 6, 220, 34);
      const { keys, legend } = legendOf(cells.map(labels.of), width - 34, labels.key);
      const rowOf = (point: ReturnType<typeof pointsOf>[number]): object => ({
        round: point.round,
        mean: point.mean,
        series: keys[point.index],
        cell: cells[point.index].number,
        tip: {
          title: labels.of(cells[point.index]),
          [roundName(point.round)]: spreadOf(point),
          'Still fighting': percent(point.fighting),
        },
      });
      return {
        ...grid,
        datasets: Object.fromEntries(tracks.map((track, at) => [`panel${at}`, pointsOf(track).map(rowOf)])),
        concat: tracks.map(({ label }, at) => ({
          width: plotWidth,
          height: Math.min(260, Math.round(plotWidth * 0.7)),
          title: { text: fitText(label, plotWidth * 0.9) },
          data: { name: `panel${at}` },
          encoding: {
            x: { field: 'round', type: 'quantitative', ...numberAxis([], 'Round', plotWidth) },
            y: { field: 'mean', type: 'quantitative', axis: valueAxis('number', null, 360) },
            color: {
              field: 'series',
              type: 'nominal',
              scale: { domain: keys, range: [...palette.series] },
              legend: { ...legend, symbolOpacity: 1, symbolType: 'circle' },
            },
          },
          layer: [
            { mark: { type: 'line', strokeWidth: 2, strokeJoin: 'round' } },
            { mark: { type: 'circle', size: 160, opacity: 0, ...TOOLTIP } },
            HEADROOM,
          ],
        })),
      };
    }),
  };
  return [chart];
}
