import { expect, it } from 'vitest';
import { run } from '../../index.ts';
import { EXAMPLE_GAMES } from './support.ts';

it.each(EXAMPLE_GAMES)('the study of %s runs, and what it varies matters', async (name) => {
  const { cells } = await run(`scenarios/games/${name}-study.yaml`, { duels: 200 });
  expect(cells.map(({ unfinished }) => unfinished.value)).toEqual(cells.map(() => 0));
  expect(new Set(cells.map(({ win }) => win.value)).size).toBeGreaterThan(2);
});
