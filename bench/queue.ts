import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { Redis } from 'ioredis';
import { loadScenario, queueRunner, resultJson, run, type Scenario } from 'tiltyard';
import { packageFile } from '../sim/files/package.ts';
import { freePort, kill, startRedis, untilSaid } from './redis.ts';

const SCENARIO = packageFile('scenarios/arg-initiative.yaml');
/** So many short jobs that the server's idle work and the run's start count for nothing. */
const BURST = { jobs: 2000, duels: 200 };

export interface JobCost {
  /** Processor time: the server's, and that of the study's own process, which hands out the jobs. */
  readonly serverMs: number;
  readonly studyMs: number;
  /** In and out of the server. */
  readonly bytes: number;
}

export interface QueueFigures {
  readonly localSeconds: number;
  readonly queueSeconds: number;
  /** How much longer the queue took: 0.05 is 5%. */
  readonly overhead: number;
  readonly job: JobCost;
}

/** Plays one run of about `seconds` on the local pool, and then on a queue whose one worker has this machine's cores. */
export async function measureQueue(seconds = 30): Promise<QueueFigures> {
  const scenario = await sizedFor(seconds);
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const server = await startRedis(port);
  const worker = spawn(process.execPath, [packageFile('dist/tiltyard.js'), 'worker', '--queue', url]);
  try {
    await untilSaid(worker.stderr, /Waiting for jobs/);
    // The worker's threads start cold, so these must too.
    const local = await timed(() => run(scenario, { threads: availableParallelism() }));
    const queued = await timed(async () => {
      const runner = await queueRunner(url);
      return run(scenario, { runner }).finally(() => runner.close());
    });
    if (resultJson(queued.value) !== resultJson(local.value)) throw new Error('The queue gave another result.');
    return {
      localSeconds: local.seconds,
      queueSeconds: queued.seconds,
      overhead: queued.seconds / local.seconds - 1,
      job: await costOfJob(scenario, url),
    };
  } finally {
    await Promise.all([worker, server].map(kill));
  }
}

/** Short runs are slower by the duel, so trials grow until one is long enough to tell the pace. */
async function sizedFor(seconds: number): Promise<Scenario> {
  for (let duels = 50_000; ; duels *= 2) {
    const trial = await timed(() => run(SCENARIO, { duels }));
    if (trial.seconds > seconds / 8) {
      return loadScenario(SCENARIO, { duels: Math.ceil((duels * seconds) / trial.seconds) });
    }
  }
}

async function costOfJob({ rulesetSource, cells, seed }: Scenario, url: string): Promise<JobCost> {
  const task = { kind: 'sample', setup: cells[1], twin: cells[0], seed, from: 0, to: BURST.duels } as const;
  const redis = new Redis(url);
  const runner = await queueRunner(url);
  let left = BURST.jobs;
  async function feed(): Promise<void> {
    while (left-- > 0) await runner.play({ ruleset: rulesetSource, tasks: [task] });
  }
  try {
    const before = await spentSoFar(redis);
    await Promise.all(Array.from({ length: runner.width }, feed));
    const after = await spentSoFar(redis);
    const each = (what: keyof JobCost): number => (after[what] - before[what]) / BURST.jobs;
    return { serverMs: each('serverMs'), studyMs: each('studyMs'), bytes: each('bytes') };
  } finally {
    redis.disconnect();
    await runner.close();
  }
}

async function spentSoFar(redis: Redis): Promise<JobCost> {
  const info = await redis.info();
  const read = (name: string): number => Number(new RegExp(`^${name}:(.*)`, 'm').exec(info)?.[1]);
  const { user, system } = process.cpuUsage();
  return {
    serverMs: 1000 * (read('used_cpu_user') + read('used_cpu_sys')),
    studyMs: (user + system) / 1000,
    bytes: read('total_net_input_bytes') + read('total_net_output_bytes'),
  };
}

async function timed<T>(work: () => Promise<T>): Promise<{ value: T; seconds: number }> {
  const start = performance.now();
  return { value: await work(), seconds: (performance.now() - start) / 1000 };
}
