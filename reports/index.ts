export { reportHtml } from './page/report-html.ts';
export { cellsCsv } from './text/csv.ts';
export { narrationText } from './text/narration.ts';
export { terminalSummary } from './text/summary.ts';
