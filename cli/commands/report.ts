import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { chartsOf } from '../../reports/charts/charts-of.ts';
import { reportFiles } from '../../reports/export/report-files.ts';
import { terminalSummary } from '../../reports/summary.ts';
import { InputError } from '../../sim/errors.ts';
import { checkWritable, writeOutputs } from '../../sim/files/outputs.ts';
import { readResult } from '../../sim/files/read-result.ts';
import { LIMITS } from '../../sim/limits.ts';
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
    .argument('<result>', 'a result.json, or its folder')
    .option('--out <folder>', "where to write (default: the result's folder)")
    .option('--cell <number>', 'the cell whose lengths and curves are exported', wholeNumber(1, LIMITS.cells))
    .option('--width <pixels>', 'how wide the exported charts are', wholeNumber(320, 2400))
    .option('--dark', 'export the charts on a dark background')
    .action(report);
}

async function report(path: string, { out: chosen, cell, width, dark }: ReportFlags): Promise<void> {
  const { file, result } = readResult(path);
  if (result.study === 'shard') {
    throw new InputError([{ file, message: 'This is one shard of a run. Join the shards with tiltyard merge first.' }]);
  }
  if (cell !== undefined && result.study !== 'run') {
    throw new InputError([
      { file, message: `--cell is for the result of a run, and this one is from ${result.study}.` },
    ]);
  }
  const out = chosen ?? dirname(file);
  checkWritable(out);
  await writeOutputs(out, await reportFiles(result, { cell, width, scheme: dark ? 'dark' : 'light' }));
  const written = [`Report:  ${join(out, 'report.html')}`, `Summary: ${join(out, 'summary.md')}`];
  if (chartsOf(result).length > 0) written.push(`Charts:  ${join(out, 'charts')}`);
  print([terminalSummary(result), '', ...written].join('\n'));
}
