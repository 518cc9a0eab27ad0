import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../sim/errors.ts';
import { readScenarioOrRun } from '../../sim/files/read-study.ts';
import { settingsOf } from '../../sim/scenario/changes.ts';
import type { Scenario } from '../../sim/scenario/scenario.ts';
import { diff } from '../../sim/studies/diff/diff.ts';
import type { Result } from '../../sim/studies/result.ts';
import { EXIT } from '../exit.ts';
import { addStudyFlags, type StudyFlags } from '../flags.ts';
import { publish } from '../publish.ts';
import { withResume } from '../study.ts';

export default function diffCommand(command: Command): void {
  addStudyFlags(command, 'out/diff')
    .description('say what really changed between two scenarios or two results')
    .argument('<old>', 'a scenario, or a result.json')
    .argument('<new>', 'a scenario, or a result.json')
    .addHelpText(
      'after',
      '\nExits 1 if a cell moved, came or went, and 0 if not. Flags apply to both scenarios.\nWrites result.json, summary.md and report.html into out/diff, or --out.',
    )
    .action(async (oldPath: string, newPath: string, flags: StudyFlags) => {
      const out = flags.out ?? join('out', 'diff');
      const [old, next] = [await open(oldPath, out, flags), await open(newPath, out, flags)];
      const scenarios = [old, next].flatMap(({ study }) => ('format' in study ? [] : [study]));
      if (scenarios.length === 0 && (flags.exact || Object.keys(settingsOf(flags)).length > 0)) {
        throw new InputError(
          'Stored results are compared as they are. To play them with other flags, give their scenarios.',
        );
      }
      await withResume(out, scenarios, flags, async (options) => {
        const found = await diff(old.study, next.study, options);
        const result = { ...found, old: { ...found.old, file: old.file }, new: { ...found.new, file: next.file } };
        await publish(result, out, flags);
        process.exitCode = result.changed ? EXIT.failed : EXIT.done;
      });
    });
}

async function open(path: string, out: string, flags: StudyFlags): Promise<{ file: string; study: Scenario | Result }> {
  const study = await readScenarioOrRun(path, settingsOf(flags));
  if ('format' in study && [resolve(out), resolve(out, 'result.json')].includes(resolve(path))) {
    throw new InputError([{ file: path, message: 'The diff would replace this result. Choose another --out.' }]);
  }
  return { file: path, study };
}
