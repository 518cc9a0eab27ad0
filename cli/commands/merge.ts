import { join, parse } from 'node:path';
import type { Command } from 'commander';
import { checkWritable } from '../../sim/files/outputs.ts';
import { readResult } from '../../sim/files/read-result.ts';
import { FROM_DISK } from '../../sim/files/read-scenario.ts';
import { merge } from '../../sim/studies/shards/merge.ts';
import { publish } from '../publish.ts';

export default function mergeCommand(command: Command): void {
  command
    .description('join the shards of a run into its result and report')
    .argument('<shard...>', "each shard's result.json, or its folder, in any order")
    .option('--json', 'print the result alone, as JSON')
    .option('--out <folder>', 'where to write (default: out/NAME)')
    .action(async (paths: string[], flags: { json?: boolean; out?: string }) => {
      const result = await merge(paths.map(readResult), FROM_DISK);
      const out = flags.out ?? join('out', parse(result.scenario.file).name);
      checkWritable(out);
      await publish(result, out, flags);
    });
}
