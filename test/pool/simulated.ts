import type { Sampling } from '../../sim/play/sample.ts';
import { guard, raider } from '../games/brawl.ts';

export const SOURCE = { kind: 'module', file: 'brawl.ts', digest: 'brawl' } as const;

export function setupOf(hp: number) {
  return {
    rules: {},
    a: [{ name: 'guard', sheet: { ...guard, hp } }],
    b: [{ name: 'raider', sheet: raider }],
    maxRounds: 1000,
  };
}

export function sampling(to: number, rest: Partial<Sampling> = {}) {
  return { kind: 'sample' as const, setup: setupOf(45), seed: 1, from: 0, to, ...rest };
}

/** Plays nothing: jobs end in the order of a pretend clock, so that scheduling is tested with no real timing. */
export function simulatedRunner(width: number, msPerDuel = (_task: Sampling) => 0.001, extra = () => ({})) {
  const running: { endsAt: number; end(): void }[] = [];
  const runner = {
    width,
    now: 0,
    busyMs: 0,
    jobs: [] as Sampling[][],
    play({ tasks }) {
      runner.jobs.push(tasks);
      const milliseconds = tasks.map((task) => (task.to - task.from) * msPerDuel(task));
      const tallies = tasks.map(({ from, to }) => ({
        duels: to - from,
        endings: [{ ending: 4, count: to - from, firstDuel: from }],
        ...extra(),
      }));
      const ms = milliseconds.reduce((sum, one) => sum + one);
      runner.busyMs += ms;
      return new Promise((resolve) => {
        running.push({ endsAt: runner.now + ms, end: () => resolve({ tallies, milliseconds }) });
        setImmediate(() => {
          const next = running.sort((one, other) => other.endsAt - one.endsAt).pop();
          runner.now = next.endsAt;
          next.end();
        });
      });
    },
    async close() {},
  };
  return runner;
}
