import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { messageOf } from '../errors.ts';
import { packJob } from '../pool/packed.ts';
import type { Job, JobResult, Runner } from '../pool/runner.ts';
import { absenceOf } from './absence.ts';
import { connect, type Server } from './connection.ts';
import { type Presence, workersOn } from './presence.ts';
import { JOBS_A_THREAD, PREFIX, queueFor, type Reply, type Request, replyListOf } from './protocol.ts';

const LOOK_EVERY_MS = 500;
/** Longer than nearly any job, so that the server is seldom asked after one. */
const OVERDUE_MS = 2000;
const MOST_UNANSWERED_LOOKS = 10;
const MOST_SENDINGS = 8;
const CLEAN_UP_MS = 400;

export interface QueueOptions {
  /** How long to go on with no server or no worker before giving up. The default is 60. */
  readonly waitSeconds?: number;
  /** Told when the run is kept waiting, and why. */
  readonly onWarning?: (message: string) => void;
}

interface Pending {
  readonly job: Job;
  readonly resolve: (result: JobResult) => void;
  readonly reject: (reason: unknown) => void;
  sentAt: number;
  sendings: number;
}

/** Plays jobs on the machines that run `tiltyard worker`. Close it when done. */
export async function queueRunner(address: string, options: QueueOptions = {}): Promise<Runner> {
  const server = await connect(address);
  return new QueueRunner(server, await workersOn(server.redis), options);
}

class QueueRunner implements Runner {
  private readonly server: Server;
  private readonly options: QueueOptions;
  private readonly run = randomUUID();
  /** A job is answered once and then forgotten, so none counts twice however often it is played. */
  private readonly pending = new Map<string, Pending>();
  private readonly abandoned = new Map<string, Job>();
  private readonly queues = new Map<string, Queue<Request>>();
  private readonly listener: Redis;
  private readonly looking = setInterval(() => this.look(), LOOK_EVERY_MS);
  private workers: readonly Presence[];
  private queueInUse = queueFor();
  private jobs = 0;
  private isAsking = false;
  private unansweredLooks = 0;
  private trouble: { readonly since: number; said?: string } | undefined;

  constructor(server: Server, workers: readonly Presence[], options: QueueOptions) {
    this.server = server;
    this.workers = workers;
    this.options = options;
    this.listener = server.redis.duplicate().on('error', () => {});
    void this.listen();
  }

  get width(): number {
    return Math.max(1, this.threads * JOBS_A_THREAD);
  }

  private get threads(): number {
    const able = this.workers.filter(({ queues }) => queues.includes(this.queueInUse));
    return able.reduce((sum, { threads }) => sum + threads, 0);
  }

  async play(job: Job, signal?: AbortSignal): Promise<JobResult> {
    signal?.throwIfAborted();
    const id = `${this.run}-${this.jobs++}`;
    this.queueInUse = queueFor(job.ruleset);
    try {
      return await new Promise((resolve, reject) => {
        const pending = { job, resolve, reject, sentAt: 0, sendings: 0 };
        this.pending.set(id, pending);
        signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
        this.send(id, pending);
      });
    } catch (thrown) {
      this.abandoned.set(id, job);
      throw thrown;
    } finally {
      this.pending.delete(id);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.looking);
    this.listener.disconnect();
    for (const { reject } of this.pending.values()) reject(new Error('The queue was closed.'));
    await sleep(0);
    const removals = [...this.abandoned].map(([id, job]) => this.queueOf(job).remove(id));
    const cleaned = Promise.allSettled([...removals, this.server.redis.del(replyListOf(this.run))]);
    await Promise.race([cleaned, sleep(CLEAN_UP_MS, undefined, { ref: false })]);
    this.server.redis.disconnect();
  }

  private queueOf({ ruleset }: Job): Queue<Request> {
    const name = queueFor(ruleset);
    const settings = { connection: this.server.redis, prefix: PREFIX, streams: { events: { maxLen: 100 } } };
    const queue = this.queues.get(name) ?? new this.server.bullmq.Queue<Request>(name, settings).on('error', () => {});
    this.queues.set(name, queue);
    return queue;
  }

  private send(id: string, pending: Pending): void {
    if (++pending.sendings > MOST_SENDINGS) {
      pending.reject(new Error(`The same job was lost ${MOST_SENDINGS} times. Look at the workers' logs.`));
      return;
    }
    pending.sentAt = performance.now();
    const request = { replyTo: replyListOf(this.run), job: packJob(pending.job) };
    this.queueOf(pending.job)
      .add('play', request, { jobId: id, removeOnComplete: true, removeOnFail: true })
      .catch((thrown) => this.options.onWarning?.(`The server did not take a job: ${messageOf(thrown)}`));
  }

  private async listen(): Promise<void> {
    while (this.listener.status !== 'end') {
      const popped = await this.listener
        .blpop(replyListOf(this.run), 1)
        .catch(() => sleep(LOOK_EVERY_MS, undefined, { ref: false }));
      if (!popped) continue;
      const { id, result }: Reply = JSON.parse(popped[1]);
      this.pending.get(id)?.resolve(result);
    }
  }

  private look(): void {
    this.unansweredLooks++;
    if (!this.isAsking) {
      this.isAsking = true;
      // A failure shows as a server that has not been heard from.
      this.ask()
        .catch(() => {})
        .finally(() => (this.isAsking = false));
    }
    const trouble = this.troubleNow();
    this.trouble = trouble === undefined ? undefined : (this.trouble ?? { since: performance.now() });
    if (trouble === undefined || this.trouble === undefined) return;
    const { waitSeconds = 60, onWarning } = this.options;
    if (performance.now() - this.trouble.since >= waitSeconds * 1000) {
      for (const { reject } of this.pending.values()) reject(new Error(`Gave up waiting. ${trouble}`));
    } else if (this.trouble.said !== trouble) {
      this.trouble.said = trouble;
      onWarning?.(`${trouble}\nWaiting up to ${waitSeconds} seconds.`);
    }
  }

  /** Counts the workers, and sends again any job that the server has lost, as it does when it restarts. */
  private async ask(): Promise<void> {
    this.workers = await workersOn(this.server.redis);
    this.unansweredLooks = 0;
    const overdue = [...this.pending].filter(([, { sentAt }]) => performance.now() - sentAt > OVERDUE_MS);
    await Promise.all(
      overdue.map(async ([id, pending]) => {
        const state = await this.queueOf(pending.job).getJobState(id);
        if (state === 'unknown' && this.pending.has(id)) this.send(id, pending);
        else pending.sentAt = performance.now();
      }),
    );
  }

  private troubleNow(): string | undefined {
    const [waiting] = this.pending.values();
    if (waiting === undefined) return undefined;
    const { name, redis } = this.server;
    if (redis.status !== 'ready' || this.unansweredLooks > MOST_UNANSWERED_LOOKS) return `Lost the server at ${name}.`;
    return this.threads > 0 ? undefined : absenceOf(this.workers, waiting.job.ruleset, name);
  }
}
