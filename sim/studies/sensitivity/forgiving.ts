import type { Setup } from '../../duel/ruleset.ts';
import type { Failure, Job, JobResult, Runner, StudyOptions } from '../../pool/runner.ts';
import type { Tally } from '../../stats/tally.ts';

const NOT_PLAYED: Tally = { duels: 0, endings: [] };

/**
 * Options under which a cell that breaks the rules does not end the study, since a step may lead off the end of a
 * table. Its fault goes into `faults`: the one of its earliest duel, so that it is the same however the work is cut.
 */
export function forgiving(options: StudyOptions, faults: Map<Setup, Failure>): StudyOptions {
  const { runner, journal } = options;

  async function play(job: Job, signal?: AbortSignal): Promise<JobResult> {
    if (job.tasks.length === 0) return { tallies: [], milliseconds: [] };
    const result = await runner.play(job, signal);
    if (!('failure' in result) || result.failure.kind === 'internal') return result;
    const { task, duel = 0 } = result.failure;
    if (task === undefined) return result;
    const { setup } = job.tasks[task];
    if (!faults.has(setup) || duel < (faults.get(setup)?.duel ?? 0)) faults.set(setup, result.failure);
    const rest = await play({ ...job, tasks: job.tasks.toSpliced(task, 1) }, signal);
    if ('failure' in rest) return { failure: { ...rest.failure, task: undefined } };
    return {
      tallies: rest.tallies.toSpliced(task, 0, NOT_PLAYED),
      milliseconds: rest.milliseconds.toSpliced(task, 0, 1),
    };
  }

  const lenient: Runner = {
    get width() {
      return runner.width;
    },
    expect: (tasks) => runner.expect?.(tasks),
    play,
    close: () => runner.close(),
  };
  return {
    ...options,
    runner: lenient,
    // A study that resumes must meet the fault again.
    journal: journal && {
      open(work) {
        const { pieces, record } = journal.open(work);
        return { pieces, record: (piece) => piece.tally !== NOT_PLAYED && record(piece) };
      },
    },
  };
}
