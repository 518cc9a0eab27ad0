import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** What is written in `ms` of a run of 4 billion duels that resumes at 1 billion and plays 25 million a second. */
async function shown(isTTY: boolean, ms: number) {
  const written: string[] = [];
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY, columns: 80, write: (text) => written.push(text) });
  vi.resetModules();
  const { showProgress, hideProgress } = await import('../../cli/progress.ts');
  vi.useFakeTimers();
  showProgress({ done: 1e9, total: 4e9, unit: 'duels' });
  for (let now = 100; now <= ms; now += 100) {
    showProgress({ done: 1e9 + 25_000 * now, total: 4e9, unit: 'duels' });
    vi.advanceTimersByTime(100);
  }
  hideProgress();
  return written;
}

it('draws a bar with the rate and the time left on a terminal, and wipes it', async () => {
  expect((await shown(true, 8000)).slice(-2)).toEqual([
    '\r\x1b[K██████░░░░░░░░░░░░░░ 30% of 4B duels, 25M a second, 1m 52s left',
    '\r\x1b[K',
  ]);
});

it('writes a plain line to a log now and then', async () => {
  expect(await shown(false, 60_000)).toEqual([
    '31% of 4B duels, 25M a second, 1m 50s left\n',
    '50% of 4B duels, 25M a second, 1m 20s left\n',
  ]);
});

it('shows nothing for a short run', async () => {
  expect(await shown(true, 200)).toEqual([]);
});
