const FIRST_WIDTH = 64;
const MOST_WIDTH = 4096;

/** Weights of whole numbers. Quartiles are exact until the values spread over `MOST_WIDTH`, when bins are widened. */
export class Histogram {
  private weights: Float64Array;
  private lowest: number;
  private binSize = 1;
  /** How far, in all, the values lie above the low ends of their bins. */
  private excess = 0;

  /** `weights` are those of the values from `lowest` up. */
  constructor(lowest: number, weights: Float64Array = new Float64Array(FIRST_WIDTH)) {
    this.lowest = lowest;
    this.weights = weights;
  }

  add(value: number, weight: number): void {
    while (value < this.lowest || value >= this.lowest + this.weights.length * this.binSize) {
      this.widen(value < this.lowest);
    }
    const bin = Math.floor((value - this.lowest) / this.binSize);
    this.weights[bin] += weight;
    this.excess += (value - this.lowest - bin * this.binSize) * weight;
  }

  summary(): { total: number; mean: number; q1: number; median: number; q3: number } {
    const { weights, lowest, binSize } = this;
    let total = 0;
    let bins = 0;
    for (let bin = 0; bin < weights.length; bin++) {
      total += weights[bin];
      bins += weights[bin] * bin;
    }
    const [q1, median, q3] = [0.25, 0.5, 0.75].map((share) => this.valueReaching(share * total * (1 - 1e-12)));
    return { total, mean: lowest + (bins * binSize + this.excess) / total, q1, median, q3 };
  }

  /** The lowest value that at least this much of the weight is at or under. */
  private valueReaching(wanted: number): number {
    const { weights } = this;
    let bin = 0;
    for (let reached = weights[0]; reached < wanted && bin < weights.length - 1; ) reached += weights[++bin];
    return this.lowest + bin * this.binSize + Math.floor(this.binSize / 2);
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
