import { join } from 'node:path';
import { FileJournal } from '../sim/files/journal.ts';
import { causeOf, checkWritable } from '../sim/files/outputs.ts';
import { readScenario } from '../sim/files/read-scenario.ts';
import type { Progress, Runner, StudyOptions } from '../sim/pool/runner.ts';
import { threadRunner } from '../sim/pool/threads/pool.ts';
import { type Changes, settingsOf } from '../sim/scenario/changes.ts';
import type { Scenario } from '../sim/scenario/scenario.ts';
import { Interrupted } from './exit.ts';
import type { StudyFlags } from './flags.ts';
import { warn } from './output.ts';
import { hideProgress, showProgress } from './progress.ts';

export interface Study {
  readonly scenario: Scenario;
  readonly options: StudyOptions;
  /** The folder for `writeOutputs`, known to be writable. */
  readonly out: string;
}

/** Reads a scenario, with the flags laid over it. */
export function openScenario(file: string, flags: Changes): Promise<Scenario> {
  return readScenario(file, settingsOf(flags));
}

/** For a command that studies one scenario and writes files. If `work` is killed, the next run resumes it. */
export async function withStudy<T>(
  command: string,
  file: string,
  flags: StudyFlags,
  work: (study: Study) => Promise<T>,
): Promise<T> {
  const scenario = await openScenario(file, flags);
  // Another study of the same scenario must not replace a run's result.
  const out = flags.out ?? join('out', scenario.name, command === 'run' ? '' : command);
  return withResume(out, [scenario], flags, (options) => work({ scenario, options, out }));
}

/** As `withRunner`, for work that ends by writing to `out`: it checks that folder first, and keeps a journal there. */
export async function withResume<T>(
  out: string,
  scenarios: readonly Scenario[],
  flags: StudyFlags,
  work: (options: StudyOptions) => Promise<T>,
): Promise<T> {
  checkWritable(out);
  const sources = scenarios.map(({ source, rulesetSource }) => [source, rulesetSource]);
  const journal = new FileJournal(out, [process.argv[2], flags.exact, flags.shard, sources], (thrown) =>
    warn(`Cannot save progress in ${out}: ${causeOf(thrown)}. The run goes on.`),
  );
  if (journal.resumes) warn('Resuming where the last run stopped.');
  try {
    const answer = await withRunner(flags, (options) => work({ ...options, journal }));
    journal.remove();
    return answer;
  } catch (thrown) {
    if (journal.keep() && thrown instanceof Interrupted) throw new Interrupted('The same command goes on from here.');
    throw thrown;
  }
}

/** Gives `work` the runner that the flags ask for, with a progress bar and Ctrl-C, and closes it afterward. */
export async function withRunner<T>(flags: StudyFlags, work: (options: StudyOptions) => Promise<T>): Promise<T> {
  const runner = await runnerFor(flags);
  const stop = new AbortController();
  const interrupt = (): void => stop.abort(new Interrupted());
  let isListening = false;
  // A listener waits for this thread, which is free only while duels are played. At other times Ctrl-C just kills.
  const listen = (wanted: boolean): void => {
    if (wanted !== isListening) process[wanted ? 'on' : 'off']('SIGINT', interrupt);
    isListening = wanted;
  };
  const onProgress = (progress: Progress): void => {
    listen(progress.done < progress.total);
    showProgress(progress);
  };
  try {
    return await work({ runner, exact: flags.exact, signal: stop.signal, onProgress });
  } catch (thrown) {
    throw stop.signal.reason ?? thrown;
  } finally {
    hideProgress();
    await runner.close();
    listen(false);
  }
}

async function runnerFor({ queue, queueWait, threads }: StudyFlags): Promise<Runner> {
  if (queue === undefined) return threadRunner({ threads });
  const { queueRunner } = await import('../sim/queue/runner.ts');
  return queueRunner(queue, { waitSeconds: queueWait, onWarning: warn });
}
