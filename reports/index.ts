export type { Chart, Look } from './charts/chart.ts';
export { type ChartOptions, chartsOf } from './charts/charts-of.ts';
export { displayable } from './display.ts';
export { chartPng, chartSvg } from './export/pictures.ts';
export { reportHtml } from './page/report-html.ts';
export type { Study } from './study.ts';
export { markdownSummary, terminalSummary } from './summary.ts';
export { cellsCsv } from './text/csv.ts';
export { narrationText } from './text/narration.ts';
