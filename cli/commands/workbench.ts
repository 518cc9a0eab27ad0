import type { Command } from 'commander';

// See cli/flags.ts (addStudyFlags), cli/study.ts (withStudy, withRunner, openScenario), cli/output.ts and cli/exit.ts.
export default function workbenchCommand(command: Command): void {
  command.description('not built yet').action(() => {
    throw new Error('tiltyard workbench is not built yet.');
  });
}
