import type { Estimate } from '../../sim/studies/result.ts';
import { type Chart, drawnBy, type Layer, type Tip, TOOLTIP } from './chart.ts';
import { fitText } from './fit.ts';
import { type Band, referenceLine, targetBand, type Unit, valueAxis } from './guides.ts';
import { rowLayout } from './rows.ts';

export interface IntervalRow extends Estimate {
  readonly label: string;
  /** Written at the right. It says in words whatever the color says. */
  readonly figure: string;
  /** A gray row's dot is hollow. */
  readonly tone: 'blue' | 'orange' | 'gray';
  readonly tip: Tip;
  readonly cell?: number;
  /** An earlier value, drawn as a tick joined to the dot. */
  readonly before?: number;
  /** The values that this row should lie between. */
  readonly band?: Band;
  /** Shading every other group of rows sets the groups apart. */
  readonly isShaded?: boolean;
}

export interface IntervalAxis {
  readonly title: string;
  readonly unit: Unit;
  readonly reference?: number;
  readonly target?: Band;
  /** The scale's ends, for charts that are read side by side. By default it fits the rows. */
  readonly domain?: [number, number];
}

/** A dot with its interval for each row. `rows` is called only when the chart is drawn. */
export function intervalPlot(rows: () => readonly IntervalRow[], axis: IntervalAxis): Chart['spec'] {
  return drawnBy(({ width, palette }) => {
    const listed = rows();
    const { keys, size, y, figureLayer, isAbove } = rowLayout(
      listed.map((row) => row.label),
      listed.map((row) => row.figure),
      width,
    );
    const x = (field: string) => ({ field, type: 'quantitative' }) as const;
    const color = { field: 'color', type: 'nominal', scale: null } as const;
    const bands: Layer = {
      transform: [{ filter: 'isValid(datum.bandLow)' }],
      mark: { type: 'bar', color: palette.target, opacity: 0.2, height: 18 },
      encoding: { y, x: x('bandLow'), x2: { field: 'bandHigh' } },
    };
    const earlier: Layer = {
      transform: [{ filter: 'isValid(datum.before)' }],
      encoding: { y, x: x('before') },
      layer: [
        { mark: { type: 'rule', color: palette.gray, strokeDash: [2, 2] }, encoding: { x2: { field: 'value' } } },
        { mark: { type: 'tick', color: palette.muted, size: 12, thickness: 2, opacity: 1 } },
      ],
    };
    // One long line would run through labels that stand over their rows.
    const referenceOf = (at: number): Layer =>
      isAbove
        ? {
            mark: { type: 'tick', color: palette.gray, size: 16 },
            encoding: { y, x: { datum: at, type: 'quantitative' } },
          }
        : referenceLine('x', at, palette.gray);
    return {
      ...size,
      data: { name: 'rows' },
      datasets: {
        rows: listed.map(({ label: _label, tone, band, ...row }, position) => ({
          ...row,
          key: keys[position],
          color: palette[tone],
          fill: tone === 'gray' ? palette.paper : palette[tone],
          ...(band && { bandLow: band.low, bandHigh: band.high }),
        })),
      },
      layer: [
        {
          transform: [{ filter: 'datum.isShaded' }],
          mark: { type: 'rect', color: palette.gray, opacity: 0.1 },
          encoding: { y },
        },
        ...targetBand('x', axis.target, palette),
        { mark: { type: 'rule', color: palette.grid }, encoding: { y } },
        ...(listed.some((row) => row.band) ? [bands] : []),
        ...(axis.reference === undefined ? [] : [referenceOf(axis.reference)]),
        ...(listed.some((row) => row.before !== undefined) ? [earlier] : []),
        {
          mark: { type: 'rule', strokeWidth: 2.5, strokeCap: 'round' },
          encoding: { y, x: x('low'), x2: { field: 'high' }, color },
        },
        {
          mark: { type: 'point', size: 64, opacity: 1, strokeWidth: 1.5 },
          encoding: {
            y,
            x: {
              ...x('value'),
              scale: { zero: false, nice: false, padding: 14, ...(axis.domain && { domain: axis.domain }) },
              axis: { ...valueAxis(axis.unit, fitText(axis.title, size.width, 2), size.width), grid: !isAbove },
            },
            stroke: color,
            fill: { ...color, field: 'fill' },
          },
        },
        figureLayer,
        // The whole row answers to the pointer, since a dot is hard to hit.
        { mark: { type: 'rect', opacity: 0, ...TOOLTIP }, encoding: { y } },
      ],
    };
  });
}
