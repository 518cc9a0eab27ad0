import type { Fight } from '../duel/fight.ts';
import { RuleError } from '../errors.ts';
import type { Detail } from '../stats/tally.ts';

/** Reads a fight's tracks and counters, each summed over a side: side a's first, then side b's. */
export class Gauges {
  private readonly fight: Fight;
  private readonly numbers: Float64Array;
  private readonly tracks: Float64Array;

  constructor(fight: Fight) {
    const { counts, tracks } = fight.layout;
    this.fight = fight;
    this.numbers = new Float64Array(counts.size);
    this.tracks = new Float64Array(2 * tracks.length);
  }

  /** The array is reused by the next call. */
  readTracks(): Float64Array {
    const { a, b, layout } = this.fight;
    layout.sumTracks(a.fighters, this.tracks, 0);
    layout.sumTracks(b.fighters, this.tracks, layout.tracks.length);
    return this.tracks;
  }

  /** Adds the counts, times `weight`, to `totals`, and sets them back to 0. */
  drainCounts(totals: Float64Array, weight: number): void {
    const { fighters, layout, a } = this.fight;
    const { size } = layout.counts;
    for (let index = 0; index < fighters.length; index++) {
      const at = index < a.fighters.length ? 0 : size;
      layout.counts.save(fighters[index].counts, this.numbers, 0);
      layout.counts.clear(fighters[index].counts);
      for (let counter = 0; counter < size; counter++) totals[at + counter] += this.numbers[counter] * weight;
    }
  }

  /** Lets the ruleset count what it will of those left standing after a duel. */
  countSurvivors(): void {
    const { ruleset, fighters, rules } = this.fight;
    if (ruleset.survive === undefined) return;
    for (let index = 0; index < fighters.length; index++) {
      if (!fighters[index].out) ruleset.survive(fighters[index] as never, rules);
    }
  }

  nameCounts(means: ArrayLike<number>): Detail['counters'] {
    const { counters } = this.fight.layout;
    return Object.fromEntries(counters.map((name, at) => [name, { a: means[at], b: means[counters.length + at] }]));
  }
}

export function notWhole(what: string, value: number): RuleError {
  return new RuleError(
    `${what} became ${value}, but all that changes in a fight must be whole numbers under two billion.`,
  );
}
