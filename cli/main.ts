import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { EXIT, fail, handleProcessEvents } from './exit.ts';
import { warn } from './output.ts';

/** Each file's default export describes its command. Only the one that is asked for is loaded. */
const COMMANDS: Record<string, () => Promise<{ default: (command: Command) => void }>> = {
  init: () => import('./commands/init.ts'),
  run: () => import('./commands/run.ts'),
  check: () => import('./commands/check.ts'),
  diff: () => import('./commands/diff.ts'),
  tune: () => import('./commands/tune.ts'),
  sensitivity: () => import('./commands/sensitivity.ts'),
  replay: () => import('./commands/replay.ts'),
  report: () => import('./commands/report.ts'),
  rules: () => import('./commands/rules.ts'),
  workbench: () => import('./commands/workbench.ts'),
  merge: () => import('./commands/merge.ts'),
  worker: () => import('./commands/worker.ts'),
};

const GUIDE = `
To begin:
  tiltyard init             write duel.yaml, a commented scenario
  tiltyard run duel.yaml    play it, and write out/duel/report.html`;

async function main(): Promise<void> {
  const program = new Command('tiltyard')
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText('after', GUIDE)
    .configureOutput({ writeErr: warn })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.done : EXIT.badInput));

  const asked = process.argv[2];
  for (const name of Object.hasOwn(COMMANDS, asked) ? [asked] : Object.keys(COMMANDS)) {
    (await COMMANDS[name]()).default(program.command(name));
  }
  await program.parseAsync();
}

handleProcessEvents();
main().catch(fail);
