import { outcomeRate } from '../../stats/estimates.ts';
import type { Contest } from './contest.ts';
import { logOdds, type Response } from './responses.ts';
import { nearestOf, type Point, spread } from './space.ts';

const SWEEPS = 200;
const MOST_PINS = 240;
/** The slope of log odds at an even fight. */
const LOG_ODDS_A_RATE = 4;

interface Guess {
  readonly point: Point;
  /** About how far its cells are from the target, as a rate. */
  readonly miss: number;
}

/** One number held at one of its response's values, while the others make up for it. */
interface Pin {
  readonly knob: number;
  readonly choice: number;
}

/**
 * Guesses win rates near a point that has been played, by adding up each number's response, and so finds points worth
 * playing. It can move a whole table in step, which no change of one number at a time would find.
 */
export class Forecast {
  private readonly contest: Contest;
  private readonly responses: readonly Response[];
  /** The anchor's place in each response. */
  private readonly anchor: readonly number[];
  /** Each cell's distance from the target at the anchor, in log odds. */
  private readonly errors: readonly number[];

  constructor(contest: Contest, responses: readonly Response[], anchor: Point) {
    const { ledger, cells } = contest;
    const level = cells.reduce((least, cell) => Math.min(least, ledger.talliesOf(anchor, cell).length - 1), ledger.top);
    this.contest = contest;
    this.responses = responses;
    this.anchor = responses.map(({ values }, knob) => values.indexOf(nearestOf(values, anchor[knob])));
    this.errors = cells.map(
      (cell) =>
        logOdds(outcomeRate(ledger.talliesOf(anchor, cell)[level], 'win').value) - logOdds(ledger.space.spec.target),
    );
  }

  /** The anchor's own `miss`. */
  get present(): number {
    return missOf(this.errors);
  }

  /** Promising points, each with one number moved by up to `reach` plateaus and the rest to suit. The likeliest first. */
  async guesses(reach: number): Promise<Guess[]> {
    const { space, pace } = this.contest.ledger;
    const pins = this.responses.flatMap(({ values }, knob) =>
      values.flatMap((_, choice) => (Math.abs(choice - this.anchor[knob]) <= reach ? [{ knob, choice }] : [])),
    );
    const guesses = [this.descend(this.anchor), this.descend(this.balance())];
    for (const pin of spread(pins, MOST_PINS)) {
      guesses.push(this.descend(this.balance(pin), pin));
      await pace.rest();
    }
    // A guess is rough, so it takes a clear gain to prefer one that is far from the original.
    return guesses
      .map((guess) => ({ ...guess, cost: guess.miss + space.spec.tolerance * space.distanceOf(guess.point) }))
      .sort((one, other) => one.cost - other.cost);
  }

  /** The least squares of the errors, as if every height between a response's ends could be had, and then rounded. */
  private balance(pin?: Pin): number[] {
    const { responses } = this;
    const choices = pin ? this.anchor.with(pin.knob, pin.choice) : this.anchor;
    const errors = this.errorsAt(choices);
    const wanted = responses.map(({ heights }, knob) => heights[choices[knob]]);
    const ends = responses.map(({ heights }) => [Math.min(...heights), Math.max(...heights)]);
    for (let sweep = 0, moved = 1; sweep < SWEEPS && moved > 1e-4; sweep++) {
      moved = 0;
      for (const [knob, { slopes }] of responses.entries()) {
        let [push, stiffness] = [0, 0];
        for (const { place, slope } of slopes) {
          push -= slope * errors[place];
          stiffness += slope * slope;
        }
        if (knob === pin?.knob || stiffness === 0) continue;
        const shift = Math.min(ends[knob][1], Math.max(ends[knob][0], wanted[knob] + push / stiffness)) - wanted[knob];
        for (const { place, slope } of slopes) errors[place] += slope * shift;
        wanted[knob] += shift;
        moved += Math.abs(shift);
      }
    }
    return responses.map(({ heights }, knob) => {
      const height = nearestOf(heights, wanted[knob]);
      return height === heights[choices[knob]] ? choices[knob] : heights.indexOf(height);
    });
  }

  /** Changes one number at a time while that helps. Fourth powers make the farthest cells count most. */
  private descend(start: readonly number[], pin?: Pin): Guess {
    const choices = [...start];
    const errors = this.errorsAt(choices);
    for (let hasMoved = true; hasMoved; ) {
      hasMoved = false;
      for (const [knob, { heights, slopes }] of this.responses.entries()) {
        if (knob === pin?.knob) continue;
        const present = heights[choices[knob]];
        const costs = heights.map((height) =>
          slopes.reduce((sum, { place, slope }) => sum + fourth(errors[place] + slope * (height - present)), 0),
        );
        const best = costs.indexOf(Math.min(...costs));
        if (costs[best] >= costs[choices[knob]] * (1 - 1e-9) - 1e-30) continue;
        for (const { place, slope } of slopes) errors[place] += slope * (heights[best] - present);
        choices[knob] = best;
        hasMoved = true;
      }
    }

    return { point: choices.map((choice, knob) => this.responses[knob].values[choice]), miss: missOf(errors) };
  }

  private errorsAt(choices: readonly number[]): number[] {
    const errors = [...this.errors];
    for (const [knob, { heights, slopes }] of this.responses.entries()) {
      for (const { place, slope } of slopes) {
        errors[place] += slope * (heights[choices[knob]] - heights[this.anchor[knob]]);
      }
    }
    return errors;
  }
}

function missOf(errors: readonly number[]): number {
  return Math.sqrt(Math.sqrt(errors.reduce((sum, error) => sum + fourth(error), 0) / errors.length)) / LOG_ODDS_A_RATE;
}

function fourth(value: number): number {
  const square = value * value;
  return square * square;
}
