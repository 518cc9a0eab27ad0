import type { CurveRow } from '../stats/tally.ts';

const FIRST_WIDTH = 64;
const MOST_WIDTH = 4096;
/** A curve stops once fewer than this share of duels are still going. */
export const LEAST_FIGHTING = 0.005;

/** Weights of whole numbers. Quartiles are exact until the values spread over `MOST_WIDTH`, when bins are widened. */
class Histogram {
  private weights = new Float64Array(FIRST_WIDTH);
  private lowest: number;
  private binSize = 1;
  private sum = 0;
  total = 0;

  constructor(firstValue: number) {
    this.lowest = firstValue - FIRST_WIDTH / 2;
  }

  add(value: number, weight: number): void {
    let bin = this.binOf(value);
    while (bin < 0 || bin >= this.weights.length) {
      this.widen(bin < 0);
      bin = this.binOf(value);
    }
    this.weights[bin] += weight;
    this.sum += value * weight;
    this.total += weight;
  }

  get mean(): number {
    return this.sum / this.total;
  }

  /** The lowest value that at least this share of the weight is at or under. */
  quantile(share: number): number {
    const wanted = share * this.total * (1 - 1e-12);
    let bin = 0;
    for (let reached = this.weights[0]; reached < wanted && bin < this.weights.length - 1; )
      reached += this.weights[++bin];
    return this.lowest + bin * this.binSize + Math.floor(this.binSize / 2);
  }

  private binOf(value: number): number {
    return this.binSize === 1 ? value - this.lowest : Math.floor((value - this.lowest) / this.binSize);
  }

  /** Doubles the range, with more bins while they are few and with wider ones after that. */
  private widen(downward: boolean): void {
    const old = this.weights;
    const merged = old.length < MOST_WIDTH ? 1 : 2;
    const shift = downward ? old.length : 0;
    this.weights = new Float64Array((old.length * 2) / merged);
    for (let bin = 0; bin < old.length; bin++) this.weights[Math.floor((bin + shift) / merged)] += old[bin];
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

  /** `totals` holds side a's tracks, then side b's. */
  add(round: number, totals: Float64Array, weight: number): void {
    const histograms = this.rounds[round] ?? this.open(round, totals);
    for (let series = 0; series < histograms.length; series++) histograms[series].add(totals[series], weight);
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

  private open(round: number, totals: Float64Array): Histogram[] {
    const histograms = Array.from(totals, (total) => new Histogram(total));
    this.rounds[round] = histograms;
    return histograms;
  }
}

/** Six decimals are past what a chart shows, and keep a result small. */
function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
