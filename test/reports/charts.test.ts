import { logger, parse, View, Warn } from 'vega';
import { compile } from 'vega-lite';
import { describe, expect, it } from 'vitest';
import { fitText } from '../../reports/charts/fit.ts';
import { lengthBins } from '../../reports/charts/lengths.ts';
import { type Chart, chartSvg, chartsOf, displayable } from '../../reports/index.ts';
import { packRun, unpackRun } from '../../reports/page/packing.ts';
import { HOSTILE, resultOf, roster, SHAPES, STUDIES } from './scenarios.ts';

const CHARTS: Record<keyof typeof SHAPES | keyof typeof STUDIES, string[]> = {
  'one cell': ['outcomes'],
  matchups: ['outcomes', 'curves'],
  'round-robin': ['heat-map', 'outcomes'],
  'round-robin under an axis': ['heat-map', 'outcomes'],
  sweep: ['sweep', 'outcomes'],
  'sweep by category': ['sweep', 'outcomes'],
  'two numbers': ['heat-map', 'sweep', 'outcomes'],
  'three axes': ['sweep', 'effects'],
  baseline: ['heat-map', 'changes', 'outcomes', 'curves'],
  stalemate: ['heat-map', 'outcomes'],
  hostile: ['heat-map', 'outcomes'],
  check: ['check-rates', 'check-rounds'],
  diff: ['shifts', 'causes-1'],
};

/** Compiles and lays out a chart for a phone, and returns all that Vega-Lite and Vega complained of. */
async function complaintsAbout(chart: Chart) {
  const complaints: unknown[] = [];
  const log = logger(Warn, undefined, (_method, _level, words) => complaints.push(`${chart.id}: ${[...words]}`));
  const { spec } = compile(chart.spec({ width: 360, scheme: 'dark' }), { logger: log });
  await new View(parse(spec), { renderer: 'none', logger: log }).runAsync();
  return complaints;
}

const rowsOf = (chart: Chart, name: string) => chart.spec().datasets?.[name] as Record<string, never>[];

describe('every chart', () => {
  const studies = {
    ...STUDIES,
    ...Object.fromEntries(Object.entries(SHAPES).map(([name, shape]) => [name, () => resultOf(shape)])),
  };

  it.each(Object.entries(CHARTS))('suits %s, draws with no warning and has a table', async (name, ids) => {
    const charts = chartsOf(await studies[name as keyof typeof studies]());
    expect(
      charts.map(({ id }) => id).filter((id) => !/^(lengths|curve-|ranking|mix|first-strike|comebacks)/.test(id)),
    ).toEqual(ids);
    for (const chart of charts) {
      expect(await complaintsAbout(chart)).toEqual([]);
      expect(chart.table().rows.length).toBeGreaterThan(0);
    }
  });

  it('speaks of no interval in an exact result', async () => {
    const charts = chartsOf(await resultOf(SHAPES.sweep, true));
    expect(charts.map(({ caption }) => caption).join()).not.toContain('95%');
    expect(await complaintsAbout(charts[0])).toEqual([]);
  });

  it('falls back to both ends of a long list', async () => {
    const { fighters } = roster(Array.from({ length: 46 }, (_, at) => `build ${at}`));
    const matchups = Array.from({ length: 45 }, (_, at) => ({ a: `build ${at}`, b: `build ${at + 1}` }));
    const [chart] = chartsOf(await resultOf({ fighters, matchups, duels: 20 }));
    expect([chart.id, rowsOf(chart, 'rows').length]).toEqual(['extremes', 30]);
    expect(await complaintsAbout(chart)).toEqual([]);
  });
});

describe('a round-robin', () => {
  it('is sorted strongest first, and shows a pair from both sides', async () => {
    const fighters = { weak: { hp: 6 }, strong: { hp: 40 }, middling: { hp: 20 } };
    const result = await resultOf({ fighters, matchups: 'round-robin' });
    const [chart] = chartsOf(result);
    expect(chart.table().rows.map(([name]) => name)).toEqual(['strong', 'middling', 'weak']);
    const tiles = rowsOf(chart, 'panel0').filter((tile) => tile.cell === 2);
    expect(tiles).toMatchObject([
      { row: '000002weak', value: result.cells[1].win.value, tip: { title: 'weak vs strong' } },
      { row: '000000strong', value: result.cells[1].loss.value, tip: { title: 'strong vs weak' } },
    ]);
  });
});

