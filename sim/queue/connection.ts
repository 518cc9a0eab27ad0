import type { Redis } from 'ioredis';
import { InputError, messageOf } from '../errors.ts';
import { codeOf } from '../files/interruptible.ts';

const RETRY_MS = 250;
const CONNECT_MS = 5000;

export interface Server {
  /** Host and port. The URL may hold a password, so only this is ever shown. */
  readonly name: string;
  readonly bullmq: typeof import('bullmq');
  /** It reconnects for as long as it is open, and holds commands until then. */
  readonly redis: Redis;
}

/** Connects to Redis or Valkey, or says why it cannot. */
export async function connect(address: string): Promise<Server> {
  const url = URL.parse(address);
  if (
    !url?.hostname ||
    !['redis:', 'rediss:'].includes(url.protocol) ||
    !/^\/?\d*$/.test(url.pathname + url.search + url.hash)
  ) {
    throw new InputError(
      'Write the queue as redis://HOST:PORT or redis://:PASSWORD@HOST:PORT, with any sign in the password percent-encoded.',
    );
  }
  const [bullmq, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]).catch((thrown) => {
    if (codeOf(thrown) !== 'ERR_MODULE_NOT_FOUND') throw thrown;
    throw new Error('A queue needs two more packages. Install them beside Tiltyard: npm install bullmq ioredis');
  });
  const name = `${url.hostname}:${url.port || 6379}`;
  const redis = new Redis(url.href, {
    password: process.env.TILTYARD_QUEUE_PASSWORD,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
  });
  try {
    await new Promise((resolve, reject) => {
      // The listener stays, and so also quiets the errors of reconnecting.
      redis.on('error', reject).once('ready', resolve);
      setTimeout(() => reject(new Error('it does not answer')), CONNECT_MS).unref();
    });
  } catch (thrown) {
    redis.disconnect();
    throw new Error(`Cannot use the queue at ${name}: ${causeOf(thrown)}.`);
  }
  return { name, bullmq, redis };
}

function causeOf(thrown: unknown): string {
  if (codeOf(thrown) === 'ECONNREFUSED')
    return 'no server is listening there. Start Valkey or Redis, or leave out --queue';
  // A server's own words may quote the command that it refused, password and all.
  return /^(NOAUTH|WRONGPASS)|\bAUTH\b/i.test(messageOf(thrown))
    ? 'the password is missing or wrong'
    : messageOf(thrown);
}
