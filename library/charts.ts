import type { Chart } from '../reports/charts/chart.ts';
import { type ChartOptions, chartsOf as plainChartsOf } from '../reports/charts/charts-of.ts';
import { displayable } from '../reports/display.ts';
import type { Study } from '../reports/study.ts';

/** The Vega-Lite charts that suit a result. In a notebook they draw themselves. */
export function chartsOf(result: Study, options?: ChartOptions): Chart[] {
  return displayable(plainChartsOf(result, options));
}
