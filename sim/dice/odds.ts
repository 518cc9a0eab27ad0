import type { Attempt } from './dice.ts';

export const GUIDE_BITS = 12;
export const GUIDE_SIZE = 1 << GUIDE_BITS;
const GUIDE_PAGES = 1 << 13;
/** The hint for the first outcome. The graph keeps other things at the places before it. */
export const FIRST_HINT = 2;
const MOST_GUIDED_OUTCOMES = 256 - FIRST_HINT;

/**
 * One page for each set of odds: the top bits of a random word index it, and it holds a hint of the outcome's position.
 * A 0 marks a slice that two outcomes share, which takes more bits to settle, so no rare outcome is rounded away.
 * Page 0 is all zeros and serves odds that have no page.
 */
export const GUIDES = new Uint8Array(GUIDE_PAGES * GUIDE_SIZE);
const guided: Odds<unknown>[] = [];

/** A roll's outcomes in rising order, with their chances. With none listed, the roll is always made by hand. */
export class Odds<Outcome> {
  readonly outcomes: readonly Outcome[];
  readonly chances: readonly number[];
  /** The rule code behind a `tabled` roll. Plain dice have none. */
  readonly attempt: Attempt<Outcome> | undefined;
  /** Where this roll's page of `GUIDES` starts. */
  guide = 0;
  private readonly ceilings: number[] = [];

  constructor(outcomes: readonly Outcome[], chances: readonly number[], attempt?: Attempt<Outcome>) {
    this.outcomes = outcomes;
    this.chances = chances;
    this.attempt = attempt;
    let sum = 0;
    for (const chance of chances) {
      sum += chance;
      this.ceilings.push(sum);
    }
  }

  get listed(): boolean {
    return this.outcomes.length > 0;
  }

  /** The chance of this outcome or an earlier one. The last takes up what rounding has left. */
  ceilingOf(position: number): number {
    if (position < 0) return 0;
    return position === this.ceilings.length - 1 ? 1 : Math.min(1, this.ceilings[position]);
  }

  /** The inverse CDF: the position of the outcome that `luck`, from 0 up to 1, falls on. */
  positionAt(luck: number): number {
    let low = 0;
    let high = this.ceilings.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (luck < this.ceilings[middle]) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** Gives these odds a page of `GUIDES`, if they lack one. When none is free, all start afresh. */
  addGuide(): void {
    if (this.guide !== 0) return;
    if (guided.length + 1 === GUIDE_PAGES) for (const odds of guided.splice(0)) odds.guide = 0;
    this.guide = guided.push(this) * GUIDE_SIZE;
    this.writeGuide(GUIDES, this.guide);
  }

  /** Writes a page of hints that starts at `at`. */
  writeGuide(into: Uint8Array, at: number): void {
    into.fill(0, at, at + GUIDE_SIZE);
    for (let position = 0; position < this.outcomes.length && position < MOST_GUIDED_OUTCOMES; position++) {
      const from = Math.ceil(this.ceilingOf(position - 1) * GUIDE_SIZE);
      into.fill(FIRST_HINT + position, at + from, at + Math.floor(this.ceilingOf(position) * GUIDE_SIZE));
    }
  }
}