describe('a change', () => {
  it('is marked as noise in words', async () => {
    const chart = chartsOf(await resultOf({ ...SHAPES.baseline, duels: 2000 }))[1];
    expect(rowsOf(chart, 'rows').find((row) => row.cell === 2)?.figure).toBe('noise');
    expect(chart.caption).toContain('cannot be told from noise');
  });
});

describe('names', () => {
  it('stay text in an SVG', async () => {
    const svg = await chartSvg(chartsOf(await resultOf(roster(HOSTILE)))[0], { width: 1600 });
    expect(svg).toContain('&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;');
    expect(svg).toContain('constructor');
    expect(svg).not.toMatch(/<img|<!--/);
  });

  it('keep both ends when they are too long', () => {
    expect(fitText('Sir Reginald of the Northern Marches with a mace', 150)[0]).toMatch(/^Sir Regin.*….*a mace$/);
  });
});

describe('lengths', () => {
  it('are merged into bins that lose nothing but a thin tail', async () => {
    const [cell] = (await resultOf(SHAPES['one cell'])).cells;
    const lengths = Array.from({ length: 100 }, (_, at) => ({ rounds: at + 1, win: 0.00999, loss: 0, draw: 0 }));
    const { step, rows } = lengthBins(
      { ...cell, lengths: [...lengths, { rounds: 900, win: 0.001, loss: 0, draw: 0 }] },
      10,
    );
    expect([step, rows.length, rows[0].rounds]).toEqual([10, 10, 10]);
    expect(rows[9].win).toBeCloseTo(0.0999, 10);
  });
});

describe("the page's copy of a run", () => {
  it('gives every cell its names, rates, curves and counters', async () => {
    const result = await resultOf(SHAPES['round-robin under an axis']);
    const { cells } = unpackRun(JSON.parse(JSON.stringify(packRun(result, 1))));
    for (const [index, { a, b, at, win, curves, counters }] of result.cells.entries()) {
      expect(cells[index]).toMatchObject({
        ...{ a, b, at },
        win: { value: expect.closeTo(win.value, 7), low: expect.closeTo(win.low, 7) },
        counters: { hits: { b: expect.closeTo(counters.hits.b, 4) } },
        curves: curves.map(({ side, round, mean, q3 }) => ({ side, round, q3, mean: expect.closeTo(mean, 2) })),
      });
    }
  });

  it('keeps only the featured curves of a huge run', async () => {
    const result = await resultOf(SHAPES['one cell']);
    const packed = packRun({ ...result, cells: Array(20_000).fill(result.cells[0]) }, 7);
    const { cells } = unpackRun(packed);
    expect(cells.flatMap((cell, index) => (cell.is_brief ? [] : index + 1))).toEqual([7]);
  });
});

describe('in a notebook', () => {
  const shown = (value: object) => (value as Record<symbol, () => Promise<object>>)[Symbol.for('Jupyter.display')]();

  it('a result shows itself, and its JSON is unchanged', async () => {
    const result = await resultOf(SHAPES.hostile);
    const json = JSON.stringify(result);
    expect(JSON.stringify(displayable(result))).toBe(json);
    expect(await shown(result)).toEqual({
      'text/html': expect.stringMatching(/^(?!.*<img).*<table>/s),
      'text/plain': expect.stringContaining(HOSTILE[0]),
    });
  });

  it('a chart shows itself as a picture, and a list as one picture of them all', async () => {
    const charts = displayable(chartsOf(await resultOf(SHAPES['one cell'])).slice(0, 2));
    const heightOf = async (value: object) => Buffer.from((await shown(value))['image/png'], 'base64').readUInt32BE(20);
    const [first, second] = await Promise.all(charts.map(heightOf));
    expect(first).toBeGreaterThan(100);
    expect(await heightOf(charts)).toBeCloseTo(first + second, -1);
  });
});
