import { InputError } from '../../sim/errors.ts';
import { sideLabel } from '../../sim/studies/labels.ts';
import { plural } from '../format.ts';
import { type NumberedCell, numbered } from '../tables.ts';
import type { Chart } from './chart.ts';
import type { ChartedRun } from './charted-run.ts';
import { changesChart, effectsChart, effectsOf, extremesChart } from './comparisons.ts';
import { courseCharts } from './course.ts';
import { curveCharts } from './curves.ts';
import { axisDimensions, combinations, type Dimension, dimensionsOf } from './dimensions.ts';
import { widest } from './fit.ts';
import { gridChart, MOST_PANELS, roundRobinChart } from './grids.ts';
import { lengthsChart } from './lengths.ts';
import { outcomesChart } from './outcomes.ts';
import { overlayCharts } from './overlay.ts';
import { rosterCharts } from './rosters.ts';
import { MOST_ROWS } from './rows.ts';
import { MOST_SERIES, type Sweep, sweepChart } from './sweep.ts';

function longestFirst(dimensions: readonly Dimension[]): Dimension[] {
  return dimensions.toSorted((one, other) => other.labels.length - one.labels.length);
}

/** Lines along the longest numeric axis, if the other dimensions fit in colors and panels. */
function sweepOf(dimensions: readonly Dimension[]): Sweep | undefined {
  const along = longestFirst(dimensions).find(({ numbers }) => numbers !== undefined && numbers.length >= 3);
  const others = dimensions.filter((each) => each !== along);
  const series = longestFirst(others).find(({ labels }) => labels.length <= MOST_SERIES);
  const panels = others.filter((each) => each !== series);
  const fits = panels.length === 0 || (series !== undefined && combinations(panels) <= MOST_PANELS);
  return along && fits ? { along, series, panels } : undefined;
}

/** Whether heat maps of the two longest dimensions can show every cell. */
function fitsPanels(dimensions: readonly Dimension[]): boolean {
  return combinations(longestFirst(dimensions).slice(2)) <= MOST_PANELS;
}

function gridOf(cells: readonly NumberedCell[], dimensions: readonly Dimension[]): Chart {
  const strongestFirst = (): Dimension[] => effectsOf(cells, dimensions).map(({ dimension }) => dimension);
  const chosen = (fitsPanels(dimensions) ? longestFirst(dimensions) : strongestFirst()).slice(0, 2);
  const [first, second] = dimensions.filter((each) => chosen.includes(each));
  // Names read best down the side, and numbers along the top.
  const bulk = ({ labels, numbers }: Dimension): number =>
    numbers ? -Math.min(numbers.length, 24) : widest(labels) * labels.length;
  const [rows, columns] = bulk(second) > bulk(first) && first.title !== 'side a' ? [second, first] : [first, second];
  const others = dimensions.filter((each) => !chosen.includes(each));
  return gridChart(cells, rows, columns, others);
}

/** The charts that show how the win rate depends on what the scenario varies. */
function shapeCharts(run: ChartedRun, cells: readonly NumberedCell[], dimensions: readonly Dimension[]): Chart[] {
  const sweep = sweepOf(dimensions);
  const sweeps = sweep ? [sweepChart(run, cells, sweep)] : [];
  if (run.round_robin && cells.some((cell) => sideLabel(cell.a) !== sideLabel(cell.b))) {
    return [roundRobinChart(cells, axisDimensions(run), run.as_listed), ...(sweep?.panels.length === 0 ? sweeps : [])];
  }
  if (dimensions.length < 2) return sweeps;
  if (dimensions.length === 2) return sweep && !sweep.series?.numbers ? sweeps : [gridOf(cells, dimensions), ...sweeps];
  const effects = effectsChart(run, effectsOf(cells, dimensions));
  if (sweep) return [...sweeps, effects];
  return fitsPanels(dimensions) ? [gridOf(cells, dimensions), effects] : [effects, gridOf(cells, dimensions)];
}

/** The charts of a run as a whole, the most telling first. */
export function overviewCharts(run: ChartedRun): Chart[] {
  const cells = numbered(run.cells);
  const dimensions = dimensionsOf(run);
  const charts = shapeCharts(run, cells, dimensions);
  if (cells.length <= MOST_ROWS) charts.push(outcomesChart(run, cells, dimensions));
  if (charts.length === 0) charts.push(extremesChart(run, cells));
  charts.splice(
    1,
    0,
    ...(cells.some((cell) => cell.change) ? [changesChart(cells, dimensions)] : []),
    ...rosterCharts(run),
  );
  const fights = cells.filter((cell) => !cell.stalemate);
  if (!run.round_robin && fights.length > 1 && fights.length <= MOST_SERIES) {
    charts.push(...overlayCharts(run, fights, dimensions));
  }
  return [...charts, ...courseCharts(run, dimensions)];
}

/** The lengths and curves of one cell, counting from 1. */
export function cellCharts(run: ChartedRun, number: number): Chart[] {
  const cell = run.cells[number - 1];
  return [...(cell.lengths.length > 0 ? [lengthsChart(cell)] : []), ...curveCharts(run, cell)];
}

/** The cell to show first: the one asked for, or the first narrated one, or else the first real fight between unlike sides. */
export function featuredCell(
  run: ChartedRun & { readonly replays?: readonly { readonly cell: number }[] },
  asked?: number,
): number {
  if (asked !== undefined) {
    if (run.cells[asked - 1] !== undefined) return asked;
    throw new InputError(
      `There is no cell ${asked}. This result has ${plural(run.cells.length, 'cell')}, counting from 1.`,
    );
  }
  const index = run.cells.findIndex((cell) => !cell.stalemate && sideLabel(cell.a) !== sideLabel(cell.b));
  return run.replays?.[0]?.cell ?? Math.max(index, 0) + 1;
}
