import type { Ruleset } from '../duel/ruleset.ts';
import { sample } from '../play/sample.ts';
import { solve } from '../play/solve.ts';
import { loadRuleset } from '../rulesets/load.ts';
import type { RulesetSource } from '../rulesets/source.ts';
import type { Tally } from '../stats/tally.ts';
import { failureOf } from './failure.ts';
import type { Job, JobResult } from './runner.ts';

export type LoadModule = Parameters<typeof loadRuleset>[1];

/** The engine keeps its tables by ruleset, so a run's jobs must all get the same object. */
let latest: { readonly key: string; readonly ruleset: Ruleset } | undefined;

async function rulesetOf(source: RulesetSource, loadModule: LoadModule): Promise<Ruleset> {
  const key = JSON.stringify(source);
  if (latest?.key !== key) latest = { key, ruleset: await loadRuleset(source, loadModule) };
  return latest.ruleset;
}

/** Plays a job in this thread. It never rejects: a failure comes back as data. */
export async function playJob(job: Job, loadModule?: LoadModule): Promise<JobResult> {
  try {
    return playWith(await rulesetOf(job.ruleset, loadModule), job);
  } catch (thrown) {
    return { failure: failureOf(thrown) };
  }
}

function playWith(ruleset: Ruleset, { tasks }: Job): JobResult {
  const tallies: Tally[] = [];
  const milliseconds: number[] = [];
  try {
    for (const task of tasks) {
      const start = performance.now();
      tallies.push(task.kind === 'solve' ? solve(ruleset, task.setup) : sample(ruleset, task));
      milliseconds.push(performance.now() - start);
    }
    return { tallies, milliseconds };
  } catch (thrown) {
    return { failure: { ...failureOf(thrown), task: tallies.length } };
  }
}
