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

/** Values this near the first that a curve meets in a round are counted in one flat array, which is much quicker. */
const WINDOW = 256;

/** The spread of each track, for each side, after each round. A series is one side's track. */
export class Curves {
  private readonly tracks: readonly string[];
  private readonly series: number;
  /** For each charted round that has been reached, where its series start in the lists below. */
  private readonly starts: number[] = [];
  private readonly histograms: Histogram[] = [];
  private lowests = new Int32Array(0);
  private windows = new Float64Array(0);

  constructor(tracks: readonly string[]) {
    this.tracks = tracks;
    this.series = 2 * tracks.length;
  }

  /** From `at` on, `totals` holds side a's tracks, then side b's. */
  add(round: number, totals: Float64Array, at: number, weight: number): void {
    const start = this.starts[round] ?? this.open(round, totals, at);
    const { lowests, windows, series } = this;
    for (let offset = 0; offset < series; offset++) {
      const value = totals[at + offset];
      const bin = ((value | 0) - lowests[start + offset]) | 0;
      if (bin >>> 0 < WINDOW && (value | 0) === value) windows[(start + offset) * WINDOW + bin] += weight;
      else this.histograms[start + offset].add(this.checked(value, offset), weight);
    }
  }

  rows(totalWeight: number): CurveRow[] {
    this.emptyWindows();
    return this.tracks.flatMap((track, position) =>
      (['a', 'b'] as const).flatMap((side, sideIndex) =>
        this.starts.flatMap((start, round) => {
          const histogram = this.histograms[start + sideIndex * this.tracks.length + position];
          const fighting = histogram.total / totalWeight;
          if (fighting < LEAST_FIGHTING) return [];
          const [q1, median, q3] = [0.25, 0.5, 0.75].map((share) => histogram.quantile(share));
          return [{ track, side, round, mean: tidy(histogram.mean), q1, median, q3, fighting: tidy(fighting) }];
        }),
      ),
    );
  }

  private open(round: number, totals: Float64Array, at: number): number {
    const start = this.histograms.length;
    this.lowests = grown(this.lowests, start + this.series);
    this.windows = grown(this.windows, (start + this.series) * WINDOW);
    for (let offset = 0; offset < this.series; offset++) {
      const value = this.checked(totals[at + offset], offset);
      this.histograms.push(new Histogram(value));
      this.lowests[start + offset] = Math.max(-(2 ** 30), Math.min(2 ** 30, value)) - WINDOW / 2;
    }
    this.starts[round] = start;
    return start;
  }

  private emptyWindows(): void {
    const { histograms, lowests, windows } = this;
    for (let at = 0; at < histograms.length * WINDOW; at++) {
      const series = (at / WINDOW) | 0;
      if (windows[at] > 0) histograms[series].add(lowests[series] + (at % WINDOW), windows[at]);
    }
    windows.fill(0);
  }

  private checked(value: number, offset: number): number {
    if (Number.isSafeInteger(value)) return value;
    throw notWhole(`The track ${this.tracks[offset % this.tracks.length]}`, value);
  }
}

/** Six decimals are past what a chart shows, and keep a result small. */
function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
