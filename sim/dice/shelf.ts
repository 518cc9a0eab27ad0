import type { Dice } from './dice.ts';
import type { Odds } from './odds.ts';
import { tabulate, unlisted } from './tabulate.ts';

/** A small whole number, a flag, dice, or a value made by `fixed`. */
export type Argument = number | boolean | { readonly id: number };
export type Roll = (dice: Dice, ...args: Argument[]) => unknown;

/** Large numbers seldom come twice, so a table for them would not pay. The bound is on their product. */
const MOST_MAGNITUDE = 1 << 14;
const MOST_BRANCHES = 1 << 15;
const MOST_BRANCHES_BY_MAGNITUDE = 1 << 23;
const MOST_STORED_OUTCOMES = 500_000;
const FIRST_BUCKET_BITS = 6;

/** A table with its key, which the look-up code also keeps field by field. */
export interface Entry {
  readonly odds: Odds<unknown>;
  readonly hash: number;
  readonly keys: readonly number[];
  next: Entry | undefined;
}

let storedOutcomes = 0;
const stocked = new Set<Shelf>();

/** The tables of one roll, in a chained hash table. Whether a roll is tabled depends on its arguments alone. */
export class Shelf {
  buckets = emptyBuckets(FIRST_BUCKET_BITS);
  shift = 32 - FIRST_BUCKET_BITS;
  private size = 0;
  private readonly roll: Roll;
  private readonly newEntry: (odds: Odds<unknown>, hash: number, keys: number[]) => Entry;
  /** Tables share their equal outcomes, which then stay in the processor's nearest cache. */
  private readonly outcomes = new Map<string, unknown>();

  constructor(roll: Roll, newEntry: Shelf['newEntry']) {
    this.roll = roll;
    this.newEntry = newEntry;
  }

  /** Finds or builds the table, and puts it first in its bucket, which is the only place the look-up code looks. */
  find(hash: number, args: Argument[]): Odds<unknown> {
    let before: Entry | undefined;
    let entry = this.buckets[hash >>> this.shift];
    for (; entry !== undefined && !matches(entry, hash, args); entry = entry.next) before = entry;
    if (entry === undefined) return this.add(hash, args);
    if (before !== undefined) {
      before.next = entry.next;
      this.link(entry);
    }
    return entry.odds;
  }

  private add(hash: number, args: Argument[]): Odds<unknown> {
    const attempt = (dice: Dice): unknown => this.roll(dice, ...args);
    const magnitude = args.reduce((product: number, argument) => product * magnitudeOf(argument), 1);
    if (magnitude > MOST_MAGNITUDE) return unlisted(attempt);
    const odds = tabulate(attempt, Math.min(MOST_BRANCHES, MOST_BRANCHES_BY_MAGNITUDE / magnitude), this.outcomes);
    storedOutcomes += odds.outcomes.length + 8;
    if (storedOutcomes > MOST_STORED_OUTCOMES) Shelf.clearAll();
    stocked.add(this);
    if (++this.size * 8 > this.buckets.length) this.grow();
    this.link(this.newEntry(odds, hash, args.map(keyOf)));
    return odds;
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

  private static clearAll(): void {
    for (const shelf of stocked) {
      shelf.buckets.fill(undefined);
      shelf.outcomes.clear();
      shelf.size = 0;
    }
    stocked.clear();
    storedOutcomes = 0;
  }
}

function emptyBuckets(bits: number): (Entry | undefined)[] {
  return Array.from({ length: 1 << bits }, () => undefined);
}

function keyOf(argument: Argument): number {
  return typeof argument === 'object' ? argument.id : +argument;
}

function matches(entry: Entry, hash: number, args: readonly Argument[]): boolean {
  return entry.hash === hash && args.every((argument, position) => keyOf(argument) === entry.keys[position]);
}

function magnitudeOf(argument: Argument): number {
  if (typeof argument === 'number') return Number.isInteger(argument) ? Math.abs(argument) + 1 : Infinity;
  if (typeof argument === 'boolean' || typeof argument.id === 'number') return 1;
  throw new TypeError('A tabled roll takes whole numbers, flags, dice and values made by fixed().');
}
