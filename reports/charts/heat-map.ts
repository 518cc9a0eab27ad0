import { percent } from '../format.ts';
import type { Table } from '../table.ts';
import { type Chart, drawnBy, type Layer, type Tip, TOOLTIP } from './chart.ts';
import { fitText, KEY_LABEL, keyOf, LINE_HEIGHT, raisedBy, widest } from './fit.ts';
import { panelGrid } from './guides.ts';

export interface Tile {
  readonly row: number;
  readonly column: number;
  /** A rate, or null for a stalemate. */
  readonly value: number | null;
  readonly cell?: number;
  tip(): Tip;
}

export interface HeatMap {
  readonly rows: { readonly title: string; readonly labels: readonly string[] };
  readonly columns: { readonly title: string; readonly labels: readonly string[]; readonly numbers?: unknown };
  /** Rows and columns are the same fighters, so that numbers can stand in for names that do not fit. */
  readonly isCrosstable?: boolean;
  readonly measure: string;
  readonly panels: readonly { readonly title: string; readonly tiles: readonly Tile[] }[];
}

const WIDEST_TILE = 128;
const AXIS_TITLE = 26;

function geometryOf({ rows, columns, panels, isCrosstable }: HeatMap, width: number) {
  const wanted = widest(rows.labels) + (isCrosstable ? widest([`  #${rows.labels.length}`]) + 6 : 0);
  const room = Math.min(wanted, width * (isCrosstable && columns.labels.length <= 8 ? 0.4 : 0.3));
  const margin = room + 8 + (isCrosstable ? 0 : AXIS_TITLE);
  const grid = panelGrid(panels.length, width - margin, Math.max(170, Math.min(columns.labels.length * 36, 320)));
  const tileWidth = Math.min(WIDEST_TILE, grid.plotWidth / columns.labels.length);
  const isWrapped = wanted > room && rows.labels.length <= 24;
  const tileHeight = Math.max(
    isWrapped ? 2 * LINE_HEIGHT + 4 : Math.min(tileWidth, 40, 640 / rows.labels.length),
    rows.labels.length <= 80 && panels.length === 1 ? 13 : 3,
  );
  const across = columns.labels.map((label) => fitText(label, tileWidth - 4, 2));
  const fitsAcross = across.every(
    (lines, at) => lines.join(' ').replace(/([./_-]) /g, '$1') === columns.labels[at].replace(/([./_-]) /g, '$1'),
  );
  const isNumbered = isCrosstable && !fitsAcross;
  const isUpright = !fitsAcross && !isNumbered && columns.numbers === undefined;
  const rowKeys = rows.labels.map((label, at) => {
    const number = isNumbered ? `  #${at + 1}` : '';
    const lines = fitText(label, room - widest([number]), isWrapped ? 2 : 1);
    return keyOf(at, [...lines.slice(0, -1), lines.at(-1) + number.replaceAll(' ', '\u00a0')]);
  });
  const columnKeys = columns.labels.map((label, at) => {
    if (isNumbered) return keyOf(at, [`#${at + 1}`]);
    return keyOf(at, fitsAcross ? across[at] : fitText(label, 130));
  });
  return { grid, tileWidth, tileHeight, rowKeys, columnKeys, isUpright, lines: fitsAcross ? across : [] };
}

/** How far from 50% the colors reach: far enough for every tile, and no farther, so that close fights still show. */
function reachOf({ panels }: HeatMap): number {
  const values = panels.flatMap(({ tiles }) => tiles.map(({ value }) => Math.abs((value ?? 0.5) - 0.5)));
  return [0.1, 0.2, 0.3].find((reach) => values.every((value) => value <= reach)) ?? 0.5;
}

