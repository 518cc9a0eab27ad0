import type { Bundle } from '../../files/module/bundle.ts';
import { playJob } from '../job.ts';
import type { Job, JobResult } from '../runner.ts';
import type { Pulse } from './pulse.ts';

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
