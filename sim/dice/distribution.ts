import { InputError } from '../errors.ts';
import { nextId } from './fixed.ts';
import { formatNotation, type Notation, parseNotation } from './notation.ts';
import { Odds } from './odds.ts';
import { spreadOf, workOf } from './spread.ts';

const MOST_WORK = 3e8;
const MOST_REMEMBERED = 20_000;

/** A roll such as `2d6+3`: an immutable value that knows the chance of each total. Made by `dice`. */
export class Distribution {
  readonly id = nextId();
  readonly notation: Notation;
  readonly odds: Odds<number>;

  constructor(notation: Notation) {
    const { lowest, chances } = spreadOf(notation);
    const possible = Array.from(chances.keys()).filter((offset) => chances[offset] > 0);
    this.notation = notation;
    this.odds = new Odds(
      possible.map((offset) => lowest + offset),
      possible.map((offset) => chances[offset]),
    );
  }

  get min(): number {
    return this.odds.outcomes[0];
  }

  get max(): number {
    return this.odds.outcomes[this.odds.outcomes.length - 1];
  }

  get mean(): number {
    return this.odds.outcomes.reduce((sum, total, position) => sum + total * this.odds.chances[position], 0);
  }

  toString(): string {
    return formatNotation(this.notation);
  }

  toJSON(): { dice: string } {
    return { dice: this.toString() };
  }
}

const known = new Map<string | number, Distribution>();

/** Reads dice notation: `d20`, `2d6+3`, `d%`, `4dF`, `4d6kh3`, `2d20kl1`, `d6!`, or a plain whole number. */
export function dice(typed: string | number): Distribution {
  let distribution = known.get(typed);
  if (distribution === undefined) {
    const notation = parseNotation(String(typed));
    if (workOf(notation) > MOST_WORK) {
      throw new InputError(`"${typed}" has too many possible rolls to work out. Use fewer dice or fewer sides.`);
    }
    if (known.size >= MOST_REMEMBERED) known.clear();
    const spelling = formatNotation(notation);
    distribution = known.get(spelling) ?? new Distribution(notation);
    known.set(typed, distribution).set(spelling, distribution);
  }
  return distribution;
}

const plainDice: Distribution[] = [];

/** One die, quick enough to look up in the middle of a fight. */
export function die(sides: number): Distribution {
  plainDice[sides] ??= dice(`d${sides}`);
  return plainDice[sides];
}
