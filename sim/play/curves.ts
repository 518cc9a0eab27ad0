import type { CurveRow } from '../stats/tally.ts';
import { notWhole } from './gauges.ts';

const FIRST_WIDTH = 64;
const MOST_WIDTH = 4096;
/** A curve stops once fewer than this share of duels are still going. */
export const LEAST_FIGHTING = 0.005;

/** Weights of whole numbers. Quartiles are exact until the values spread over `MOST_WIDTH`, when bins are widened. */
class Histogram {
  private readonly track: string;
  private weights = new Float64Array(FIRST_WIDTH);
  private lowest: number;
  private binSize = 1;
  /** How far, in all, the values lie above the low ends of their bins. */
  private excess = 0;

  constructor(track: string, firstValue: number) {
    this.track = track;
    this.lowest = (firstValue | 0) - FIRST_WIDTH / 2;
  }

  add(value: number, weight: number): void {
    const bin = (value - this.lowest) | 0;
    if (this.binSize === 1 && bin >>> 0 < this.weights.length && bin === value - this.lowest)
      this.weights[bin] += weight;
    else this.addFar(value, weight);
  }

  get total(): number {
    return this.weights.reduce((sum, weight) => sum + weight);
  }

  get mean(): number {
    const bins = this.weights.reduce((sum, weight, bin) => sum + weight * bin, 0);
    return this.lowest + (bins * this.binSize + this.excess) / this.total;
  }

  /** The lowest value that at least this share of the weight is at or under. */
  quantile(share: number): number {
    const wanted = share * this.total * (1 - 1e-12);
    let bin = 0;
    for (let reached = this.weights[0]; reached < wanted && bin < this.weights.length - 1; )
      reached += this.weights[++bin];
    return this.lowest + bin * this.binSize + Math.floor(this.binSize / 2);
  }

  private addFar(value: number, weight: number): void {
    if (!Number.isSafeInteger(value)) throw notWhole(`The track ${this.track}`, value);
    while (value < this.lowest || value >= this.lowest + this.weights.length * this.binSize) {
      this.widen(value < this.lowest);
    }
    const bin = Math.floor((value - this.lowest) / this.binSize);
    this.weights[bin] += weight;
    this.excess += (value - this.lowest - bin * this.binSize) * weight;
  }

  /** Doubles the range, with more bins while they are few and with wider ones after that. */
  private widen(downward: boolean): void {
    const old = this.weights;
    const merged = old.length < MOST_WIDTH ? 1 : 2;
    const shift = downward ? old.length : 0;
    this.weights = new Float64Array((old.length * 2) / merged);
    for (let bin = 0; bin < old.length; bin++) {
      this.weights[Math.floor((bin + shift) / merged)] += old[bin];
      this.excess += (bin % merged) * this.binSize * old[bin];
    }
    this.lowest -= shift * this.binSize;
    this.binSize *= merged;
  }
}

export const MOST_CHARTED = 101 + 3 * 90;

/** Every round to 100 is on the curve, then every tenth to 1,000, and so on, which bounds the size of a result. */
export function isCharted(round: number): boolean {
  return round <= 100 || round % (round <= 1000 ? 10 : round <= 10_000 ? 100 : 1000) === 0;
}

/** The spread of each track, for each side, after each round. */
export class Curves {
  private readonly tracks: readonly string[];
  private readonly rounds: (Histogram[] | undefined)[] = [];

  constructor(tracks: readonly string[]) {
    this.tracks = tracks;
  }

  /** From `at` on, `totals` holds side a's tracks, then side b's. */
  add(round: number, totals: Float64Array, at: number, weight: number): void {
    const histograms = this.rounds[round] ?? this.open(round, totals, at);
    for (let series = 0; series < histograms.length; series++) histograms[series].add(totals[at + series], weight);
  }

  rows(totalWeight: number): CurveRow[] {
    return this.tracks.flatMap((track, position) =>
      (['a', 'b'] as const).flatMap((side, sideIndex) =>
        this.rounds.flatMap((histograms, round) => {
          const histogram = histograms?.[sideIndex * this.tracks.length + position];
          const fighting = (histogram?.total ?? 0) / totalWeight;
          if (histogram === undefined || fighting < LEAST_FIGHTING) return [];
          const [q1, median, q3] = [0.25, 0.5, 0.75].map((share) => histogram.quantile(share));
          return [{ track, side, round, mean: tidy(histogram.mean), q1, median, q3, fighting: tidy(fighting) }];
        }),
      ),
    );
  }

  private open(round: number, totals: Float64Array, at: number): Histogram[] {
    const histograms = [...this.tracks, ...this.tracks].map(
      (track, series) => new Histogram(track, totals[at + series]),
    );
    this.rounds[round] = histograms;
    return histograms;
  }
}

/** Six decimals are past what a chart shows, and keep a result small. */
function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
