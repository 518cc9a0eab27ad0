const DUELS = { usual: 250, few: 60 };
const MS = { slow: 55, quick: 20 };

/** Sizes a run's first stage by how long the last ones took, so that a slow game still keeps up with a slider. */
export class Pacer {
  duels = DUELS.usual;
  private lastMs = 0;

  took(ms: number): void {
    // One slow stage may only have been the first of its ruleset.
    if (Math.min(ms, this.lastMs) > MS.slow) this.duels = DUELS.few;
    if (ms < MS.quick) this.duels = DUELS.usual;
    this.lastMs = ms;
  }
}
