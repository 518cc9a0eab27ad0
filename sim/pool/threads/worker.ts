import { setFlagsFromString } from 'node:v8';
import type { Bundle } from '../../files/module/bundle.ts';
import { playJob } from '../job.ts';
import type { Job, JobResult } from '../runner.ts';
import type { Pulse } from './pulse.ts';

// A kernel marks its rare branches, which makes it up to a fifth quicker. Later engines heed the marks unasked.
if (Number.parseFloat(process.versions.v8) < 13.7) setFlagsFromString('--experimental-wasm-branch-hinting');

export interface Errand {
  readonly job: Job;
  /** With a TypeScript ruleset. */
  readonly module?: { readonly bundle: Bundle; readonly pulse: Pulse };
}

/** What each of the pool's threads runs. */
export default async function play({ job, module }: Errand): Promise<JobResult> {
  if (module === undefined) return playJob(job);
  const { playModuleJob } = await import('./module-job.ts');
  return playModuleJob(job, module.bundle, module.pulse);
}
