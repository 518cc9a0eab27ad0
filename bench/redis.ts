import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { Readable } from 'node:stream';

export const PROGRAM = ['valkey-server', 'redis-server'].find((name) => spawnSync(name, ['--version']).status === 0);

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A real server on loopback. It saves nothing, so a restart loses every job. */
export async function startRedis(port: number, password = ''): Promise<ChildProcess> {
  if (PROGRAM === undefined) throw new Error('Neither valkey-server nor redis-server is on the PATH.');
  const child = spawn(PROGRAM, ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--requirepass', password]);
  await untilSaid(child.stdout, /ready to accept connections/i);
  return child;
}

export function untilSaid(stream: Readable, words: RegExp): Promise<void> {
  let log = '';
  return new Promise((resolve, reject) => {
    stream.on('end', () => reject(new Error(`It ended too soon:\n${log}`)));
    stream.on('data', (text) => {
      log += text;
      if (words.test(log)) resolve();
    });
  });
}

export async function kill(child: ChildProcess): Promise<void> {
  if (child.kill('SIGKILL')) await once(child, 'exit');
}
