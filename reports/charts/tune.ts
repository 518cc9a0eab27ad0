import { cellLabel, pathLabel } from '../../sim/studies/labels.ts';
import type { Probe, TunedNumber, TuneResult } from '../../sim/studies/tune/result.ts';
import { count, decimalsFor, isUncertain, percent, rateText } from '../format.ts';
import { tableOf } from '../table.ts';
import { goalOf, rangeText, shownCells, tunedCellsTable, verdictOf } from '../tune/tables.ts';
import { type Chart, drawnBy, type Layer, TOOLTIP } from './chart.ts';
import { fitText, legendOf } from './fit.ts';
import { AXIS_MARGIN, type Band, numberAxis, targetBand, valueAxis } from './guides.ts';
import { type IntervalRow, intervalPlot } from './intervals.ts';
import { MOST_ROWS } from './rows.ts';

const MOST_NUMBERS = 12;

function bandOf({ target, tolerance }: TuneResult): Band {
  return { low: Math.max(0, target - tolerance), high: Math.min(1, target + tolerance) };
}

function cellsChart(result: TuneResult): Chart {
  const cells = shownCells(result, MOST_ROWS);
  const decimals = decimalsFor(cells.map(({ win }) => win));
  const rows = (): IntervalRow[] =>
    cells.map((cell) => ({
      ...cell.win,
      label: cellLabel(cell),
      before: cell.before.value,
      tone: cell.too_close ? 'gray' : cell.reached ? 'blue' : 'orange',
      figure: percent(cell.win.value, decimals) + (cell.reached && !cell.too_close ? '' : `, ${verdictOf(cell)}`),
      tip: { title: cellLabel(cell), Was: rateText(cell.before), Tuned: rateText(cell.win) },
    }));
  const all = result.cells.length;
  const cut = all > MOST_ROWS ? ` These are the ${MOST_ROWS} of ${count(all)} cells farthest from the target.` : '';
  return {
    id: 'tuned',
    title: 'Win rates before and after tuning',
    caption: `A tick is the win rate with the original values, and a dot with the tuned ones. The green band is ${goalOf(result)}.${cut}`,
    table: () => tunedCellsTable(cells),
    spec: intervalPlot(rows, { title: 'Win rate of side a', unit: 'rate', target: bandOf(result) }),
  };
}

/** Lines run in steps, since rounding makes win rates jump and nothing is known between two values. */
function numberChart(result: TuneResult, number: TunedNumber, position: number): Chart {
  const { path, value, original, as_good, probes } = number;
  const name = pathLabel(path);
  const labels = number.cells.map((cell) => cellLabel(result.cells[cell - 1]));
  const values = probes.map((probe) => probe.value);
  const isAlone = result.numbers.length === 1;
  const isSampled = probes.some(({ wins }) => wins.some(isUncertain));
  const marks = [
    { at: value, text: `tuned ${value}`, dash: [1, 0], side: value < original ? 'right' : 'left' } as const,
    { at: original, text: `was ${original}`, dash: [3, 3], side: value < original ? 'left' : 'right' } as const,
  ].filter(({ at }, index) => index === 0 || (at !== value && at >= values[0] && at <= Math.max(...values)));
  return {
    id: `number-${position + 1}`,
    title: isAlone ? `Win rate by ${name}` : name,
    caption: [
      !isAlone && `Tuned from ${original} to ${value}, and shown with the others as tuned.`,
      as_good.from < as_good.to && `Values from ${rangeText(as_good)} do as well.`,
      isAlone && `The green band is ${goalOf(result)}.`,
      isAlone && isSampled && 'Shading is the 95% interval, narrowest where the search played most.',
    ]
      .filter(Boolean)
      .join(' '),
    small: !isAlone,
    table: () =>
      tableOf(probes, [
        { heading: name, numeric: true, text: (probe) => `${probe.value}` },
        ...labels.map((heading, at) => ({ heading, numeric: true, text: ({ wins }: Probe) => rateText(wins[at]) })),
      ]),
    spec: drawnBy(({ width, palette }) => {
      const plotWidth = width - AXIS_MARGIN - 20;
      const { keys, legend } = legendOf(labels, plotWidth, undefined);
      const scale = { domain: keys, range: [...palette.series] };
      const color =
        result.cells.length > 1
          ? ({
              field: 'series',
              type: 'nominal',
              scale,
              legend: { ...legend, offset: 24, symbolOpacity: 1, symbolType: 'circle' },
            } as const)
          : { value: palette.blue };
      const x = {
        field: 'x',
        type: 'quantitative',
        ...numberAxis(values, fitText(name, plotWidth, 2), plotWidth),
      } as const;
      const y = (field: string) => ({ field, type: 'quantitative' }) as const;
      return {
        width: plotWidth,
        height: Math.round(Math.max(170, Math.min(320, plotWidth * 0.6))),
        data: { name: 'probes' },
        datasets: {
          probes: probes.flatMap(({ value: at, wins }) =>
            wins.map((win, series) => ({
              ...win,
              x: at,
              series: keys[series],
              tip: { title: labels[series], Value: `${at}`, Win: rateText(win) },
            })),
          ),
        },
        layer: [
          ...targetBand('y', bandOf(result), palette),
          ...marks.map(
            ({ at, text, dash, side }): Layer => ({
              data: { values: [{ x: at, text }] },
              encoding: { x },
              layer: [
                { mark: { type: 'rule', color: palette.muted, strokeDash: [...dash] } },
                { mark: { type: 'text', y: -8, align: side }, encoding: { text: { field: 'text' } } },
              ],
            }),
          ),
          {
            mark: { type: 'area', opacity: labels.length > 2 ? 0.08 : 0.2, interpolate: 'step' },
            encoding: { x, y: y('low'), y2: { field: 'high' }, color },
          },
          {
            mark: { type: 'line', strokeWidth: 2, interpolate: 'step' },
            encoding: {
              x,
              y: { ...y('value'), scale: { zero: false, nice: 5 }, axis: valueAxis('rate', 'Win rate of side a', 400) },
              color,
            },
          },
          {
            // The clear outline widens what the pointer can hit.
            mark: {
              type: 'circle',
              size: 30,
              opacity: values.length > 1 ? 0 : 1,
              stroke: 'transparent',
              strokeWidth: 10,
              ...TOOLTIP,
            },
            encoding: { x, y: y('value'), color },
          },
        ],
      };
    }),
  };
}

export function tuneCharts(result: TuneResult): Chart[] {
  const numbers = result.numbers
    .slice(0, MOST_NUMBERS)
    .flatMap((number, position) => (number.probes.length > 0 ? [numberChart(result, number, position)] : []));
  return result.numbers.length === 1 ? [...numbers, cellsChart(result)] : [cellsChart(result), ...numbers];
}
