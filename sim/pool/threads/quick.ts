import type { Ruleset } from '../../duel/ruleset.ts';
import { interruptibly } from '../../files/interruptible.ts';
import { loadRuleset } from '../../rulesets/load.ts';
import { playLoaded } from '../job.ts';
import type { Job, JobResult, Task } from '../runner.ts';

const TRIAL_DUELS = 50;
/** Tables and the JIT slow the first trials, so one that misses by less than `nearMiss` times is made again. */
const TRIALS = { most: 6, nearMiss: 10 };
/** Even the best trial makes a job look some three times longer than it is. */
const MOST_ESTIMATED_MS = 900;
/** A fight with more is left to a thread, after a fifth of a second or so. */
const MOST_BRANCHES = 400_000;

/** Plays a job in this thread, if a trial shows that it would be done about as soon as a new thread could begin. */
export async function playIfQuick(job: Job): Promise<JobResult | undefined> {
  const ruleset = await loadRuleset(job.ruleset);
  return interruptibly(() => {
    if (job.tasks.every(({ kind }) => kind === 'solve')) return solveIfSmall(ruleset, job);
    return job.tasks.every((task) => isQuick(ruleset, job, task)) ? playLoaded(ruleset, job) : undefined;
  });
}

function solveIfSmall(ruleset: Ruleset, job: Job): JobResult | undefined {
  const tasks = job.tasks.map((task) => ({ ...task, mostBranches: MOST_BRANCHES }));
  const result = playLoaded(ruleset, { ...job, tasks });
  return 'failure' in result ? undefined : result;
}

function isQuick(ruleset: Ruleset, job: Job, task: Task): boolean {
  if (task.kind === 'solve') return false;
  const trial: Task = { kind: 'sample', setup: task.setup, seed: task.seed, from: 0, to: TRIAL_DUELS };
  const allowedMs = ((MOST_ESTIMATED_MS / job.tasks.length) * TRIAL_DUELS) / (task.to - task.from);
  for (let tried = 0; tried < TRIALS.most; tried++) {
    const ms = msOf(() => playLoaded(ruleset, { ...job, tasks: [trial] }));
    if (ms < allowedMs) return true;
    if (tried > 0 && ms > allowedMs * TRIALS.nearMiss) break;
  }
  return false;
}

/** The clock counts waiting for a busy machine, and processor time counts the JIT's own threads, so take the lesser. */
function msOf(work: () => unknown): number {
  const [start, used] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(used);
  return Math.min(performance.now() - start, (user + system) / 1000);
}
