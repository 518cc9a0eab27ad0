import { BUILD } from '../files/build.ts';
import type { PackedJob } from '../pool/packed.ts';
import type { JobResult } from '../pool/runner.ts';
import type { RulesetSource } from '../rulesets/source.ts';

/** Every key on the server starts with this. */
export const PREFIX = 'tiltyard';

/** What a BullMQ job holds. */
export interface Request {
  readonly replyTo: string;
  readonly job: PackedJob;
}

/** Answers go to a list of the run's own, so that no run reads another's, and a dead run's list expires. */
export interface Reply {
  readonly id: string;
  readonly result: JobResult;
}

export const REPLY_SECONDS = 300;

/** Each build, and each TypeScript ruleset, has its own queue: a worker never sees a job that it cannot play. */
export function queueFor(ruleset?: RulesetSource): string {
  return ruleset?.kind === 'module' ? `${BUILD}-${ruleset.digest}` : BUILD;
}

export function replyListOf(run: string): string {
  return `${PREFIX}:replies:${run}`;
}

/** One job to play and one at hand, so that no thread waits for the network. */
export const JOBS_A_THREAD = 2;
