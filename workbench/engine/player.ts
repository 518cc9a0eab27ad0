import { playJob } from '../../sim/pool/job.ts';
import type { Job } from '../../sim/pool/runner.ts';
import type { ModuleCode } from '../files/sources.ts';
import { moduleOptions } from './module.ts';

export interface Errand {
  readonly job: Job;
  readonly module?: ModuleCode;
}

/** What each of the pool's workers runs. */
export async function play({ data: { job, module } }: MessageEvent<Errand>): Promise<void> {
  self.postMessage(await playJob(job, moduleOptions(module).loadModule));
}
