import type { Names, Pattern, Stat } from '../game.ts';
import type { Syntax } from '../parse/syntax.ts';
import { type Operation, type Role, type Site, type Term, termOf } from '../terms.ts';
import type { Passage } from './source.ts';

export type Type =
  /** `unknown` follows a mistake, and fits anywhere, so that one mistake gives one message. */
  | { readonly kind: 'number' | 'sorted' | 'unknown' }
  | { readonly kind: 'word'; readonly stat?: Stat; readonly seen?: readonly string[] }
  /** A stat or a rule, before it is known whether it is rolled. */
  | { readonly kind: 'amount'; readonly stat?: Stat; readonly pattern?: Pattern }
  | { readonly kind: 'list' | 'table'; readonly pattern: Pattern };

export interface Typed {
  readonly term: Term;
  readonly type: Type;
}

export interface Local {
  readonly index: number;
  readonly type: Type;
  readonly isCount: boolean;
}

/** The names given by the steps so far. */
export interface Locals {
  readonly byName: Map<string, Local>;
  /** Those that have a value whichever way the tests went. */
  certain: Set<Local>;
  count: number;
}

/** What a formula may use where it stands. */
export interface Scope {
  readonly names: Names;
  readonly roles: readonly Role[];
  /** What replays call its dice. */
  readonly label: string;
  readonly onSheet?: boolean;
  readonly locals?: Locals;
  /** Whether a replay shows the numbers that it compares. */
  readonly told?: boolean;
}

export interface Context extends Scope {
  readonly passage: Passage;
}

export const NUMBER: Type = { kind: 'number' };
export const NO_SITE: Site = { place: undefined, text: '' };
export const UNKNOWN: Typed = { term: termOf({ op: 'literal', value: 0 }, [], NO_SITE), type: { kind: 'unknown' } };

export function siteOf({ from, to, at }: Pick<Syntax, 'from' | 'to' | 'at'>, { passage }: Context): Site {
  return {
    text: passage.text.slice(from, to).replace(/\s+/g, ' '),
    get place() {
      return passage.placeAt(at);
    },
  };
}

export function typed(operation: Operation, args: readonly Term[], site: Site, type: Type = NUMBER): Typed {
  return { term: termOf(operation, args, site, type.kind === 'number'), type };
}

export function refuse({ at }: Pick<Syntax, 'at'>, { passage }: Context, message: string): Typed {
  passage.complain(at, message);
  return UNKNOWN;
}

export function describeType({ kind }: Type): string {
  return (
    { number: 'a number', amount: 'a number', unknown: 'a number', sorted: 'a list' }[kind as string] ?? `a ${kind}`
  );
}

/** Whether one value can take another's place, as the two branches of an `if` must. */
export function areAlike(one: Type, other: Type): boolean {
  if (one.kind === 'unknown' || other.kind === 'unknown') return true;
  if (one.kind !== 'list' && one.kind !== 'table') return one.kind === other.kind;
  return other.kind === one.kind && JSON.stringify(one.pattern) === JSON.stringify(other.pattern);
}
