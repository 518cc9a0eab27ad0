import { own } from '../text/values.ts';

export interface Range {
  readonly min?: number;
  readonly max?: number;
  /** What one step of this number is, for sliders and sensitivities. */
  readonly step?: number;
  /** A whole number that counts percent, so that `50`, `50%` and `0.5` are the same. */
  readonly percent?: boolean;
}

/** What must hold of the whole sheet, or the whole rules, for a field to be read at all. */
export interface Need {
  /** In words, such as "full_defense: hurt". */
  readonly what: string;
  readonly holds: (whole: never, rules: never) => boolean;
}

interface Described {
  readonly description: string;
  /** The default is our choice, where the system's text gives no figure. */
  readonly assumed?: true;
  readonly needs?: Need;
  /** The default is worked out from the other fields of the group. */
  readonly derived?: { readonly formula: string; readonly workOut: (siblings: never) => unknown };
}

export type Scalar = string | number | boolean;

export type ScalarSpec = Described & { readonly initial: unknown } & (
    | ({ readonly kind: 'whole' | 'decimal' } & Range)
    | { readonly kind: 'flag' | 'word' | 'dice' }
    | { readonly kind: 'choice'; readonly words: readonly string[] }
    | { readonly kind: 'entry'; readonly catalog: string; readonly readOtherwise?: boolean }
    | ({ readonly kind: 'custom'; readonly read: (typed: Scalar) => unknown } & Range)
  );

export interface ListSpec extends Described {
  readonly kind: 'list';
  readonly item: Spec;
  readonly initial: readonly unknown[];
}

export interface GroupSpec extends Described {
  readonly kind: 'group';
  readonly shape: Readonly<Record<string, Spec>>;
}

export interface TableSpec extends Described {
  readonly kind: 'table';
  readonly item: Spec;
  readonly initial: Readonly<Record<string, unknown>>;
  readonly assumedEntries?: readonly string[];
  readonly readKey?: (typed: string) => string;
}

/** What a field is, as data. */
export type Spec = ScalarSpec | ListSpec | GroupSpec | TableSpec;

export function isScalar(spec: Spec): spec is ScalarSpec {
  return spec.kind !== 'list' && spec.kind !== 'group' && spec.kind !== 'table';
}

export function innerSpec(spec: ListSpec | GroupSpec | TableSpec, key: string): Spec {
  return spec.kind === 'group' ? spec.shape[key] : spec.item;
}

/** The field that a path leads to through groups alone. */
export function specAt(spec: Spec | undefined, keys: readonly string[]): Spec | undefined {
  return keys.reduce((outer, key) => (outer?.kind === 'group' ? own(outer.shape, key) : undefined), spec);
}

/** Every field within a group and its groups, the outer ones first. */
export function fieldsIn(spec: Spec): { keys: readonly string[]; spec: Spec }[] {
  const found: { keys: readonly string[]; spec: Spec }[] = [{ keys: [], spec }];
  for (const { keys, spec: outer } of found) {
    if (outer.kind !== 'group') continue;
    for (const [key, inner] of Object.entries(outer.shape)) found.push({ keys: [...keys, key], spec: inner });
  }
  return found.slice(1);
}

export const NONE = 'none';
