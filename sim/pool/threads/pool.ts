import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { messageOf } from '../../errors.ts';
import { packageFile } from '../../files/package.ts';
import type { JobResult, Runner, Task } from '../runner.ts';
import { playIfQuick } from './quick.ts';
import type { Errand } from './worker.ts';

/** Up to this much work, the calling thread may play it sooner than new threads could. */
const SMALL = { duels: 250_000, tasks: 32, ms: 150 };
const ATTEMPTS = 3;

export interface ThreadOptions {
  /** The default is one for each core. */
  readonly threads?: number;
}

/** Plays jobs on a piscina pool. Its threads start when first needed, and never keep an idle process alive. */
export function threadRunner({ threads = availableParallelism() }: ThreadOptions = {}): Runner {
  if (!Number.isInteger(threads) || threads < 1) throw new RangeError('"threads" must be a whole number from 1.');
  let pool: Promise<Piscina> | undefined;
  let isSmall = false;
  let msPlayedHere = 0;

  async function playOnThread(errand: Errand, signal?: AbortSignal): Promise<JobResult> {
    pool ??= startPool(threads);
    const started = pool;
    for (let attempt = 1; ; attempt++) {
      try {
        return await (await started).run(errand, { signal });
      } catch (thrown) {
        signal?.throwIfAborted();
        if (pool !== started) throw new Error('The pool was closed.');
        if (attempt < ATTEMPTS) continue;
        const message = `The same duels crashed ${ATTEMPTS} threads in a row: ${messageOf(thrown)}`;
        return { failure: { kind: 'internal', message } };
      }
    }
  }

  return {
    width: threads,
    expect(tasks) {
      isSmall = tasks.length <= SMALL.tasks && tasks.reduce((sum, task) => sum + duelsOf(task), 0) <= SMALL.duels;
    },
    async play(job, signal) {
      signal?.throwIfAborted();
      if (job.ruleset.kind === 'module') {
        const { playWatched } = await import('./watchdog.ts');
        return playWatched(job.ruleset, (module, stop) => playOnThread({ job, module }, stop), signal);
      }
      if (pool === undefined && isSmall && msPlayedHere < SMALL.ms) {
        const result = await playIfQuick(job);
        if (result && 'milliseconds' in result) for (const ms of result.milliseconds) msPlayedHere += ms;
        if (result) return result;
      }
      return playOnThread({ job }, signal);
    },
    async close() {
      const closing = pool;
      pool = undefined;
      await (await closing)?.destroy();
    },
  };
}

function duelsOf(task: Task): number {
  return task.kind === 'solve' ? SMALL.duels : task.to - task.from;
}

async function startPool(threads: number): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina({
    filename: packageFile('dist/worker.js'),
    // More start as jobs call for them, and then stay, with the tables that they have built.
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: Infinity,
    recordTiming: false,
    // Flags of the parent, such as --input-type, can stop a thread from starting.
    execArgv: [],
  });
  // A thread that dies with no job is replaced, and one with a job fails that job.
  return pool.on('error', () => {});
}
