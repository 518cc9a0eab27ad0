import type { Ruleset } from '../duel/ruleset.ts';
import { sample } from '../play/sample.ts';
import { solve } from '../play/solve.ts';
import { type LoadModule, loadRuleset } from '../rulesets/load.ts';
import type { Tally } from '../stats/tally.ts';
import { failureOf } from './failure.ts';
import type { Job, JobResult, Task } from './runner.ts';

/** Plays a job in this thread. It never rejects: a failure comes back as data. */
export async function playJob(job: Job, loadModule?: LoadModule): Promise<JobResult> {
  try {
    return playLoaded(await loadRuleset(job.ruleset, loadModule), job);
  } catch (thrown) {
    return { failure: failureOf(thrown) };
  }
}

export function playLoaded(ruleset: Ruleset, job: Job): JobResult {
  const tallies: Tally[] = [];
  const milliseconds: number[] = [];
  try {
    for (const task of job.tasks) {
      const start = performance.now();
      tallies.push(playTask(ruleset, task));
      milliseconds.push(performance.now() - start);
    }
    return { tallies, milliseconds };
  } catch (thrown) {
    return { failure: { ...failureOf(thrown), task: tallies.length } };
  }
}

function playTask(ruleset: Ruleset, task: Task): Tally {
  return task.kind === 'solve' ? solve(ruleset, task.setup, task.mostBranches) : sample(ruleset, task);
}
