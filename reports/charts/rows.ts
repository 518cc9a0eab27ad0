import type { Layer } from './chart.ts';
import { fitText, KEY_LABEL, keyOf, LINE_HEIGHT, raisedBy, widest } from './fit.ts';

/** A chart with a labeled row for each item shows no more than this many. */
export const MOST_ROWS = 40;

const GAP = 10;

/**
 * Lays out rows that have a label and a figure. Labels stand at the left while they fit in two lines there, and
 * otherwise over their rows. Rows need the fields `key` (from `keys`) and `figure`.
 */
export function rowLayout(labels: readonly string[], figures: readonly string[], width: number) {
  // Rounded, so that the layout holds still while a live result sharpens.
  const figureWidth = Math.ceil((widest(figures) + GAP) / 16) * 16;
  const room = Math.min(widest(labels), width * 0.36);
  const isAbove = widest(labels) > room * (width < 500 ? 1 : 1.7);
  const fitted = labels.map((label) => (isAbove ? fitText(label, width, 4) : fitText(label, room, 2)));
  const lines = Math.max(...fitted.map((label) => label.length));
  const labelWidth = isAbove ? 0 : widest(fitted.flat()) + GAP;
  const step = isAbove ? 24 + lines * LINE_HEIGHT : 12 + lines * LINE_HEIGHT;
  const plotWidth = Math.floor(width - labelWidth - figureWidth);
  const placement = isAbove
    ? ({ labelAlign: 'left', labelPadding: 0, labelOffset: raisedBy(1, 17) } as const)
    : { labelPadding: GAP, labelOffset: raisedBy(0.5) };
  const y = {
    field: 'key',
    type: 'ordinal',
    scale: { type: 'band', paddingInner: 0, paddingOuter: 0 },
    axis: { title: null, labelExpr: KEY_LABEL, ...placement },
  } as const;
  const figureLayer: Layer = {
    mark: { type: 'text', align: 'right', x: plotWidth + figureWidth },
    encoding: { y, text: { field: 'figure' } },
  };
  return {
    keys: fitted.map((label, position) => keyOf(position, label)),
    size: { width: plotWidth, height: step * labels.length },
    isAbove,
    /** How far the first label reaches over the top of the plot. */
    overhang: isAbove ? (fitted[0].length * LINE_HEIGHT) / 2 : 0,
    y,
    figureLayer,
  };
}
