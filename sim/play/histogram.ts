const FIRST_WIDTH = 64;
const MOST_WIDTH = 4096;

/** Weights of whole numbers. Quartiles are exact until the values spread over `MOST_WIDTH`, when bins are widened. */
export class Histogram {
  private weights = new Float64Array(FIRST_WIDTH);
  private lowest: number;
  private binSize = 1;
  /** How far, in all, the values lie above the low ends of their bins. */
  private excess = 0;

  constructor(firstValue: number) {
    this.lowest = firstValue - FIRST_WIDTH / 2;
  }

  add(value: number, weight: number): void {
    while (value < this.lowest || value >= this.lowest + this.weights.length * this.binSize) {
      this.widen(value < this.lowest);
    }
    const bin = Math.floor((value - this.lowest) / this.binSize);
    this.weights[bin] += weight;
    this.excess += (value - this.lowest - bin * this.binSize) * weight;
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
