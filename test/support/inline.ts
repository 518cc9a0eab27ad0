import { playJob } from '../../sim/pool/job.ts';
import type { Runner } from '../../sim/pool/runner.ts';
import type { LoadModule } from '../../sim/rulesets/load.ts';

/** Plays jobs in this thread, one at a time. A job that has begun cannot be stopped. */
export function inlineRunner(loadModule?: LoadModule): Runner {
  return {
    width: 1,
    async play(job, signal) {
      signal?.throwIfAborted();
      return playJob(job, loadModule);
    },
    async close() {},
  };
}
