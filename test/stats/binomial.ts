import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { endingOf, LOSS, WIN } from '../../sim/duel/outcome.ts';
import type { Tally } from '../../sim/stats/tally.ts';

/** Every count that has a chance worth adding up, with that chance. */
export function binomial(trials: number, rate: number): [count: number, chance: number][] {
  const mode = Math.min(trials, Math.floor((trials + 1) * rate));
  const weights: [number, number][] = [[mode, 1]];
  const odds = rate / (1 - rate);
  for (let count = mode, weight = 1; count < trials && weight > 1e-18; count++) {
    weight *= ((trials - count) / (count + 1)) * odds;
    weights.push([count + 1, weight]);
  }
  for (let count = mode, weight = 1; count > 0 && weight > 1e-18; count--) {
    weight *= count / (trials - count + 1) / odds;
    weights.push([count - 1, weight]);
  }
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  return weights.map(([count, weight]) => [count, weight / total]);
}

export function drawBinomial(generator: RandomGenerator, trials: number, rate: number): number {
  let luck = (generator.next() >>> 0) / 2 ** 32;
  for (const [count, chance] of binomial(trials, rate)) {
    luck -= chance;
    if (luck < 0) return count;
  }
  return Math.round(trials * rate);
}

export function coinTally(wins: number, duels: number): Tally {
  const endings = [
    { ending: endingOf(WIN, 1), count: wins, firstDuel: 0 },
    { ending: endingOf(LOSS, 1), count: duels - wins, firstDuel: 0 },
  ];
  return { duels, endings: endings.filter(({ count }) => count > 0) };
}
