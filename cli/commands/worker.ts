import { resolve } from 'node:path';
import type { Command } from 'commander';
import { bundleRuleset } from '../../sim/files/module.ts';
import { startWorker } from '../../sim/queue/worker.ts';
import { EXIT } from '../exit.ts';
import { threadsFlag } from '../flags.ts';
import { warn } from '../output.ts';

interface Flags {
  readonly queue: string;
  readonly threads?: number;
  readonly ruleset?: readonly string[];
}

/** How long a worker that is told to stop has to hand in the jobs that it holds. Any left are played elsewhere. */
const STOPS = [
  { signal: 'SIGINT', graceMs: 700, code: EXIT.interrupted },
  { signal: 'SIGTERM', graceMs: 5000, code: EXIT.done },
] as const;

export default function workerCommand(command: Command): void {
  command
    .description('play jobs from a queue, for runs started with --queue')
    .requiredOption('--queue <url>', 'the Valkey or Redis server, such as redis://localhost:6379')
    .option('--ruleset <file...>', 'TypeScript rulesets that this worker may play')
    .addOption(threadsFlag())
    .addHelpText('after', '\nThe password may be in the URL, or in TILTYARD_QUEUE_PASSWORD.')
    .action(async ({ queue, threads, ruleset = [] }: Flags) => {
      const modules = await Promise.all(ruleset.map((file) => bundleRuleset(resolve(file), file)));
      const stop = await startWorker(queue, { threads, modules, log: warn });
      for (const { signal, graceMs, code } of STOPS) {
        process.once(signal, () => {
          setTimeout(() => process.exit(code), graceMs);
          void stop().finally(() => process.exit(code));
        });
      }
    });
}
