import { join } from 'node:path';
import { checkWritable } from '../sim/files/outputs.ts';
import { readScenario } from '../sim/files/read-scenario.ts';
import { inlineRunner } from '../sim/pool/inline.ts';
import type { StudyOptions } from '../sim/pool/runner.ts';
import type { Scenario } from '../sim/scenario/scenario.ts';
import { type ScenarioFlags, type StudyFlags, settingsOf } from './flags.ts';
import { hideProgress, showProgress } from './progress.ts';

export interface Study {
  readonly scenario: Scenario;
  readonly options: StudyOptions;
  /** The folder for `writeOutputs`, known to be writable. */
  readonly out: string;
}

/** Reads a scenario, with the flags laid over it. */
export function openScenario(file: string, flags: ScenarioFlags): Promise<Scenario> {
  return readScenario(file, settingsOf(flags));
}

/** For a command that studies one scenario and writes files. If `work` is killed, the next run resumes it. */
export async function withStudy<T>(file: string, flags: StudyFlags, work: (study: Study) => Promise<T>): Promise<T> {
  const scenario = await openScenario(file, flags);
  const out = flags.out ?? join('out', scenario.name);
  checkWritable(out);
  return withRunner(flags, (options) => work({ scenario, options, out }));
}

/** Gives `work` the runner that the flags ask for, with a progress bar and Ctrl-C, and closes it afterward. */
export async function withRunner<T>(flags: StudyFlags, work: (options: StudyOptions) => Promise<T>): Promise<T> {
  const runner = inlineRunner();
  try {
    return await work({ runner, exact: flags.exact, onProgress: showProgress });
  } finally {
    hideProgress();
    await runner.close();
  }
}
