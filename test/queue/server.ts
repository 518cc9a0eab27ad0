import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { freePort, kill, startRedis } from '../../bench/redis.ts';

/** A real server for one test, and a client with which to look into it. */
export async function startServer(password = '') {
  const port = await freePort();
  let child = await startRedis(port, password);
  const url = `redis://${password && `:${password}@`}127.0.0.1:${port}`;
  const redis = new Redis(url, { maxRetriesPerRequest: null }).on('error', () => {});
  onTestFinished(async () => {
    redis.disconnect();
    await kill(child);
  });

  async function start() {
    child = await startRedis(port, password);
  }
  return { url, port, redis, start, stop: () => kill(child) };
}
