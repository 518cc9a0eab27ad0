import { join } from 'node:path';
import type { Command } from 'commander';
import { junitXml } from '../../reports/check/junit.ts';
import { InputError, type Problem } from '../../sim/errors.ts';
import type { Scenario } from '../../sim/scenario/scenario.ts';
import { check } from '../../sim/studies/check/check.ts';
import { EXIT } from '../exit.ts';
import { addStudyFlags, type StudyFlags } from '../flags.ts';
import { publish } from '../publish.ts';
import { openScenario, withResume } from '../study.ts';

const EXIT_OF = { pass: EXIT.done, fail: EXIT.failed, open: EXIT.tooClose } as const;

export default function checkCommand(command: Command): void {
  addStudyFlags(command, 'out/check')
    .description("judge each scenario's expectations, for CI")
    .argument('<scenario...>', 'scenario files, each with an "expect"')
    .addHelpText(
      'after',
      `
Exits 0 if all pass, 1 if any fails, and 3 if any is too close to call. --duels caps each cell (default: 10,000,000).
Writes result.json, junit.xml, summary.md and report.html into out/check, or --out.`,
    )
    .action(async (files: string[], flags: StudyFlags) => {
      if (flags.precision !== undefined) {
        throw new InputError(
          'check plays each cell until its verdict is clear. In place of --precision, cap it with --duels.',
        );
      }
      const scenarios = await openAll(files, flags);
      const out = flags.out ?? join('out', 'check');
      await withResume(out, scenarios, flags, async (options) => {
        const result = await check(scenarios, options);
        await publish(result, out, flags, { 'junit.xml': junitXml(result) });
        process.exitCode = EXIT_OF[result.verdict];
      });
    });
}

/** The mistakes in all the files are told at once. */
async function openAll(files: readonly string[], flags: StudyFlags): Promise<Scenario[]> {
  const scenarios: Scenario[] = [];
  const problems: Problem[] = [];
  for (const file of new Set(files)) {
    try {
      scenarios.push(await openScenario(file, flags));
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      problems.push(...thrown.problems);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return scenarios;
}
