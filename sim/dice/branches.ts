import { rollByHand, SilentDice } from './dice.ts';
import type { Odds } from './odds.ts';

/** A branch this long and this unlikely is a loop that rolls until it is lucky, and is followed no further. */
const LONG_BRANCH = 24;
const NEGLIGIBLE = 1e-18;
const CUT = Symbol('cut');

/** Dice that branch: a piece of rule code is run once for every way its rolls can fall. */
export class Branches extends SilentDice {
  /** The chance of the branch being followed. */
  chance = 1;
  /** The chance of all the branches that were cut short. */
  cutChance = 0;
  private depth = 0;
  private known = 0;
  private readonly positions: number[] = [];
  private readonly widths: number[] = [];

  draw<Outcome>(odds: Odds<Outcome>): Outcome {
    if (!odds.listed) return rollByHand(odds, this);
    const depth = this.depth++;
    if (depth === this.known) {
      if (depth > LONG_BRANCH && this.chance < NEGLIGIBLE) throw CUT;
      this.positions[depth] = 0;
      this.widths[depth] = odds.outcomes.length;
      this.known++;
    }
    const position = this.positions[depth];
    this.chance *= odds.chances[position];
    return odds.outcomes[position];
  }

  /** The position that each roll of the current branch took. */
  path(): number[] {
    return this.positions.slice(0, this.known);
  }

  /** Calls `follow` for each branch. Returns false, and stops, if there are more than `most`. */
  forEach(most: number, follow: () => void): boolean {
    this.known = 0;
    this.cutChance = 0;
    for (let followed = 0; followed < most; followed++) {
      this.depth = 0;
      this.chance = 1;
      try {
        follow();
      } catch (thrown) {
        if (thrown !== CUT) throw thrown;
        this.cutChance += this.chance;
      }
      while (this.known > 0 && ++this.positions[this.known - 1] === this.widths[this.known - 1]) this.known--;
      if (this.known === 0) return true;
    }
    return false;
  }
}
