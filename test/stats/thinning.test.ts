import { expect, it } from 'vitest';
import { thinnedCurves } from '../../sim/stats/thinning.ts';

const curves = (['a', 'b'] as const).flatMap((side) =>
  Array.from({ length: 101 }, (_, round) => ({
    track: 'hp',
    side,
    round,
    mean: 1,
    q1: 1,
    median: 1,
    q3: 1,
    fighting: 1,
  })),
);

it('keeps every round of an ordinary run', () => {
  expect(thinnedCurves(curves, 2000)).toEqual(curves);
});

it.each([
  [100_000, [0, 25, 50, 75, 100]],
  [200_000, [0, 33, 67, 100]],
])('keeps the same few rounds of each curve in %i cells, and a merge thins them no further', (cells, rounds) => {
  const thin = thinnedCurves(curves, cells);
  expect(thin.map(({ round }) => round)).toEqual([...rounds, ...rounds]);
  expect(thinnedCurves(thin, cells)).toEqual(thin);
});
