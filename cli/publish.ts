import { join } from 'node:path';
import { reportHtml } from '../reports/page/report-html.ts';
import type { Study } from '../reports/study.ts';
import { markdownSummary, terminalSummary } from '../reports/summary.ts';
import { cellsCsv } from '../reports/text/csv.ts';
import { type Outputs, writeOutputs } from '../sim/files/outputs.ts';
import { resultLines } from '../sim/studies/stored/result-json.ts';
import { print } from './output.ts';

/** Writes a study's files into `out`, with any `extras`, and prints its summary or its JSON. */
export async function publish(result: Study, out: string, { json = false }, extras: Outputs = {}): Promise<void> {
  const lines = resultLines(result);
  await writeOutputs(out, {
    'result.json': bytesOf(lines),
    'report.html': reportHtml(result),
    ...(result.study === 'run' ? { 'cells.csv': cellsCsv(result) } : { 'summary.md': markdownSummary(result) }),
    ...extras,
  });
  for (const text of json ? lines : [`${terminalSummary(result)}\n\nReport: ${join(out, 'report.html')}`]) print(text);
}

export function bytesOf(lines: readonly string[]): Uint8Array {
  return Buffer.concat(lines.map((line) => Buffer.from(line)));
}
