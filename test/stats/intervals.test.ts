import { describe, expect, it } from 'vitest';
import { generatorFor } from '../../sim/dice/stream.ts';
import { endingOf, LOSS, UNFINISHED, WIN } from '../../sim/duel/outcome.ts';
import { meanRounds, outcomeRate } from '../../sim/stats/estimates.ts';
import { type Estimate, pairedChangeOf, rateOf, tidyEstimate } from '../../sim/stats/intervals.ts';
import { binomial, drawBinomial } from './binomial.ts';

const misses = ({ low, high }: Estimate, truth: number) => truth < low || truth > high;
const missChance = (trials: number, rate: number, risk?: number) =>
  binomial(trials, rate).reduce((sum, [count, chance]) => sum + chance * +misses(rateOf(count, trials, risk), rate), 0);
const nearEdges = (trials: number) =>
  Array.from({ length: 60 }, (_, step) => (0.02 * 1.13 ** step) / trials).flatMap((rate) => [rate, 1 - rate]);

describe('a rate', () => {
  it('has the Wilson interval that Newcombe works out for 81 of 263', () => {
    const { low, high } = rateOf(81, 263);
    expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.2553', '0.3662']);
  });

  it.each([0.05, 0.3, 0.5, 0.9])('misses a true %f one time in twenty', (rate) => {
    expect(Math.abs(missChance(20_000, rate) - 0.05)).toBeLessThan(0.003);
  });

  it('holds near 0% and 100%, where plain Wilson misses one time in six', () => {
    const chances = nearEdges(10_000).map((rate) => missChance(10_000, rate));
    expect(Math.max(...chances)).toBeLessThan(0.075);
    expect(chances.reduce((sum, chance) => sum + chance) / chances.length).toBeLessThan(0.05);
  });

  it.each([1e-2, 1e-4, 1e-8])('never passes a risk of %f, and does not waste it', (risk) => {
    for (const rate of [...nearEdges(2000), 0.2, 0.5]) expect(missChance(2000, rate, risk)).toBeLessThan(risk);
    expect(missChance(100_000, 0.4, risk)).toBeGreaterThan(0.8 * risk);
  });
});

describe('a paired change', () => {
  const missChanceOf = (duels: number, gain: number, loss: number, risk?: number) => {
    let total = 0;
    for (const [gained, first] of binomial(duels, gain).filter(([, chance]) => chance > 1e-10)) {
      for (const [lost, second] of binomial(duels - gained, loss / (1 - gain))) {
        if (first * second < 1e-10) continue;
        if (misses(pairedChangeOf({ duels, gained, lost }, risk), gain - loss)) total += first * second;
      }
    }
    return total;
  };
  const rare = [0, 0.0002, 0.001, 0.003, 0.01].flatMap((gain) => [0, 0.0005, 0.004].map((loss) => [gain, loss]));

  it('keeps a width when no pair differed', () => {
    const { value, low, high } = pairedChangeOf({ duels: 1000, gained: 0, lost: 0 });
    expect([value, low.toFixed(4), high.toFixed(4)]).toEqual([0, '-0.0038', '0.0038']);
  });

  it.each([
    [0.1, 0.05],
    [0.25, 0.25],
    [0.6, 0.39],
  ])('misses one time in twenty with gains of %f and losses of %f', (gain, loss) => {
    expect(Math.abs(missChanceOf(1000, gain, loss) - 0.05)).toBeLessThan(0.006);
  });

  it('holds when pairs rarely differ, or nearly always', () => {
    for (const [gain, loss] of [...rare, [0.999, 0.0005]]) expect(missChanceOf(1000, gain, loss)).toBeLessThan(0.07);
  });

  it('keeps a small risk', () => {
    for (const [gain, loss] of [...rare, [0.05, 0.05]]) expect(missChanceOf(1000, gain, loss, 1e-4)).toBeLessThan(1e-4);
  });
});

describe('a mean length', () => {
  /** Each duel that reaches `rounds` ends there with the chance given. */
  const missShare = (hazards: [rounds: number, chance: number][], duels: number, risk?: number) => {
    let [going, truth] = [1, 0];
    for (const [rounds, chance] of hazards) [going, truth] = [going * (1 - chance), truth + going * chance * rounds];
    const generator = generatorFor(duels);
    const runs = Array.from({ length: 1500 }, () => {
      let left = duels;
      const endings = hazards.map(([rounds, chance]) => {
        const count = chance === 1 ? left : drawBinomial(generator, left, chance);
        left -= count;
        return { ending: endingOf(WIN, rounds), count };
      });
      return misses(meanRounds({ duels, endings }, 1000, risk) as Estimate, truth);
    });
    return runs.filter(Boolean).length / runs.length;
  };
  const geometric = Array.from({ length: 30 }, (_, at): [number, number] => [at + 1, at === 29 ? 1 : 0.3]);

  it('misses about one time in twenty', () => {
    expect(missShare(geometric, 5000)).toBeGreaterThan(0.025);
    for (const duels of [1, 5, 40, 5000]) expect(missShare(geometric, duels)).toBeLessThan(0.06);
  });

  it('keeps a width when nearly every duel is as long as the next', () => {
    const steady: [number, number][] = [
      [3, 0.999],
      [4, 1],
    ];
    expect(missShare(steady, 500)).toBeLessThan(0.05);
  });

  it('allows, at a small risk, for very long duels that it has not seen', () => {
    const longTail: [number, number][] = [
      [3, 0.999],
      [1000, 1],
    ];
    expect(missShare(longTail, 1000, 0.01)).toBeLessThan(0.01);
  });

  it('leaves out unfinished duels', () => {
    const endings = [{ ending: endingOf(UNFINISHED, 50), count: 10 }];
    expect(meanRounds({ duels: 10, endings }, 50)).toBeNull();
    expect(meanRounds({ duels: 11, endings: [{ ending: endingOf(WIN, 2), count: 1 }, ...endings] }, 50)?.value).toBe(2);
  });
});

describe('an exact tally', () => {
  const endings = [
    { ending: endingOf(WIN, 2), count: 0.6 },
    { ending: endingOf(LOSS, 4), count: 0.3 },
  ];
  const tally = { duels: 0, endings, unresolved: 0.1 };

  it('holds what is unresolved inside every interval, and still adds up to 1', () => {
    const [win, loss, draw] = (['win', 'loss', 'draw'] as const).map((name) => tidyEstimate(outcomeRate(tally, name)));
    expect([win.low, win.high, draw.low, draw.high]).toEqual([0.6, 0.7, 0, 0.1]);
    expect(win.value + loss.value).toBeCloseTo(1, 11);
    expect(tidyEstimate(meanRounds(tally, 100) as Estimate)).toMatchObject({ low: 2.4, high: 12.4 });
  });
});
