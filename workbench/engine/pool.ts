import { playJob } from '../../sim/pool/job.ts';
import type { JobResult, Runner } from '../../sim/pool/runner.ts';
import type { ModuleCode } from '../files/sources.ts';
import { moduleOptions } from './module.ts';
import type { Errand } from './player.ts';

/** A study's first small batches are played by the thread that asks, which is free while workers hold stale jobs. */
const SMALL = { duels: 10_000, ms: 60 };
/** Jobs are short, since one that an edit has made stale holds a core until it ends. */
const JOB_MS = 40;
/** A new worker is slow until its code is compiled again, so one with an unwanted job gets this long to finish it. */
const GRACE_MS = 700;

interface Waiting {
  readonly errand: Errand;
  readonly signal: AbortSignal | undefined;
  resolve(result: JobResult): void;
}

/** Web Workers, shared by every study on the page. */
export class WebPool {
  private readonly width: number;
  private readonly spawn: () => Worker;
  private readonly idle: Worker[];
  private readonly queue: Waiting[] = [];

  constructor(width: number, spawn: () => Worker) {
    this.width = width;
    this.spawn = spawn;
    this.idle = Array.from({ length: width }, spawn);
  }

  /** A runner for one study. */
  runner(module: ModuleCode | undefined): Runner {
    let msLeftHere = SMALL.ms;
    let isSmall = false;
    return {
      width: this.width,
      jobMs: JOB_MS,
      expect(tasks) {
        const duels = tasks.reduce((sum, task) => sum + (task.kind === 'solve' ? Infinity : task.to - task.from), 0);
        isSmall = duels <= SMALL.duels;
      },
      play: async (job, signal) => {
        signal?.throwIfAborted();
        if (!isSmall || msLeftHere <= 0) return this.play({ job, module }, signal);
        const result = await playJob(job, moduleOptions(module).loadModule);
        if ('milliseconds' in result) for (const ms of result.milliseconds) msLeftHere -= ms;
        return result;
      },
      async close() {},
    };
  }

  private play(errand: Errand, signal: AbortSignal | undefined): Promise<JobResult> {
    return new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      this.queue.push({ errand, signal, resolve });
      this.feed();
    });
  }

  private feed(): void {
    while (this.idle.length > 0 && this.queue.length > 0) {
      const waiting = this.queue.shift() as Waiting;
      // The worker that finished last has the tables of the cell that comes next.
      if (!waiting.signal?.aborted) this.start(this.idle.pop() as Worker, waiting);
    }
  }

  private start(worker: Worker, { errand, signal, resolve }: Waiting): void {
    let grace: ReturnType<typeof setTimeout> | undefined;
    const onAbort = (): void => {
      grace = setTimeout(replace, GRACE_MS);
    };
    const release = (free: Worker): void => {
      clearTimeout(grace);
      signal?.removeEventListener('abort', onAbort);
      this.idle.push(free);
      this.feed();
    };
    const replace = (): void => {
      worker.onmessage = null;
      worker.terminate();
      release(this.spawn());
    };
    signal?.addEventListener('abort', onAbort);
    worker.onmessage = ({ data }: MessageEvent<JobResult>) => {
      resolve(data);
      release(worker);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ failure: { kind: 'internal', message: `A worker crashed: ${event.message}` } });
      replace();
    };
    worker.postMessage(errand);
  }
}
