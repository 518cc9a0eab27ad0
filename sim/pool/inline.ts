import type { LoadModule } from '../rulesets/load.ts';
import { playJob } from './job.ts';
import type { Runner } from './runner.ts';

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
