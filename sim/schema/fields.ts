import type { Range, Scalar, Spec } from './kinds.ts';
import { parseAlone } from './resolve.ts';

/**
 * The kit from which a ruleset builds its `rules` and its `sheet`. Every field has a default and a description, and
 * gives plain JSON. Errors, `tiltyard rules`, the JSON Schema, sliders and sensitivities all come from these fields.
 */
export type Field<Value> = Spec & {
  /** Fills in the defaults. Mistakes throw an `InputError`. */
  parse(given?: unknown): Value;
};
export type ValueOf<F> = F extends { parse(given?: unknown): infer Value } ? Value : never;
export type Shape = Readonly<Record<string, Field<unknown>>>;
export type ValuesOf<S extends Shape> = { readonly [Key in keyof S]: ValueOf<S[Key]> };
export type { Range };

function fieldOf<Value>(spec: Spec): Field<Value> {
  return { ...spec, parse: (given) => parseAlone(spec, given) as Value };
}

export function whole(initial: number, description: string, range: Range = {}): Field<number> {
  return fieldOf({ ...range, kind: 'whole', initial, description });
}

export function decimal(initial: number, description: string, range: Range = {}): Field<number> {
  return fieldOf({ ...range, kind: 'decimal', initial, description });
}

export function flag(initial: boolean, description: string): Field<boolean> {
  return fieldOf({ kind: 'flag', initial, description });
}

/** One of some words; the first is the default. */
export function oneOf<const Word extends string>(words: readonly [Word, ...Word[]], description: string): Field<Word> {
  return fieldOf({ kind: 'choice', words, initial: words[0], description });
}

/** Any word, such as a damage type that a designer may invent. It comes in lower case, with `_` for a space. */
export function word(initial: string, description: string): Field<string> {
  return fieldOf({ kind: 'word', initial, description });
}

/** Dice notation or a plain whole number, kept as text. Read it with `dice()` in `prepare`. */
export function diceField(initial: string, description: string): Field<string> {
  return fieldOf({ kind: 'dice', initial, description });
}

/** A single value with a reader of its own, which returns plain JSON or throws an `InputError`. */
export function custom<Value>(
  initial: Value,
  description: string,
  read: (typed: Scalar) => Value,
  range: Range = {},
): Field<Value> {
  return fieldOf({ ...range, kind: 'custom', initial, description, read });
}

export function listOf<Item>(
  item: Field<Item>,
  initial: readonly unknown[],
  description: string,
): Field<readonly Item[]> {
  return fieldOf({ kind: 'list', item, initial, description });
}

/** Named fields that belong together. A key that is not among them is an error. */
export function group<S extends Shape>(shape: S, description: string): Field<ValuesOf<S>> {
  return fieldOf({ kind: 'group', shape, description });
}

export interface CatalogOptions {
  /** Which built-in numbers are ours and not the system's: `spear`, `knife.damage`, `*.speed` or `*`. */
  readonly assumed?: readonly string[];
  /** Gives a key its one spelling, or throws an `InputError`. */
  readonly readKey?: (typed: string) => string;
}

type Partly<Value> = Value extends readonly unknown[]
  ? readonly Partly<Value[number]>[]
  : Value extends object
    ? { readonly [Key in keyof Value]?: Partly<Value[Key]> }
    : Value;

/** A table of named entries, such as weapons. A scenario changes built-in entries field by field, and adds its own. */
export function catalog<Entry>(
  entry: Field<Entry>,
  builtIn: Readonly<Record<string, NoInfer<Partly<Entry>>>>,
  description: string,
  { assumed: assumedEntries, readKey }: CatalogOptions = {},
): Field<Readonly<Record<string, Entry>>> {
  return fieldOf({ kind: 'table', item: entry, initial: builtIn, description, assumedEntries, readKey });
}

export { catalog as table };

/**
 * The name of an entry in a catalog of the rules, or `none`, which empties the slot. `readOtherwise` says that duels
 * also read entries that no sheet names.
 */
export function entryOf(
  catalogName: string,
  initial: string,
  description: string,
  options: { readonly readOtherwise?: boolean } = {},
): Field<string> {
  return fieldOf({ kind: 'entry', catalog: catalogName, initial, description, ...options });
}

/** Marks a default as our choice, where the system's text gives no figure. On a group, it marks all within. */
export function assumed<Value>(field: Field<Value>): Field<Value> {
  return { ...field, assumed: true };
}

/** A field whose default is worked out from the others in its group. `formula` says how, in words. */
export function derived<Value, Siblings>(
  field: Field<Value>,
  formula: string,
  workOut: (siblings: Siblings) => Value,
): Field<Value> {
  return { ...field, derived: { formula, workOut } };
}

/**
 * A field that is read only under some other choice, such as a tactic's threshold. A scenario that sets it is refused
 * if `holds` is false in every cell. `holds` gets the whole sheet, or the whole rules for a field of the rules.
 */
export function onlyWith<Value, Whole, Rules>(
  field: Field<Value>,
  what: string,
  holds: (whole: Whole, rules: Rules) => boolean,
): Field<Value> {
  return { ...field, needs: { what, holds } };
}
