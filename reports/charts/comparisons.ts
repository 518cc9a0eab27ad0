import { thinned } from '../../sim/stats/thinning.ts';
import { cellLabel } from '../../sim/studies/labels.ts';
import type { Estimate } from '../../sim/studies/result.ts';
import { count, decimalsFor, isNoise, isUncertain, percent, plural, points } from '../format.ts';
import { tableOf } from '../table.ts';
import { cellsTable, type NumberedCell } from '../tables.ts';
import type { Chart } from './chart.ts';
import { type ChartedRun, cellTip, targetNote } from './charted-run.ts';
import { type Dimension, groupBy, meanOf, shortLabels, sideName } from './dimensions.ts';
import { type IntervalAxis, type IntervalRow, intervalPlot } from './intervals.ts';
import { MOST_ROWS } from './rows.ts';

export const CHANGE_AXIS: IntervalAxis = {
  title: 'Change in win rate, percentage points',
  unit: 'points',
  reference: 0,
};

/** The dot, color and figure of a change in win rate. */
export function changeMark(
  change: Estimate,
  decimals: number,
  isReal = !isNoise(change),
): Omit<IntervalRow, 'label' | 'tip'> {
  const { value, low, high } = change;
  if (!isReal) return { value, low, high, tone: 'gray', figure: isUncertain(change) ? 'noise' : 'none' };
  return { value, low, high, tone: value > 0 ? 'blue' : 'orange', figure: points(value, decimals) };
}

/** The first and last of a sorted list that is too long to chart whole. */
export function bothEnds<Item>(items: readonly Item[], most: number): readonly Item[] {
  return items.length <= most ? items : [...items.slice(0, most / 2), ...items.slice(-most / 2)];
}

export function changesChart(cells: readonly NumberedCell[], dimensions: readonly Dimension[]): Chart {
  const changed = cells.flatMap((cell) => (cell.change ? [{ ...cell, change: cell.change }] : []));
  const isCut = changed.length > MOST_ROWS;
  const shown = isCut
    ? bothEnds(
        changed.toSorted((one, other) => other.change.value - one.change.value),
        30,
      )
    : changed;
  const noise = changed.filter(({ change }) => isUncertain(change) && isNoise(change)).length;
  const labels = shortLabels(dimensions);
  const decimals = decimalsFor(shown.map((cell) => cell.change));
  const sentences = [
    `Each row (${labels.key}) is compared with its baseline${changed.some((cell) => isUncertain(cell.change)) ? ' on the same dice, with a 95% interval' : ''}.`,
    isCut && `These are the 15 highest and 15 lowest of ${count(changed.length)}.`,
    noise > 0 &&
      `${count(noise)} of ${plural(changed.length, 'change')} cannot be told from noise: the interval includes 0.`,
  ];
  return {
    id: 'changes',
    title: `Change from the baseline for ${sideName(cells, 'a')}`,
    caption: sentences.filter(Boolean).join(' '),
    table: () => cellsTable(changed),
    spec: intervalPlot(
      () =>
        shown.map((cell) => ({
          ...changeMark(cell.change, decimals),
          label: labels.of(cell),
          cell: cell.number,
          tip: cellTip(cell),
        })),
      CHANGE_AXIS,
    ),
  };
}

export interface Effect {
  readonly dimension: Dimension;
  /** For each of its values, the mean win rate of the cells that have it, and their lowest and highest. */
  readonly levels: readonly (Estimate & { readonly label: string })[];
  readonly spread: number;
}

/** The dimension that moves the mean win rate most comes first. */
export function effectsOf(cells: readonly NumberedCell[], dimensions: readonly Dimension[]): Effect[] {
  const range = (values: readonly number[]): { low: number; high: number } => ({
    low: values.reduce((least, value) => Math.min(least, value)),
    high: values.reduce((most, value) => Math.max(most, value)),
  });
  const effects = dimensions.map((dimension) => {
    const levels = groupBy(cells, [dimension]).map((group) => ({
      label: dimension.describe(dimension.positionOf(group[0])),
      value: meanOf(group, (cell) => cell.win.value),
      ...range(group.map((cell) => cell.win.value)),
    }));
    const { low, high } = range(levels.map((level) => level.value));
    return { dimension, levels, spread: high - low };
  });
  return effects.sort((one, other) => other.spread - one.spread);
}

export function effectsChart(run: ChartedRun, effects: readonly Effect[]): Chart {
  const most = Math.max(2, Math.floor(30 / effects.length));
  const isCut = effects.some(({ levels }) => levels.length > most);
  const rows = (): IntervalRow[] =>
    effects
      .flatMap(({ levels, dimension }, position) =>
        thinned(dimension.numbers ? levels : levels.toSorted((one, other) => other.value - one.value), most).map(
          (level) => ({ ...level, isShaded: position % 2 === 1 }),
        ),
      )
      .map((level) => ({
        ...level,
        figure: percent(level.value),
        tone: level.value >= 0.5 ? 'blue' : 'orange',
        tip: {
          title: level.label,
          Mean: percent(level.value),
          Range: `${percent(level.low)} to ${percent(level.high)}`,
        },
      }));
  return {
    id: 'effects',
    title: 'Which setting matters most',
    caption: `The dot is the mean win rate of the cells with that value, and the line runs from the lowest of them to the highest. The strongest setting comes first.${isCut ? ' Long axes show some of their values.' : ''}${targetNote(run)}`,
    table: () =>
      tableOf(
        effects.flatMap(({ levels }) => levels),
        [
          { heading: 'Setting', text: (level) => level.label },
          { heading: 'Mean win rate', numeric: true, text: (level) => percent(level.value) },
          { heading: 'Lowest', numeric: true, text: (level) => percent(level.low) },
          { heading: 'Highest', numeric: true, text: (level) => percent(level.high) },
        ],
      ),
    spec: intervalPlot(rows, {
      title: `Win rate of ${sideName(run.cells, 'a')}`,
      unit: 'rate',
      reference: 0.5,
      target: run.target,
    }),
  };
}

/** For a long list of cells with no structure to draw. */
export function extremesChart(run: ChartedRun, cells: readonly NumberedCell[]): Chart {
  const shown = bothEnds(
    cells.toSorted((one, other) => other.win.value - one.win.value),
    30,
  );
  const decimals = decimalsFor(shown.map((cell) => cell.win));
  const rowOf = (cell: NumberedCell): IntervalRow => ({
    ...cell.win,
    label: cellLabel(cell),
    figure: cell.stalemate ? 'stalemate' : percent(cell.win.value, decimals),
    tone: cell.stalemate ? 'gray' : cell.win.value >= 0.5 ? 'blue' : 'orange',
    cell: cell.number,
    tip: cellTip(cell),
  });
  return {
    id: 'extremes',
    title: 'The highest and lowest win rates',
    caption: `These are the 15 highest and 15 lowest of ${count(cells.length)} cells.${targetNote(run)}`,
    table: () => cellsTable(shown),
    spec: intervalPlot(() => shown.map(rowOf), {
      title: 'Win rate of side a',
      unit: 'rate',
      reference: 0.5,
      target: run.target,
    }),
  };
}
