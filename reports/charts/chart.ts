import type { Config, TopLevelSpec } from 'vega-lite';
import type { Table } from '../table.ts';
import { FONT_SIZE, LINE_HEIGHT } from './fit.ts';
import { PALETTES, type Palette, type Scheme } from './palette.ts';

export interface Look {
  /** The whole chart's width in pixels, labels included. The default is 760. */
  readonly width?: number;
  readonly scheme?: Scheme;
  readonly font?: string;
  /** Heat maps and sweeps span 0% to 100%, so that their scales hold still while the numbers move. */
  readonly steady?: boolean;
}

export interface Chart {
  /** Letters, digits and hyphens, so that it can name a file. */
  readonly id: string;
  readonly title: string;
  /** How to read it. */
  readonly caption: string;
  /** Reads well at half a page's width. */
  readonly small?: boolean;
  /** Vega-Lite, with all its rows in `datasets`. A row that stands for one cell has its number in `cell`. */
  spec(look?: Look): TopLevelSpec;
  /** The same figures in text. */
  table(): Table;
}

export interface Canvas {
  readonly width: number;
  readonly palette: Palette;
  readonly steady?: boolean;
}

export type Layer = Extract<TopLevelSpec, { layer: unknown }>['layer'][number];

/** What pointing at a mark shows. Users' words go only in the values. */
export type Tip = { readonly title: string } & Readonly<Record<string, string>>;
export const TOOLTIP = { tooltip: { expr: 'datum.tip' } } as const;

export const DEFAULT_WIDTH = 760;
const PADDING = 4;
const FONT = '-apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Liberation Sans", sans-serif';

function configOf({ ink, muted, grid, paper }: Palette, font: string): Config {
  const text = { labelFontSize: FONT_SIZE, labelLimit: 0, titleFontSize: FONT_SIZE, titleLimit: 0 };
  const title = { titleColor: muted, titleFontWeight: 400 } as const;
  return {
    font,
    background: paper,
    padding: PADDING,
    // The table is what a screen reader gets, which spares a description on each of thousands of marks.
    aria: false,
    view: { stroke: null },
    text: { color: ink, fontSize: FONT_SIZE },
    title: { color: ink, fontSize: FONT_SIZE, fontWeight: 600, anchor: 'start', frame: 'group', offset: 8 },
    axis: {
      ...text,
      ...title,
      labelColor: muted,
      labelLineHeight: LINE_HEIGHT,
      labelPadding: 6,
      titlePadding: 8,
      gridColor: grid,
      domain: false,
      ticks: false,
    },
    axisBand: { labelColor: ink },
    legend: { ...text, ...title, labelColor: ink, orient: 'top', offset: 12, columnPadding: 14, rowPadding: 4 },
  };
}

/** Makes a chart's `spec` from a function that lays it out in a given width and palette. */
export function drawnBy(draw: (canvas: Canvas) => TopLevelSpec): Chart['spec'] {
  return ({ width = DEFAULT_WIDTH, scheme = 'light', font = FONT, steady } = {}) => ({
    $schema: 'https://vega.github.io/schema/vega-lite/v6.json',
    ...draw({ width: width - 2 * PADDING, palette: PALETTES[scheme], steady }),
    config: configOf(PALETTES[scheme], font),
  });
}