export function heatMapPlot(build: () => HeatMap): Chart['spec'] {
  return drawnBy(({ width, palette, steady }) => {
    const map = build();
    const { grid, tileWidth, tileHeight, rowKeys, columnKeys, isUpright, lines } = geometryOf(map, width);
    const size = { width: tileWidth * columnKeys.length, height: tileHeight * rowKeys.length };
    const reach = steady ? 0.5 : reachOf(map);
    const hasFigures = tileWidth >= 24 && tileHeight >= 16;
    const figureOf = (value: number | null): string => {
      if (value === null) return tileWidth >= 66 ? 'stalemate' : '–';
      return tileWidth >= 40 ? percent(value, tileWidth >= 56 ? 1 : 0) : percent(value, 0).replace('%', '');
    };
    const rowsOf = (tiles: readonly Tile[]): object[] =>
      tiles.map(({ row, column, value, cell, tip }) => ({
        row: rowKeys[row],
        column: columnKeys[column],
        value: value ?? 0.5,
        isStalemate: value === null,
        figure: figureOf(value),
        ink:
          Math.abs((value ?? 0.5) - 0.5) > reach * palette.deep[(value ?? 0) > 0.5 ? 1 : 0]
            ? palette.paper
            : palette.ink,
        cell,
        tip: tip(),
      }));
    const tiles: Layer = {
      mark: {
        type: 'rect',
        stroke: palette.paper,
        strokeWidth: Math.min(1.5, Math.floor(Math.min(tileWidth, tileHeight) / 9) / 2),
        ...TOOLTIP,
      },
      encoding: {
        color: {
          condition: { test: 'datum.isStalemate', value: palette.gray },
          field: 'value',
          type: 'quantitative',
          scale: {
            domain: [-1, -0.5, 0, 0.5, 1].map((step) => 0.5 + step * reach),
            range: [...palette.diverging],
            interpolate: 'lab',
          },
          legend: {
            title: fitText(map.measure, width * 0.65, 2),
            orient: 'bottom',
            format: '.0%',
            values: [0.5 - reach, 0.5, 0.5 + reach],
            gradientLength: Math.min(220, width * 0.55),
            gradientThickness: 8,
          },
        },
      },
    };
    const figures: Layer = {
      mark: { type: 'text', color: { expr: 'datum.ink' }, fontSize: tileWidth < 32 ? 10 : 12, ...TOOLTIP },
      encoding: { text: { field: 'figure' } },
    };
    const labels = { labelExpr: KEY_LABEL, labelOverlap: true };
    const columnAxis = {
      ...labels,
      orient: 'top',
      title: fitText(map.columns.title, Math.max(size.width, grid.plotWidth), 2),
      labelAngle: isUpright ? -90 : 0,
      labelSeparation: map.columns.numbers || (!isUpright && lines.length === 0) ? 8 : -2,
      labelPadding: 6 + (lines.some((label) => label.length > 1) ? LINE_HEIGHT : 0),
    } as const;
    const rowAxis = {
      ...labels,
      title: map.isCrosstable ? null : fitText(map.rows.title, Math.max(size.height, 160)),
      labelOffset: raisedBy(0.5),
    };
    return {
      datasets: Object.fromEntries(map.panels.map((panel, at) => [`panel${at}`, rowsOf(panel.tiles)])),
      columns: grid.columns,
      spacing: grid.spacing,
      concat: map.panels.map((panel, at) => ({
        ...size,
        ...(panel.title !== '' && { title: { text: fitText(panel.title, grid.plotWidth * 0.9, 3) } }),
        data: { name: `panel${at}` },
        encoding: {
          x: { field: 'column', type: 'ordinal', axis: columnAxis },
          y: { field: 'row', type: 'ordinal', axis: at % grid.columns === 0 ? rowAxis : null },
        },
        layer: hasFigures ? [tiles, figures] : [tiles],
      })),
    };
  });
}

export function heatMapTable({ rows, columns, panels }: HeatMap): Table {
  const hasPanels = panels.length > 1;
  return {
    columns: [
      ...(hasPanels ? [{ heading: 'Panel' }] : []),
      { heading: rows.title },
      ...columns.labels.map((heading) => ({ heading, numeric: true })),
    ],
    rows: panels.flatMap(({ title, tiles }) => {
      const grid = rows.labels.map(() => columns.labels.map(() => ''));
      for (const { row, column, value } of tiles) grid[row][column] = value === null ? 'stalemate' : percent(value);
      return grid.map((figures, row) => [...(hasPanels ? [title] : []), rows.labels[row], ...figures]);
    }),
  };
}
