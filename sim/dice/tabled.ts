import type { AGAIN, Dice } from './dice.ts';
import type { Odds } from './odds.ts';
import { type Flat, tabulate, unlisted } from './tabulate.ts';

/** A small whole number, a flag, dice, or a value made by `fixed`. */
export type Argument = number | boolean | { readonly id: number };

const MOST_ARGUMENTS = 8;
/** Large numbers seldom come twice, so a table for them would not pay. The bound is on their product. */
const MOST_MAGNITUDE = 1 << 14;
const MOST_BRANCHES = 1 << 15;
const MOST_BRANCHES_BY_MAGNITUDE = 1 << 23;
const MOST_STORED_OUTCOMES = 500_000;
const FIRST_BUCKET_BITS = 6;
const MULTIPLIERS = [
  0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f, 0x165667b1, 0xd3a2646d, 0xfd7046c5, 0xb55a4f09,
].map((multiplier) => multiplier | 0);

/**
 * Turns a piece of rule code that rolls dice into one quick draw. The first call with given arguments follows every
 * branch of the dice and stores the odds of each outcome; later calls look them up. A replay still tells each die.
 *
 * The code must depend on its arguments and its dice alone. Outcomes are ranked by their fields in written order, so
 * put first the field that matters most: comparisons between cells are then sharper.
 */
export function tabled<Args extends Argument[], Outcome extends Flat<Outcome>>(
  roll: (dice: Dice, ...args: Args) => Outcome | typeof AGAIN,
): (dice: Dice, ...args: Args) => Outcome {
  const arity = Math.max(0, roll.length - 1);
  if (arity > MOST_ARGUMENTS) {
    throw new TypeError(
      `A tabled roll takes at most ${MOST_ARGUMENTS} arguments. Gather the constant ones with fixed().`,
    );
  }
  return compileLookUp(arity)(new Shelf(roll as Roll));
}

type Roll = (dice: Dice, ...args: Argument[]) => unknown;

interface Entry {
  readonly odds: Odds<unknown>;
  readonly hash: number;
  next: Entry | undefined;
  readonly [key: `key${number}`]: number;
}

let storedOutcomes = 0;
const stocked = new Set<Shelf>();

/** The tables of one roll, in a chained hash table. Whether a roll is tabled depends on its arguments alone. */
class Shelf {
  buckets = emptyBuckets(FIRST_BUCKET_BITS);
  shift = 32 - FIRST_BUCKET_BITS;
  private size = 0;
  private readonly roll: Roll;

  constructor(roll: Roll) {
    this.roll = roll;
  }

  add(hash: number, args: Argument[], keys: object): Odds<unknown> {
    const attempt = (dice: Dice): unknown => this.roll(dice, ...args);
    const magnitude = args.reduce((product: number, argument) => product * magnitudeOf(argument), 1);
    if (magnitude > MOST_MAGNITUDE) return unlisted(attempt);
    const odds = tabulate(attempt, Math.min(MOST_BRANCHES, MOST_BRANCHES_BY_MAGNITUDE / magnitude));
    storedOutcomes += odds.outcomes.length + 8;
    if (storedOutcomes > MOST_STORED_OUTCOMES) clearShelves();
    stocked.add(this);
    if (++this.size * 4 > this.buckets.length) this.grow();
    this.link(Object.assign(keys, { odds, hash }) as Entry);
    return odds;
  }

  clear(): void {
    this.buckets.fill(undefined);
    this.size = 0;
  }

  private link(entry: Entry): void {
    const bucket = entry.hash >>> this.shift;
    entry.next = this.buckets[bucket];
    this.buckets[bucket] = entry;
  }

  private grow(): void {
    const old = this.buckets;
    this.buckets = emptyBuckets(32 - --this.shift);
    for (let entry of old) {
      while (entry !== undefined) {
        const { next } = entry;
        this.link(entry);
        entry = next;
      }
    }
  }
}

function emptyBuckets(bits: number): (Entry | undefined)[] {
  return Array.from({ length: 1 << bits }, () => undefined);
}

function clearShelves(): void {
  for (const shelf of stocked) shelf.clear();
  stocked.clear();
  storedOutcomes = 0;
}

function magnitudeOf(argument: Argument): number {
  if (typeof argument === 'number') return Number.isInteger(argument) ? Math.abs(argument) + 1 : Infinity;
  if (typeof argument === 'boolean' || typeof argument?.id === 'number') return 1;
  throw new TypeError(
    'A tabled roll takes whole numbers, flags, dice and values made by fixed(), and none may be left out.',
  );
}

let compiled = 0;

/** Each roll gets look-up code of its own, so that the JIT sees one kind of value at each argument. */
function compileLookUp(arity: number): <Tabled>(shelf: Shelf) => Tabled {
  const each = (write: (position: number) => string, between: string): string =>
    Array.from({ length: arity }, (_, position) => write(position)).join(between);
  const args = each((i) => `arg${i}`, ', ');
  const source = `// ${compiled++}
    return function lookUp(dice, ${args}) {
      if (arguments.length > ${arity + 1}) throw new TypeError('A tabled roll must name each argument, with no defaults.');
      ${each((i) => `const key${i} = typeof arg${i} === 'object' ? arg${i}.id : +arg${i};`, '\n')}
      const hash = (${each((i) => `Math.imul(key${i}, ${MULTIPLIERS[i]})`, ' + ') || 0}) | 0;
      let entry = shelf.buckets[hash >>> shelf.shift];
      while (entry !== undefined && (${each((i) => `entry.key${i} !== key${i}`, ' || ') || false})) entry = entry.next;
      return dice.draw(entry !== undefined ? entry.odds : add(hash, ${args}${arity ? ', ' : ''}${each((i) => `key${i}`, ', ')}));
    };
    function add(hash, ${args}${arity ? ', ' : ''}${each((i) => `key${i}`, ', ')}) {
      return shelf.add(hash, [${args}], { odds: undefined, hash, next: undefined, ${each((i) => `key${i}`, ', ')} });
    }`;
  return new Function('shelf', `'use strict'; ${source}`) as never;
}
