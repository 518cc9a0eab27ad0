import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sample } from '../../sim/play/sample.ts';
import { playTasks } from '../../sim/pool/dispatch.ts';
import { TaskFault } from '../../sim/pool/failure.ts';
import { packJob, unpackJob } from '../../sim/pool/packed.ts';
import type { Progress } from '../../sim/pool/runner.ts';
import { DETAIL_DUELS } from '../../sim/stats/tally.ts';
import { brawl } from '../games/brawl.ts';
import { inlineRunner } from '../support/inline.ts';
import { SOURCE, sampling, setupOf, simulatedRunner } from './simulated.ts';

describe('playTasks', () => {
  it('gives the tally of each task played whole', async () => {
    const twin = setupOf(45);
    const tasks = [
      sampling(90_000, { setup: twin, detail: true }),
      sampling(20_000, { setup: setupOf(50), twin }),
      sampling(9000, { setup: setupOf(40), from: 3000 }),
    ];
    const tallies = await playTasks(SOURCE, tasks, { runner: { ...inlineRunner(async () => brawl), width: 3 } });
    expect(tallies).toEqual(tasks.map((task) => sample(brawl, task)));
  });

  it('plays every duel once, and the watched ones in one job, at any speeds and width', async () => {
    const task = fc.record({ duels: fc.integer({ min: 1, max: 3e6 }), slowness: fc.nat(4), detail: fc.boolean() });
    await fc.assert(
      fc.asyncProperty(fc.array(task, { maxLength: 12 }), fc.integer({ min: 1, max: 9 }), async (specs, width) => {
        const tasks = specs.map(({ duels, detail }, seed) => sampling(duels, { seed, detail }));
        const runner = simulatedRunner(width, ({ seed }) => 10 ** specs[seed].slowness / 30_000);
        const tallies = await playTasks(SOURCE, tasks, { runner });
        for (const [seed, { duels, detail }] of specs.entries()) {
          const parts = runner.jobs.flat().filter((part) => part.seed === seed);
          parts.sort((one, other) => one.from - other.from);
          expect([...parts.map(({ from }) => from), duels]).toEqual([0, ...parts.map(({ to }) => to)]);
          expect(parts.map((part) => part.detail)).toEqual(parts.map(({ from }) => detail && from === 0));
          if (detail) expect(parts[0].to).toBeGreaterThanOrEqual(Math.min(duels, DETAIL_DUELS));
          expect(tallies[seed].duels).toBe(duels);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it.each([
    ['one huge cell', [1e9], () => 1 / 30_000],
    ['one slow cell', [2e6], () => 0.05],
    ['thousands of small cells', Array(4000).fill(20_000), () => 1 / 5000],
    ['a slow cell after quick ones', [1e7, 1e7, 1e7, 1e7], ({ seed }) => (seed === 3 ? 1 / 300 : 1 / 30_000)],
  ])('keeps eight workers busy on %s, with few jobs', async (_name, sizes, msPerDuel) => {
    const runner = simulatedRunner(8, msPerDuel);
    await playTasks(
      SOURCE,
      sizes.map((duels, seed) => sampling(duels, { seed })),
      { runner },
    );
    expect(runner.busyMs / (8 * runner.now)).toBeGreaterThan(0.9);
    expect(runner.busyMs / runner.jobs.length).toBeGreaterThan(40);
  });

  it('sends the cells that share a twin one after another', async () => {
    const twins = [setupOf(1), setupOf(2)];
    const runner = simulatedRunner(1);
    await playTasks(
      SOURCE,
      [0, 1, 2, 3].map((seed) => sampling(100, { seed, twin: twins[seed % 2] })),
      { runner },
    );
    expect(runner.jobs.flat().map(({ seed }) => seed)).toEqual([0, 2, 1, 3]);
  });

  it('skips the rest of a stalemate, and counts it as done', async () => {
    const runner = simulatedRunner(1, undefined, () => ({ stalemate: true }));
    const seen: Progress[] = [];
    await playTasks(SOURCE, [sampling(1e9)], { runner, onProgress: (progress) => seen.push(progress) });
    expect(runner.jobs).toHaveLength(1);
    expect(seen.map(({ done }) => done)).toEqual([0, 1e9]);
  });

  it('names the task and the duel that failed', async () => {
    const broken = { ...brawl, start: ({ fighters }) => (fighters[0].stats.hp === 7 ? fighters[9].hp : 0) };
    const tasks = [1, 2, 3, 4, 5, 6, 7, 8].map((hp) => sampling(1, { setup: { ...setupOf(hp), maxRounds: 1 } }));
    const runner = inlineRunner(async () => broken);
    const fault = await playTasks({ ...SOURCE, digest: 'broken' }, tasks, { runner }).catch((thrown) => thrown);
    expect(fault).toBeInstanceOf(TaskFault);
    expect(fault.failure).toMatchObject({ kind: 'rules', task: 6, duel: 0 });
  });

  it('stops the jobs under way when the signal aborts', async () => {
    const stop = new AbortController();
    const signals: AbortSignal[] = [];
    const runner = { ...inlineRunner(), width: 2, play: (_job, signal) => new Promise(() => signals.push(signal)) };
    const playing = playTasks(SOURCE, [sampling(1e9)], { runner, signal: stop.signal });
    stop.abort(new Error('Enough.'));
    await expect(playing).rejects.toThrow('Enough.');
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, true]);
  });
});

it('writes shared rules once in a packed job', () => {
  const rules = { marker: 'shared rules' };
  const tasks = [1, 2, 3].map((hp) =>
    sampling(9, { setup: { ...setupOf(hp), rules }, twin: { ...setupOf(9), rules } }),
  );
  const text = JSON.stringify(packJob({ ruleset: SOURCE, tasks }));
  expect(text.match(/shared rules/g)).toHaveLength(1);
  expect(unpackJob(JSON.parse(text))).toEqual({ ruleset: SOURCE, tasks });
});
