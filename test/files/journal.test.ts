import { appendFileSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { FileJournal } from '../../sim/files/journal.ts';
import { playTasks } from '../../sim/pool/dispatch.ts';
import { SOURCE, sampling, setupOf, simulatedRunner } from '../pool/simulated.ts';
import { project } from '../support/cli.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

const TASKS = [sampling(3e7), sampling(2e7, { seed: 2 })];

/** Plays until `share` of the duels are done, with a second passing at every job, and then vanishes. */
async function play(folder: string, { share = 1, tasks = TASKS, source = SOURCE, onFault = vi.fn() } = {}) {
  const journal = new FileJournal(folder, 'study', onFault);
  const runner = simulatedRunner(3);
  const stop = new AbortController();
  const onProgress = ({ done, total }) => {
    vi.advanceTimersByTime(1000);
    if (share < 1 && done >= share * total) stop.abort();
  };
  const tallies = await playTasks(source, tasks, { runner, journal, onProgress, signal: stop.signal }).catch(() => {});
  return { journal, tallies, played: runner.jobs.flat().reduce((sum, { from, to }) => sum + to - from, 0) };
}

it('resumes twice over to the tallies of an unbroken run, and plays only what is left', async () => {
  const { folder } = project();
  await play(folder, { share: 0.3 });
  await play(folder, { share: 0.7 });
  const { tallies, played, journal } = await play(folder);
  expect(tallies).toEqual((await play(project().folder)).tallies);
  expect(played).toBeLessThanOrEqual(0.3 * 5e7);
  journal.remove();
  expect(readdirSync(folder)).toEqual([]);
});

it('passes over a line that a kill tore', async () => {
  const { folder, path } = project();
  await play(folder, { share: 0.5 });
  appendFileSync(path(readdirSync(folder)[0]), '\n["0123",{"task":0,"fr');
  await play(folder, { share: 0.8 });
  const { tallies, played } = await play(folder);
  expect(tallies.map(({ duels }) => duels)).toEqual([3e7, 2e7]);
  expect(played).toBeLessThanOrEqual(0.2 * 5e7);
});

it.each([
  ['seed', { tasks: [TASKS[0], { ...TASKS[1], seed: 3 }] }],
  ['sheet', { tasks: [TASKS[0], { ...TASKS[1], setup: setupOf(46) }] }],
  ['ruleset', { source: { ...SOURCE, digest: 'edited' } }],
])('takes nothing from a run with another %s', async (_what, change) => {
  const { folder } = project();
  await play(folder, { share: 0.5 });
  expect((await play(folder, change)).played).toBe(5e7);
});

it('takes nothing from another build', async () => {
  const { folder } = project();
  await play(folder, { share: 0.5 });
  vi.stubEnv('TILTYARD_BUILD', 'another');
  vi.resetModules();
  const other = await import('../../sim/files/journal.ts');
  vi.unstubAllEnvs();
  expect(new other.FileJournal(folder, 'study', vi.fn()).open({ ruleset: SOURCE, tasks: TASKS }).pieces).toEqual([]);
});

it('does not grow with the length of a run', async () => {
  const { folder, path } = project();
  const tasks = [sampling(1.5e9)];
  await play(folder, { share: 0.9, tasks });
  expect(readFileSync(path(readdirSync(folder)[0]), 'utf8').split('\n').length).toBeLessThan(1100);
  const { tallies, played } = await play(folder, { tasks });
  expect(tallies[0].duels).toBe(1.5e9);
  expect(played).toBeLessThanOrEqual(1.5e8);
});

it('writes nothing for a short run', async () => {
  const { folder } = project();
  const journal = new FileJournal(folder, 'study', vi.fn());
  await playTasks(SOURCE, TASKS, { runner: simulatedRunner(2), journal });
  expect(journal.keep()).toBe(false);
  expect(readdirSync(folder)).toEqual([]);
});

it('lets the run go on when it cannot be written, and says so once', async () => {
  const onFault = vi.fn();
  const { tallies } = await play(project({ file: '' }).path('file/out'), { onFault });
  expect(tallies[0].duels).toBe(3e7);
  expect(onFault).toHaveBeenCalledOnce();
});

it("leaves another study's journal until it is a month old", async () => {
  const { folder, path } = project({ '.resume-new.jsonl': '', '.resume-old.jsonl': '' });
  utimesSync(path('.resume-old.jsonl'), 1000, 1000);
  (await play(folder)).journal.remove();
  expect(readdirSync(folder)).toEqual(['.resume-new.jsonl']);
});
