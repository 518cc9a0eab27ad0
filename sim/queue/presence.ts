import type { Redis } from 'ioredis';
import { PREFIX } from './protocol.ts';

/** What a worker says of itself. */
export interface Presence {
  readonly id: string;
  readonly build: string;
  readonly threads: number;
  readonly queues: readonly string[];
}

const KEY = `${PREFIX}:workers`;
export const ANNOUNCE_EVERY_MS = 1000;
const GONE_AFTER_SECONDS = 5;

export async function announce(redis: Redis, presence: Presence): Promise<void> {
  const now = await secondsOn(redis);
  await redis
    .multi()
    .zadd(KEY, now, JSON.stringify(presence))
    .zremrangebyscore(KEY, 0, now - GONE_AFTER_SECONDS)
    .expire(KEY, GONE_AFTER_SECONDS)
    .exec();
}

export async function withdraw(redis: Redis, presence: Presence): Promise<void> {
  await redis.zrem(KEY, JSON.stringify(presence));
}

export async function workersOn(redis: Redis): Promise<Presence[]> {
  const present = await redis.zrangebyscore(KEY, (await secondsOn(redis)) - GONE_AFTER_SECONDS, '+inf');
  return present.map((text) => JSON.parse(text));
}

/** By the server's clock, since the machines' own may differ. */
async function secondsOn(redis: Redis): Promise<number> {
  return Number((await redis.time())[0]);
}
