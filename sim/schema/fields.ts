import { z } from 'zod';
import { dice } from '../dice/distribution.ts';
import { LIMITS } from '../limits.ts';

/**
 * The kit from which a ruleset builds its `rules` and its `sheet`. Every field has a default and a description, and
 * gives plain JSON. Errors, `tiltyard rules`, the JSON Schema, sliders and sensitivities all come from these fields.
 */
export type Field<Value> = z.ZodType<Value>;
export type ValueOf<F> = F extends Field<infer Value> ? Value : never;
export type Shape = Readonly<Record<string, Field<unknown>>>;
export type ValuesOf<S extends Shape> = { readonly [Key in keyof S]: ValueOf<S[Key]> };

export interface Range {
  readonly min?: number;
  readonly max?: number;
  /** What one step of this number is, for sliders and sensitivities. */
  readonly step?: number;
}

export function whole(initial: number, description: string, range: Range = {}): Field<number> {
  return ranged(z.int(), range).default(initial).meta({ description });
}

export function decimal(initial: number, description: string, range: Range = {}): Field<number> {
  return ranged(z.number(), range).default(initial).meta({ description });
}

function ranged(field: z.ZodNumber, { min = -LIMITS.number, max = LIMITS.number }: Range): z.ZodNumber {
  return field.min(min).max(max);
}

export function flag(initial: boolean, description: string): Field<boolean> {
  return z.boolean().default(initial).meta({ description });
}

/** One of some words; the first is the default. */
export function oneOf<const Word extends string>(words: readonly [Word, ...Word[]], description: string): Field<Word> {
  return z
    .enum(words)
    .default(words[0] as never)
    .meta({ description }) as Field<Word>;
}

/** Any word, such as a damage type that a designer may invent. */
export function word(initial: string, description: string): Field<string> {
  return z.string().default(initial).meta({ description });
}

/** Dice notation or a plain whole number, kept as text. Read it with `dice()` in `prepare`. */
export function diceField(initial: string, description: string): Field<string> {
  return z
    .union([z.string(), z.int()])
    .transform((typed) => dice(typed).toString())
    .prefault(initial)
    .meta({ description });
}

export function listOf<Item>(
  item: Field<Item>,
  initial: readonly unknown[],
  description: string,
): Field<readonly Item[]> {
  return z
    .array(item)
    .prefault(initial as never)
    .meta({ description });
}

/** Named fields that belong together. A key that is not among them is an error. */
export function group<S extends Shape>(shape: S, description: string): Field<ValuesOf<S>> {
  return z
    .strictObject(shape)
    .transform((values: Record<string, unknown>) => {
      for (const [key, field] of Object.entries(shape)) values[key] ??= derivations.get(field)?.(values as never);
      return values;
    })
    .prefault({} as never)
    .meta({ description }) as Field<ValuesOf<S>>;
}

export interface CatalogOptions {
  /** Which built-in numbers are ours and not the system's: `spear`, `knife.damage`, `*.speed` or `*`. */
  readonly assumed?: readonly string[];
}

/** A table of named entries, such as weapons. A scenario changes built-in entries field by field, and adds its own. */
export function catalog<Entry>(
  entry: Field<Entry>,
  builtIn: Readonly<Record<string, Partial<Entry>>>,
  description: string,
  options: CatalogOptions = {},
): Field<Readonly<Record<string, Entry>>> {
  const overBuiltIn = (given: unknown): unknown => {
    const own = (given ?? {}) as Record<string, object>;
    return Object.fromEntries(
      Object.keys({ ...builtIn, ...own }).map((name) => [name, { ...builtIn[name], ...own[name] }]),
    );
  };
  return z
    .preprocess(overBuiltIn, z.record(z.string(), entry))
    .prefault({})
    .meta({ description, ...options });
}

/** The name of an entry in a catalog of the rules, or `none`, which empties the slot. */
export function entryOf(catalogName: string, initial: string, description: string): Field<string> {
  return z.string().default(initial).meta({ description, catalogName });
}

/** Marks a default as our choice, where the system's text gives no figure. On a group, it marks all within. */
export function assumed<Value>(field: Field<Value>): Field<Value> {
  return field.meta({ ...field.meta(), assumed: true });
}

const derivations = new WeakMap<object, (siblings: never) => unknown>();

/** A field whose default is worked out from the others in its group. `formula` says how, in words. */
export function derived<Value, Siblings>(
  field: Field<Value>,
  formula: string,
  workOut: (siblings: Siblings) => Value,
): Field<Value> {
  const optional = (field as unknown as z.ZodDefault<z.ZodType>)
    .unwrap()
    .optional()
    .meta({ ...field.meta(), formula });
  derivations.set(optional, workOut);
  return optional as Field<Value>;
}
