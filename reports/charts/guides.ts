import type { Layer } from './chart.ts';
import type { Palette } from './palette.ts';

export interface Band {
  readonly low: number;
  readonly high: number;
}

export type Unit = 'rate' | 'points' | 'number';

const FORMATS = { rate: '.2~%', points: '+.3~%', number: ',~f' } as const;

/** Rates and their changes are both held as fractions. */
export function valueAxis(unit: Unit, title: string | string[] | null, pixels: number) {
  return {
    title,
    format: FORMATS[unit],
    tickCount: Math.max(3, Math.min(8, Math.round(pixels / 80))),
    labelOverlap: true,
    labelSeparation: 6,
    ...(unit === 'points' && { labelExpr: `datum.value === 0 ? '0' : replace(datum.label, '%', '')` }),
  };
}

/** A dashed line across the plot, at an even fight or at no change. */
export function referenceLine(channel: 'x' | 'y', at: number, color: string): Layer {
  return {
    data: { values: [{ at }] },
    mark: { type: 'rule', color, strokeDash: [3, 3] },
    encoding: { [channel]: { field: 'at', type: 'quantitative' } },
  };
}

export function targetBand(channel: 'x' | 'y', band: Band | undefined, palette: Palette): Layer[] {
  if (band === undefined) return [];
  return [
    {
      data: { values: [{ low: band.low, high: band.high }] },
      mark: { type: 'rect', color: palette.target, opacity: 0.16 },
      encoding: { [channel]: { field: 'low', type: 'quantitative' }, [`${channel}2`]: { field: 'high' } },
    },
  ];
}

/** A panel's title sits over whatever reaches highest. This unseen mark does, so that titles side by side are level. */
export const HEADROOM: Layer = {
  data: { values: [{}] },
  mark: { type: 'point', opacity: 0, size: 1 },
  encoding: { x: { value: 0 }, y: { value: -10 }, color: { value: 'transparent' } },
};

const PANEL_GAP = 20;

/** How many panels go in a row, and how wide each plot is, when each also needs `margin` pixels of its own. */
export function panelGrid(
  panels: number,
  width: number,
  narrowest: number,
  margin = 0,
): { columns: number; spacing: number; align: 'each'; plotWidth: number } {
  const most = Math.max(1, Math.floor((width + PANEL_GAP) / (narrowest + margin + PANEL_GAP)));
  const columns = Math.ceil(panels / Math.ceil(panels / most));
  return {
    columns,
    spacing: PANEL_GAP,
    align: 'each',
    plotWidth: Math.floor((width + PANEL_GAP) / columns) - PANEL_GAP - margin,
  };
}

/** The room that a vertical axis of figures takes, with its title. */
export const AXIS_MARGIN = 60;

/** A horizontal scale and axis that span these numbers, with no fractional tick among whole ones. */
export function numberAxis(numbers: readonly number[], title: string | string[] | null, pixels: number) {
  const isWhole = numbers.every(Number.isInteger);
  return {
    scale: { zero: false, nice: false },
    axis: { ...valueAxis('number', title, pixels * 1.3), grid: false, ...(isWhole && { tickMinStep: 1 }) },
  };
}
