import { interruptibly } from '../../files/interruptible.ts';
import { loadRuleset } from '../../rulesets/load.ts';
import { playLoaded } from '../job.ts';
import type { Job, JobResult, Task } from '../runner.ts';

const TRIAL_DUELS = 50;
/** A trial runs before the JIT has compiled the rules, and so makes a job look some ten times longer than it is. */
const MOST_ESTIMATED_MS = 1500;

/** Plays a job in this thread, if a trial shows that it would be done about as soon as a new thread could begin. */
export async function playIfQuick(job: Job): Promise<JobResult | undefined> {
  const ruleset = await loadRuleset(job.ruleset);
  const isQuick = (task: Task): boolean => {
    if (task.kind === 'solve') return false;
    const trial: Task = { kind: 'sample', setup: task.setup, seed: task.seed, from: 0, to: TRIAL_DUELS };
    // The first pass builds tables, which the job needs anyway.
    const tried = playLoaded(ruleset, { ...job, tasks: [trial, trial] });
    if ('failure' in tried) return true;
    return (tried.milliseconds[1] / TRIAL_DUELS) * (task.to - task.from) < MOST_ESTIMATED_MS / job.tasks.length;
  };
  return interruptibly(() => (job.tasks.every(isQuick) ? playLoaded(ruleset, job) : undefined));
}
