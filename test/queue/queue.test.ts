import { rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PROGRAM } from '../../bench/redis.ts';
import { announce } from '../../sim/queue/presence.ts';
import { project } from '../support/cli.ts';
import { brawlFile, GATED, GATED_SCENARIO, PATIENT } from '../support/gated.ts';
import { skipForWantOf } from '../support/missing.ts';
import { until } from '../support/until.ts';
import { startServer } from './server.ts';

const SWEEP = `
ruleset: ./coin.yaml
duels: 200000
fighters: ./roster.csv
matchups: [{ a: one, b: two }]
vary: { fighters.one.hp: [3, 4, 5] }
baseline: { fighters.one.hp: 4 }
expect: [{ measure: win, between: [5%, 95%] }]
tune: { target: 50%, tolerance: 40%, adjust: { fighters.two.hp: { from: 2, to: 6, step: 1 } } }
`;
const COIN = `
name: Coin
sheet: { hp: 4 }
tracks: [hp]
out_when: self.hp <= 0
actions:
  - name: hit
    do:
      - foe.hp -= d2 - 1
`;
const RULES_FILES = { 'study.yaml': SWEEP, 'coin.yaml': COIN, 'roster.csv': 'name,hp\none,4\ntwo,5\n' };
const GATED_FILES = { 'study.yaml': GATED_SCENARIO, 'game.ts': GATED };

/** Each worker has a folder of its own, so that none can lean on the run's disk. */
async function startWorker(url: string, files: Record<string, string> = {}) {
  const machine = project(files);
  const named = 'game.ts' in files ? ['--ruleset', 'game.ts'] : [];
  const worker = machine.start(['worker', '--queue', url, '--threads', '1', ...named], PATIENT);
  await until(() => worker.output.stderr.includes('Waiting for jobs'));
  return { ...machine, ...worker };
}

function startRun(url: string, files: Record<string, string>, ...flags: string[]) {
  const { start, tiltyard } = project(files);
  const run = start(['run', 'study.yaml', '--json', '--queue', url, ...flags]);
  async function expectLocalBytes() {
    const { code, stdout, stderr } = await run.ended;
    expect(code, stderr).toBe(0);
    expect(stdout).toBe((await tiltyard('run', 'study.yaml', '--json')).stdout);
  }
  return { ...run, expectLocalBytes };
}

describe('a run on a queue', () => {
  if (PROGRAM === undefined) return skipForWantOf('valkey-server or redis-server', 'the queue tests');

  it('gives the local bytes with two workers, shows no password, and leaves no job behind', async () => {
    const { url, redis } = await startServer('hunter2');
    const workers = await Promise.all([startWorker(url), startWorker(url)]);
    const run = startRun(url, RULES_FILES);
    await run.expectLocalBytes();
    expect(JSON.stringify([run, ...workers].map(({ output }) => output))).not.toContain('hunter2');

    for (const { child } of workers) child.kill('SIGTERM');
    for (const { ended } of workers) expect((await ended).code).toBe(0);
    expect((await redis.keys('*')).filter((key) => !/:(meta|id|events|marker|stalled-check)$/.test(key))).toEqual([]);
  });

  it('gives the local bytes for every other study, and when solving', async () => {
    const { url, redis } = await startServer();
    await startWorker(url);
    const { tiltyard } = project(RULES_FILES);
    for (const study of [['check'], ['tune'], ['sensitivity'], ['run', '--exact']]) {
      const words = [...study, 'study.yaml', '--duels', '5000', '--json'];
      await redis.config('RESETSTAT');
      const queued = await tiltyard(...words, '--queue', url);
      expect(queued).toMatchObject({ code: 0, stdout: (await tiltyard(...words)).stdout });
      expect(await redis.info('commandstats')).toContain('cmdstat_rpush:');
    }
  });

  it('gives the local bytes when a worker is killed in mid-job, and another joins late', async () => {
    const { url } = await startServer();
    const doomed = await startWorker(url, { 'game.ts': GATED, gate: '' });
    const run = startRun(url, GATED_FILES);
    await until(() => doomed.has('waiting'));
    doomed.child.kill('SIGKILL');
    await startWorker(url, { 'game.ts': GATED });
    await run.expectLocalBytes();
  });

  it('says that there is no worker, and gives the local bytes once one comes', async () => {
    const { url } = await startServer();
    const run = startRun(url, RULES_FILES);
    await until(() => run.output.stderr.includes('No worker is connected'));
    await startWorker(url);
    await run.expectLocalBytes();
  });

  it('gives the local bytes after the server restarts, when a job is answered twice', async () => {
    const server = await startServer();
    const worker = await startWorker(server.url, { 'game.ts': GATED, gate: '' });
    const run = startRun(server.url, GATED_FILES);
    await until(() => worker.has('waiting'));
    await server.stop();
    await until(() => run.output.stderr.includes('Lost the server'));
    await server.start();
    // The run has sent the lost job again while the worker still holds it.
    await until(async () => (await server.redis.keys('*')).some((key) => /-\d+$/.test(key)));
    rmSync(worker.path('gate'));
    await run.expectLocalBytes();
  });

  it('is refused by a worker with other code, and takes its jobs back', async () => {
    const { url, redis } = await startServer();
    await startWorker(url, { 'game.ts': brawlFile() });
    const { code, stderr } = await startRun(url, GATED_FILES, '--queue-wait', '0').ended;
    expect(stderr).toMatch(/refuse this run: none has this very code of .*game\.ts/);
    expect(code).toBe(4);
    expect(await redis.keys('*:wait')).toEqual([]);
  });

  it('is refused by a worker of another version', async () => {
    const { url, redis } = await startServer();
    const run = startRun(url, RULES_FILES);
    await until(async () => {
      await announce(redis, { id: 'old', build: '0.0.1+0', threads: 8, queues: ['0.0.1+0'] });
      return run.output.stderr.includes('refuse this run: they have Tiltyard 0.0.1+0');
    });
    run.child.kill('SIGINT');
    expect((await run.ended).code).toBe(130);
  });

  it('says what is wrong with the address, and never shows the password', async () => {
    const { url, port, stop } = await startServer('hunter2');
    const errorOf = async (address: string) => (await startRun(address, RULES_FILES).ended).stderr;
    expect(await errorOf(url.replace('hunter2', 'hunter3'))).toBe(
      `Cannot use the queue at 127.0.0.1:${port}: the password is missing or wrong.\n`,
    );
    expect(await errorOf(url.replace('hunter2', 'hunter/2'))).toMatch(/^Write the queue as (?!.*hunter)/);
    await stop();
    expect(await errorOf(url)).toMatch(/^Cannot use the queue at [\d.:]+ no server is listening there/);
  });
});
