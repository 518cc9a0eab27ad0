import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { until } from '../support/until.ts';

export const PROGRAM = ['valkey-server', 'redis-server'].find((name) => spawnSync(name, ['--version']).status === 0);

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A real server on loopback for one test. It saves nothing, so a restart loses every job. */
export async function startServer(password = '') {
  if (PROGRAM === undefined) throw new Error('Neither valkey-server nor redis-server is on the PATH.');
  const port = await freePort();
  let child: ChildProcess;

  async function start() {
    child = spawn(PROGRAM, ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--requirepass', password]);
    let log = '';
    child.stdout.on('data', (text) => (log += text));
    await until(() => /ready to accept connections/i.test(log));
  }

  async function stop() {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }

  await start();
  const url = `redis://${password && `:${password}@`}127.0.0.1:${port}`;
  const redis = new Redis(url, { maxRetriesPerRequest: null }).on('error', () => {});
  onTestFinished(async () => {
    redis.disconnect();
    await stop();
  });
  return { url, port, redis, start, stop };
}
