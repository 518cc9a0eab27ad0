import { randomUUID } from 'node:crypto';
import { BUILD } from '../files/build.ts';
import { unpackJob } from '../pool/packed.ts';
import { type ThreadOptions, threadRunner } from '../pool/threads/pool.ts';
import type { ModuleSource } from '../rulesets/load.ts';
import { connect } from './connection.ts';
import { ANNOUNCE_EVERY_MS, announce, withdraw } from './presence.ts';
import { JOBS_A_THREAD, PREFIX, queueFor, REPLY_SECONDS, type Reply, type Request } from './protocol.ts';

/** A dead worker's jobs go back to the queue after about this long. To play one twice is harmless, so it is short. */
const LOCK_MS = 3000;

export interface WorkerOptions extends ThreadOptions {
  /** The TypeScript rulesets that this worker may play. */
  readonly modules: readonly ModuleSource[];
  readonly log: (message: string) => void;
}

/** Takes jobs from a queue and plays them on this machine's threads, until the function that it gives is called. */
export async function startWorker(
  address: string,
  { threads, modules, log }: WorkerOptions,
): Promise<() => Promise<void>> {
  const { name, bullmq, redis } = await connect(address);
  const runner = threadRunner({ threads });
  const queues = [...new Set([undefined, ...modules].map(queueFor))];
  const presence = { id: randomUUID(), build: BUILD, threads: runner.width, queues };

  async function answer(id: string, { replyTo, job }: Request): Promise<void> {
    const reply: Reply = { id, result: await runner.play(unpackJob(job)) };
    await redis.multi().rpush(replyTo, JSON.stringify(reply)).expire(replyTo, REPLY_SECONDS).exec();
  }

  const workers = queues.map((queue) =>
    new bullmq.Worker<Request>(queue, ({ id, data }) => answer(id as string, data), {
      connection: redis,
      prefix: PREFIX,
      concurrency: runner.width * JOBS_A_THREAD,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 3,
      runRetryDelay: 250,
      drainDelay: 1,
    })
      // These come of a lost connection or lock. The first is logged below, and the run sends again what is lost.
      .on('error', () => {})
      .on('failed', (_job, error) => log(`A job failed: ${error.message}`)),
  );
  await announce(redis, presence);
  const announcing = setInterval(() => {
    if (redis.status === 'ready') announce(redis, presence).catch(() => {});
  }, ANNOUNCE_EVERY_MS);

  let isConnected = true;
  redis.on('reconnecting', () => {
    if (isConnected) log(`Lost the server at ${name}. Trying again.`);
    isConnected = false;
  });
  redis.on('ready', () => {
    log(`Connected to ${name} again.`);
    isConnected = true;
  });
  log(
    `Waiting for jobs from ${name}, with ${runner.width} thread${runner.width === 1 ? '' : 's'} (Tiltyard ${BUILD}).`,
  );

  return async () => {
    clearInterval(announcing);
    await withdraw(redis, presence);
    await Promise.all(workers.map((worker) => worker.close()));
    await runner.close();
    redis.disconnect();
  };
}
