import { describe, expect, it } from 'vitest';
import { rateOf } from '../../sim/stats/intervals.ts';
import { checkpoints, settledDuels } from '../../sim/stats/stopping.ts';
import { binomial, coinTally } from './binomial.ts';

const CAP = 4_000_000_000;

/** Follows every path of the stopping rule for a coin, with no sampling. */
function outlook(rate: number, precision: number) {
  const totals = { missed: 0, tooWide: 0, duels: 0 };
  const stopped = new Map<number, Map<number, number>>();
  const add = (into: Map<number, number>, wins: number, chance: number, more: [number, number][]) => {
    for (const [extra, odds] of more) into.set(wins + extra, (into.get(wins + extra) ?? 0) + chance * odds);
  };
  let going = new Map([[0, 1]]);
  let played = 0;
  for (const look of checkpoints(CAP)) {
    if (going.size === 0) break;
    const reached = new Map<number, number>();
    const step = binomial(look - played, rate);
    for (const [wins, chance] of going) add(reached, wins, chance, step);
    going = new Map();
    played = look;
    for (const [wins, chance] of [...reached].filter(([, chance]) => chance > 1e-8)) {
      const total = settledDuels(coinTally(wins, look), precision, CAP);
      if (total === undefined) going.set(wins, chance);
      else {
        const chances = stopped.get(total) ?? new Map<number, number>();
        stopped.set(total, chances);
        add(chances, wins, chance, binomial(total - look, rate));
      }
    }
  }
  for (const [duels, chances] of stopped) {
    for (const [wins, chance] of chances) {
      const { value, low, high } = rateOf(wins, duels);
      totals.missed += chance * +(rate < low || rate > high);
      totals.tooWide += chance * +(Math.max(high - value, value - low) > precision);
      totals.duels += chance * duels;
    }
  }
  return totals;
}

describe('the stopping rule', () => {
  it.each([
    [0.5, 0.01],
    [0.2, 0.01],
    [0.03, 0.003],
    [0.004, 0.002],
    [0.0005, 0.001],
    [0.00001, 0.001],
    [0.998, 0.001],
  ])('keeps 95%% and the width asked for, at a rate of %f and a precision of %f', (rate, precision) => {
    const { missed, tooWide } = outlook(rate, precision);
    expect(missed).toBeLessThan(0.06);
    expect(tooWide).toBeLessThan(1e-4);
  });

  it.each([0.5, 0.2, 0.95])('plays little more than a rate of %f needs', (rate) => {
    const needed = (3.8415 * rate * (1 - rate)) / 0.002 ** 2;
    expect(outlook(rate, 0.002).duels / needed).toBeLessThan(1.2);
  });

  it('never passes the cap', () => {
    expect(checkpoints(5000)).toEqual([1000, 2000, 4000, 5000]);
    expect(checkpoints(10)).toEqual([10]);
    expect(settledDuels(coinTally(500, 1000), 0.0001, 5000)).toBe(5000);
  });
});
