import { type Dice, type Distribution, dice, fixed, RuleError, tabled } from '../../authoring.ts';
import { quote, suggestName } from '../../text/names.ts';
import { entriesOf, isMapping, type Mapping, own } from '../../text/values.ts';
import { isDice, type Span, spanOf } from '../amounts.ts';
import type { Site } from '../terms.ts';
import { fault, less, nearestWhole, shown } from './arithmetic.ts';

const QUICK_KEYS = 256;

/** A table of the rules. Users' keys are only ever keys of a Map. */
export class Table {
  private readonly byWord: ReadonlyMap<string, unknown>;
  private readonly spans: (Span & { readonly value: unknown })[];
  private readonly byNumber: unknown[] = [];
  private id = 0;

  /** Where keys overlap, the earlier wins. */
  constructor(entries: readonly (readonly [string, unknown])[]) {
    this.byWord = new Map(entries);
    this.spans = entries.flatMap(([key, value]) => [spanOf(key) ?? []].flat().map((span) => ({ ...span, value })));
  }

  at(key: string | number, site: Site): unknown {
    if (typeof key === 'string') return this.byWord.get(key) ?? this.lacks(key, site);
    return (key >>> 0 === key ? this.byNumber[key] : undefined) ?? this.search(key, site);
  }

  /** Stands for the whole table where `fixed` compares contents. */
  toJSON(): object {
    this.id ||= fixed({ entries: [...this.byWord] }).id;
    return { table: this.id };
  }

  private search(key: number, site: Site): unknown {
    const span = this.spans.find(({ low, high }) => !less(key, low) && !less(high, key)) ?? this.lacks(key, site);
    if (key >>> 0 === key && key < QUICK_KEYS) {
      while (this.byNumber.length < key) this.byNumber.push(undefined);
      this.byNumber[key] = span.value;
    }
    return span.value;
  }

  private lacks(key: string | number, site: Site): never {
    if (typeof key === 'string')
      return fault(site, `has no entry ${quote(key)}. ${suggestName(key, this.byWord.keys())}`);
    return fault(site, `has no entry for ${shown(key)}. Widen a range; "6+" means 6 or more, and "2-" 2 or less.`);
  }
}

/** Turns rules as JSON into tables, lists and dice. Keys that the file's own `defaults` lack come first. */
export function liveRules(value: unknown, defaults: unknown): unknown {
  const defaultAt = (key: string | number): unknown =>
    typeof defaults === 'object' && defaults !== null ? own(defaults as Mapping, key) : undefined;
  if (Array.isArray(value)) return value.map((item, position) => liveRules(item, defaultAt(position)));
  if (!isMapping(value)) return isDice(value) ? dice(value) : value;
  const isOriginal = (key: string): number => Number(defaultAt(key) !== undefined);
  const entries = entriesOf(value).sort(([one], [other]) => isOriginal(one) - isOriginal(other));
  return new Table(entries.map(([key, entry]) => [key, liveRules(entry, defaultAt(key))]));
}

export function entry(owner: Table | readonly unknown[], key: string | number, site: Site): unknown {
  if (owner instanceof Table) return owner.at(key, site);
  const position = (key as number) >>> 0;
  return position === key && position >= 1 && position <= owner.length
    ? owner[position - 1]
    : oddItem(owner, key as number, site);
}

function oddItem(list: readonly unknown[], key: number, site: Site): unknown {
  const position = nearestWhole(key, site, 'a position in a list is a whole number');
  if (position >= 1 && position <= list.length) return list[position - 1];
  return fault(site, `asks for item ${position} of a list that has ${list.length}. Lists count from 1.`);
}

/** Merges two lists that are highest first, and keeps the first few. */
export function merge(one: readonly number[], other: readonly number[], keep: number): number[] {
  const merged: number[] = [];
  const length = Math.min(keep, one.length + other.length);
  for (let left = 0, right = 0; left + right < length; ) {
    merged.push(
      right === other.length || (left < one.length && one[left] >= other[right]) ? one[left++] : other[right++],
    );
  }
  return merged;
}

/** A stat such as `1d8 + self.strength`: dice, with all else worked out. */
export class DiceFormula {
  readonly id: number;
  readonly roll: (dice: Dice) => number;
  private readonly identity: object;

  constructor(identity: object, roll: (dice: Dice) => number) {
    this.id = fixed(identity).id;
    this.identity = identity;
    this.roll = roll;
  }

  toJSON(): object {
    return this.identity;
  }
}

export type Amount = number | Distribution | DiceFormula;

const rollFormula = tabled((luck: Dice, formula: DiceFormula) => formula.roll(luck));

export function rollAmount(luck: Dice, label: string, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  return amount instanceof DiceFormula ? rollFormula(luck, amount) : luck.roll(label, amount);
}

/** A constant that could not be worked out. It is a fault only in a duel that reads it. */
class Faulty {
  readonly error: RuleError;

  constructor(error: RuleError) {
    this.error = error;
  }

  toJSON(): object {
    return { fault: this.error.message, place: this.error.place };
  }
}

export function attempt(workOut: () => unknown): unknown {
  try {
    return workOut();
  } catch (thrown) {
    if (thrown instanceof RuleError) return new Faulty(thrown);
    throw thrown;
  }
}

export function sound(constant: unknown): unknown {
  if (typeof constant === 'object' && constant instanceof Faulty) throw constant.error;
  return constant;
}
