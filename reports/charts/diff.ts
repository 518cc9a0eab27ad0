import type { DiffCell, DiffResult } from '../../sim/studies/diff/result.ts';
import { cellLabel, pathLabel } from '../../sim/studies/labels.ts';
import { changeText, count, decimalsFor, isUncertain, percent, points } from '../format.ts';
import { tableOf } from '../table.ts';
import type { Chart } from './chart.ts';
import { CHANGE_AXIS, changeMark } from './comparisons.ts';
import { type IntervalRow, intervalPlot } from './intervals.ts';
import { MOST_ROWS } from './rows.ts';

const MOST_EXPLAINED = 3;

function shiftsChart(all: readonly DiffCell[]): Chart {
  const cells = all
    .slice(0, MOST_ROWS)
    .flatMap((cell) => (cell.win.change ? [{ ...cell, change: cell.win.change }] : []));
  const decimals = decimalsFor(cells.map((cell) => cell.change));
  const rate = (cell: DiffCell, when: 'old' | 'new'): string => percent(cell.win[when] ?? 0, decimals);
  const rows = (): IntervalRow[] =>
    cells.map((cell) => ({
      ...changeMark(cell.change, decimals, cell.win.moved),
      label: cellLabel(cell),
      cell: cell.new_cell,
      tip: { title: cellLabel(cell), Old: rate(cell, 'old'), New: rate(cell, 'new'), Change: changeText(cell.change) },
    }));
  const noise = cells.some((cell) => isUncertain(cell.change)) ? ' A hollow dot cannot be told from noise.' : '';
  const cut = all.length > MOST_ROWS ? ` These are the first ${MOST_ROWS} of ${count(all.length)} cells.` : '';
  return {
    id: 'shifts',
    title: 'How each win rate moved',
    caption: `The new win rate of side a less the old, largest first.${noise}${cut}`,
    table: () =>
      tableOf(cells, [
        { heading: 'Fight', text: cellLabel },
        { heading: 'Old', numeric: true, text: (cell) => rate(cell, 'old') },
        { heading: 'New', numeric: true, text: (cell) => rate(cell, 'new') },
        { heading: 'Change', numeric: true, text: (cell) => changeText(cell.change, decimals) },
      ]),
    spec: intervalPlot(rows, CHANGE_AXIS),
  };
}

function causesChart(cell: DiffCell): Chart {
  const causes = (cell.causes ?? []).flatMap(({ path, change }) => (change ? [{ path, change }] : []));
  const decimals = decimalsFor(causes.map(({ change }) => change));
  const rows = (): IntervalRow[] =>
    causes.slice(0, MOST_ROWS).map(({ path, change }) => ({
      ...changeMark(change, decimals),
      label: pathLabel(path),
      tip: { title: path, Alone: changeText(change) },
    }));
  return {
    id: `causes-${cell.new_cell}`,
    title: `What moved ${cellLabel(cell)}`,
    caption: `Each edit, made alone to the old scenario. All of them together come to ${points(cell.win.change?.value ?? 0, decimals)} points.`,
    table: () =>
      tableOf(causes, [
        { heading: 'Edit', text: ({ path }) => path },
        { heading: 'Alone', numeric: true, text: ({ change }) => changeText(change, decimals) },
      ]),
    spec: intervalPlot(rows, CHANGE_AXIS),
  };
}

export function diffCharts({ cells }: DiffResult): Chart[] {
  const explained = cells.filter(({ causes = [] }) => causes.filter(({ change }) => change).length > 1);
  return cells.length === 0 ? [] : [shiftsChart(cells), ...explained.slice(0, MOST_EXPLAINED).map(causesChart)];
}
