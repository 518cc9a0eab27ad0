/** About the least that a draw costs in a graph. */
const WALKING_MS = 3e-6;
/** A graph that could not save this share of the time is not tried. */
const LEAST_SAVING = 0.25;
/** The share of what a graph could save that may be spent on learning it. */
const STAKE = { narrow: 0.15, broad: 0.007 };
/** Time lost by a graph that has next to nothing left to learn is no investment, and counts this many times. */
const SETTLED = { weight: 20, edgesADraw: 0.001 };
/** The share of the time that goes to timing the other way, which gets quicker as it warms up. */
const PROBING = 0.02;
/** Savings carry a graph through a slow spell, but old ones must not keep it in use. */
const MOST_CREDIT_DUELS = 200_000;

/** What came of walking a block of duels through a graph. */
export interface Walk {
  readonly duels: number;
  readonly drawsADuel: number;
  /** Edges. */
  readonly learned: number;
  readonly ms: number;
}

/** Bets a little of a cell's time that its graph will be quicker than playing in full, and stops if the bet is lost. */
export class Wager {
  private stake = STAKE.broad;
  private msADuel = 0;
  private drawsADuel = 0;
  private loss = 0;
  /** The time that may now go to playing in full. */
  private probing = 0;

  /** For a graph that looks small. */
  raise(): void {
    this.stake = STAKE.narrow;
  }

  /** `duels` is how many the cell is known to have in all. */
  favorsWalking(duels: number): boolean {
    const saving = this.msADuel - this.drawsADuel * WALKING_MS;
    return this.probing <= 0 && saving > LEAST_SAVING * this.msADuel && this.loss < this.stake * saving * duels;
  }

  notePlayed(duels: number, ms: number): void {
    // A pause of the whole thread says nothing of the rules.
    this.msADuel = this.msADuel === 0 ? ms / duels : (this.msADuel + Math.min(ms / duels, 1.5 * this.msADuel)) / 2;
    if (this.probing > 0) this.probing = -ms;
  }

  noteWalked({ duels, drawsADuel, learned, ms }: Walk): void {
    const loss = ms - duels * this.msADuel;
    const isSettled = learned < SETTLED.edgesADraw * drawsADuel * duels;
    this.loss += isSettled && loss > 0 ? SETTLED.weight * Math.min(loss, duels * this.msADuel) : loss;
    this.loss = Math.max(this.loss, -MOST_CREDIT_DUELS * this.msADuel);
    this.drawsADuel = drawsADuel;
    this.probing += PROBING * ms;
  }
}
