import { join } from 'node:path';
import { reportHtml } from '../reports/page/report-html.ts';
import type { Study } from '../reports/study.ts';
import { markdownSummary, terminalSummary } from '../reports/summary.ts';
import { cellsCsv } from '../reports/text/csv.ts';
import { type Outputs, writeOutputs } from '../sim/files/outputs.ts';
import { resultJson } from '../sim/studies/stored/result-json.ts';
import { print } from './output.ts';

/** Writes a study's files into `out`, with any `extras`, and prints its summary or its JSON. */
export async function publish(result: Study, out: string, { json = false }, extras: Outputs = {}): Promise<void> {
  const text = resultJson(result);
  await writeOutputs(out, {
    'result.json': text,
    'report.html': reportHtml(result),
    ...(result.study === 'run' ? { 'cells.csv': cellsCsv(result) } : { 'summary.md': markdownSummary(result) }),
    ...extras,
  });
  print(json ? text : `${terminalSummary(result)}\n\nReport: ${join(out, 'report.html')}`);
}
