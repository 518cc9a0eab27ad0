import { sideLabel } from '../../sim/studies/labels.ts';
import { count, decimal, percent } from '../format.ts';
import { tableOf } from '../table.ts';
import { type Chart, drawnBy, TOOLTIP } from './chart.ts';
import type { ChartedCell, ChartedRun, CurvePoint } from './charted-run.ts';
import { fitText, legendOf } from './fit.ts';
import { AXIS_MARGIN, numberAxis, valueAxis } from './guides.ts';

/** Past the round where fewer than this share still fight, a curve describes only oddities. */
export const LEAST_FIGHTING = 0.05;

export function curveOf(cell: ChartedCell, track: string, side?: 'a' | 'b'): CurvePoint[] {
  return cell.curves.filter(
    (row) => row.track === track && row.fighting >= LEAST_FIGHTING && (side === undefined || row.side === side),
  );
}

export function moves(rows: readonly CurvePoint[]): boolean {
  return rows.some((row, at) => at > 0 && row.side === rows[at - 1].side && row.mean !== rows[at - 1].mean);
}

export function roundName(round: number): string {
  return round === 0 ? 'At the start' : `After round ${count(round)}`;
}

export function spreadOf({ mean, q1, q3 }: CurvePoint): string {
  return `${decimal(mean)} (middle half ${count(q1)} to ${count(q3)})`;
}

function trackChart(cell: ChartedCell, label: string, id: string, rows: readonly CurvePoint[]): Chart {
  const [a, b] = (['a', 'b'] as const).map((side) => rows.filter((row) => row.side === side));
  const names = [sideLabel(cell.a), sideLabel(cell.b)];
  const sum = cell.a.length + cell.b.length > 2 ? ' A side is the sum of its fighters.' : '';
  return {
    id,
    title: `${label}, round by round`,
    caption: `The mean and the middle half, among duels still going.${sum}`,
    small: true,
    table: () =>
      tableOf(
        [...a.keys()],
        [
          { heading: 'Round', numeric: true, text: (at) => count(a[at].round) },
          { heading: names[0], numeric: true, text: (at) => spreadOf(a[at]) },
          { heading: names[1], numeric: true, text: (at) => spreadOf(b[at]) },
          { heading: 'Still fighting', numeric: true, text: (at) => percent(a[at].fighting) },
        ],
      ),
    spec: drawnBy(({ width, palette }) => {
      const plotWidth = width - AXIS_MARGIN - 6;
      const { keys, legend } = legendOf(names[0] === names[1] ? ['side a', 'side b'] : names, plotWidth);
      const color = {
        field: 'side',
        type: 'nominal',
        scale: { domain: keys, range: [palette.blue, palette.orange] },
        legend: { ...legend, symbolOpacity: 1, symbolType: 'circle' },
      } as const;
      const x = { field: 'round', type: 'quantitative', ...numberAxis([], 'Round', plotWidth) } as const;
      const bareX = { ...x, axis: null };
      const rounds = a.map(({ round, fighting }, at) => ({
        round,
        fighting,
        from: (round + (a[at - 1]?.round ?? round)) / 2,
        to: (round + (a[at + 1]?.round ?? round)) / 2,
        tip: {
          title: roundName(round),
          'Side a': spreadOf(a[at]),
          'Side b': spreadOf(b[at]),
          'Still fighting': percent(fighting),
        },
      }));
      const curves = rows.map(({ side, round, mean, q1, q3 }) => ({
        side: keys[side === 'a' ? 0 : 1],
        round,
        mean,
        q1,
        q3,
      }));
      const hover = {
        data: { name: 'rounds' },
        mark: { type: 'rect', opacity: 0, ...TOOLTIP },
        encoding: { x: { field: 'from', type: 'quantitative' }, x2: { field: 'to' } },
      } as const;
      return {
        datasets: { curves, rounds },
        spacing: 14,
        vconcat: [
          {
            width: plotWidth,
            height: 170,
            data: { name: 'curves' },
            layer: [
              {
                mark: { type: 'area', opacity: 0.16 },
                encoding: { x: bareX, y: { field: 'q1', type: 'quantitative' }, y2: { field: 'q3' }, color },
              },
              {
                mark: { type: 'line', strokeWidth: 2, strokeJoin: 'round' },
                encoding: {
                  x: bareX,
                  y: { field: 'mean', type: 'quantitative', axis: valueAxis('number', fitText(label, 170), 360) },
                  color,
                },
              },
              hover,
            ],
          },
          {
            width: plotWidth,
            height: 40,
            data: { name: 'rounds' },
            layer: [
              {
                mark: { type: 'area', color: palette.faint },
                encoding: {
                  x,
                  y: {
                    field: 'fighting',
                    type: 'quantitative',
                    scale: { domain: [0, 1] },
                    axis: { title: null, format: '.0%', values: [0, 1] },
                  },
                },
              },
              {
                data: { values: [{}] },
                mark: {
                  type: 'text',
                  text: 'still fighting',
                  align: 'left',
                  x: 6,
                  y: 29,
                  color: palette.ink,
                  fontSize: 11,
                },
              },
              hover,
            ],
          },
        ],
      };
    }),
  };
}

/** A chart for each track that changes in this cell. */
export function curveCharts({ ruleset }: ChartedRun, cell: ChartedCell): Chart[] {
  return Object.entries(ruleset.tracks).flatMap(([track, { label }], position) => {
    const rows = curveOf(cell, track);
    const id = `curve-${position + 1}-${track.toLowerCase().replace(/[^a-z0-9]+/g, '-')}`.slice(0, 60);
    return moves(rows) ? [trackChart(cell, label, id, rows)] : [];
  });
}
