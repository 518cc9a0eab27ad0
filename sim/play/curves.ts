import type { CurveRow } from '../stats/tally.ts';
import { notWhole } from './gauges.ts';
import { grown } from './grown.ts';
import { Histogram } from './histogram.ts';

/** A curve stops once fewer than this share of duels are still going. */
export const LEAST_FIGHTING = 0.005;

export const MOST_CHARTED = 101 + 3 * 90;

/** Every round to 100 is on the curve, then every tenth to 1,000, and so on, which bounds the size of a result. */
export function isCharted(round: number): boolean {
  return round <= 100 || round % (round <= 1000 ? 10 : round <= 10_000 ? 100 : 1000) === 0;
}

/**
 * Values this near the first that a curve meets in a round are counted in one flat array, which is much quicker. With a
 * power of two, all the busiest bins would fall in the same few sets of the processor's cache.
 */
const WINDOW = 200;

/** The spread of each track, for each side, after each charted round. A series is one side's track. */
export class Curves {
  private readonly tracks: readonly string[];
  private readonly series: number;
  /** How many of the charted rounds have been reached. Each has a place for each series in the lists below. */
  private reached = 0;
  private lowests = new Int32Array(0);
  private windows = new Float64Array(0);
  private readonly outliers = new Map<number, Histogram>();

  constructor(tracks: readonly string[]) {
    this.tracks = tracks;
    this.series = 2 * tracks.length;
  }

  /**
   * Adds the charted rounds `from` up to `to`, counting from 0 and skipping none that has not been reached. Each has a row
   * in `totals`, of side a's tracks and then side b's. The rows follow one another from `at` on.
   */
  add(from: number, to: number, totals: Float64Array, at: number, weight: number): void {
    const { series } = this;
    const shift = at - from * series;
    if (to > this.reached) this.open(to, totals, shift);
    const { lowests, windows } = this;
    for (let place = from * series, end = to * series; place < end; place++) {
      const value = totals[place + shift];
      const bin = ((value | 0) - lowests[place]) | 0;
      if (bin >>> 0 < WINDOW && (value | 0) === value) windows[place * WINDOW + bin] += weight;
      else this.addOutlier(place, value, weight);
    }
  }

  /** Ends the counting. */
  rows(totalWeight: number): CurveRow[] {
    const bySeries = Array.from({ length: this.series }, (): CurveRow[] => []);
    for (let place = 0, round = 0; place < this.reached * this.series; round++) {
      if (!isCharted(round)) continue;
      for (let offset = 0; offset < this.series; offset++, place++) {
        const { total, mean, q1, median, q3 } = this.histogramAt(place).summary();
        const fighting = total / totalWeight;
        if (fighting < LEAST_FIGHTING) continue;
        const [track, side] = [this.trackAt(place), offset < this.tracks.length ? 'a' : 'b'] as const;
        bySeries[offset].push({ track, side, round, mean: tidy(mean), q1, median, q3, fighting: tidy(fighting) });
      }
    }
    return this.tracks.flatMap((_, track) => bySeries[track].concat(bySeries[this.tracks.length + track]));
  }

  private open(reached: number, totals: Float64Array, shift: number): void {
    const end = reached * this.series;
    this.lowests = grown(this.lowests, end);
    this.windows = grown(this.windows, end * WINDOW);
    for (let place = this.reached * this.series; place < end; place++) {
      this.lowests[place] = Math.max(-(2 ** 30), Math.min(2 ** 30, totals[place + shift])) - WINDOW / 2;
    }
    this.reached = reached;
  }

  private addOutlier(place: number, value: number, weight: number): void {
    if (!Number.isSafeInteger(value)) throw notWhole(`The track ${this.trackAt(place)}`, value);
    if (!this.outliers.has(place)) this.outliers.set(place, new Histogram(value));
    this.outliers.get(place)?.add(value, weight);
  }

  private histogramAt(place: number): Histogram {
    const window = this.windows.subarray(place * WINDOW, (place + 1) * WINDOW);
    const outliers = this.outliers.get(place);
    if (outliers === undefined) return new Histogram(this.lowests[place], window);
    for (let bin = 0; bin < WINDOW; bin++) if (window[bin] > 0) outliers.add(this.lowests[place] + bin, window[bin]);
    return outliers;
  }

  private trackAt(place: number): string {
    return this.tracks[place % this.tracks.length];
  }
}

/** Six decimals are past what a chart shows, and keep a result small. */
function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
