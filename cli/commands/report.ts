import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { reportFiles } from '../../reports/export/report-files.ts';
import { terminalSummary } from '../../reports/summary.ts';
import { InputError } from '../../sim/errors.ts';
import { causeOf, checkWritable, writeOutputs } from '../../sim/files/outputs.ts';
import { LIMITS } from '../../sim/limits.ts';
import { parseResult } from '../../sim/studies/stored/parse-result.ts';
import { wholeNumber } from '../flags.ts';
import { print } from '../output.ts';

interface ReportFlags {
  readonly out?: string;
  readonly cell?: number;
  readonly width?: number;
  readonly dark?: boolean;
}

export default function reportCommand(command: Command): void {
  command
    .description('draw a stored result again, and export its charts and a Markdown summary')
    .argument('<result>', 'a result.json')
    .option('--out <folder>', "where to write (default: the result's folder)")
    .option('--cell <number>', 'the cell whose lengths and curves are exported', wholeNumber(1, LIMITS.cells))
    .option('--width <pixels>', 'how wide the exported charts are', wholeNumber(320, 2400))
    .option('--dark', 'export the charts on a dark background')
    .action(report);
}

async function report(file: string, { out = dirname(file), cell, width, dark }: ReportFlags): Promise<void> {
  const result = parseResult(file, read(file));
  if (result.study === 'shard') {
    throw new InputError([{ file, message: 'This is one shard of a run. Join the shards with tiltyard merge first.' }]);
  }
  checkWritable(out);
  await writeOutputs(out, await reportFiles(result, { cell, width, scheme: dark ? 'dark' : 'light' }));
  print(
    `${terminalSummary(result)}\n`.concat(
      `\nReport:  ${join(out, 'report.html')}`,
      `\nSummary: ${join(out, 'summary.md')}`,
      `\nCharts:  ${join(out, 'charts')}`,
    ),
  );
}

function read(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (thrown) {
    throw new InputError([{ file, message: `Cannot read this file: ${causeOf(thrown)}.` }]);
  }
}
