import { cellLabel } from '../../sim/studies/labels.ts';
import type { Study } from '../study.ts';
import type { Chart } from './chart.ts';
import type { ChartedRun } from './charted-run.ts';
import { checkCharts } from './check.ts';
import { diffCharts } from './diff.ts';
import { cellCharts, featuredCell, overviewCharts } from './run-charts.ts';
import { sensitivityCharts } from './sensitivity.ts';
import { tuneCharts } from './tune.ts';

export interface ChartOptions {
  /** The cell of a run, from 1, whose lengths and curves are drawn. By default it is the one with narrated duels. */
  readonly cell?: number;
}

/** Every chart that suits a result, the most telling first. Nothing is laid out until a `spec` is asked for. */
export function chartsOf(result: Study, { cell }: ChartOptions = {}): Chart[] {
  switch (result.study) {
    case 'run':
      return [...overviewCharts(result), ...namedCellCharts(result, featuredCell(result, cell))];
    case 'check':
      return checkCharts(result);
    case 'diff':
      return diffCharts(result);
    case 'tune':
      return tuneCharts(result);
    case 'sensitivity':
      return sensitivityCharts(result);
  }
}

/** Away from a page that names the cell, each caption has to. */
function namedCellCharts(run: ChartedRun, number: number): Chart[] {
  const cell = run.cells[number - 1];
  return cellCharts(run, number).map((chart) => ({ ...chart, caption: `${cellLabel(cell)}. ${chart.caption}` }));
}
