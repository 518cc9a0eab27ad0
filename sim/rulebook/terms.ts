import type { Distribution } from '../authoring.ts';
import type { Place } from '../errors.ts';

export const ROLES = ['self', 'foe', 'ally'] as const;
export type Role = (typeof ROLES)[number];

/** A piece of a rules file, for a fault to point at. */
export interface Site {
  readonly place: Place | undefined;
  readonly text: string;
}

export const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** Operations that need nothing but their arguments. */
export type Operator =
  | ('+' | '-' | '*' | '/' | 'mod' | 'negate' | 'min' | 'max' | 'abs' | 'floor' | 'ceil' | 'round')
  | ('and' | 'or' | 'not' | 'if' | 'count' | 'entry' | 'rules' | 'round_number')
  /** A local, which may have been given no value on the way here. */
  | 'assigned'
  /** 0 if the first of two scores is the higher and 1 if the second is, with a tie settled by lot. */
  | 'contest';

export type Operation =
  | { readonly op: Operator }
  | { readonly op: Comparison; readonly told: boolean }
  | { readonly op: 'literal'; readonly value: number | string }
  | { readonly op: 'dice'; readonly dice: Distribution; readonly label: string }
  /** Rolls a value that may hold dice. */
  | { readonly op: 'roll'; readonly label: string }
  /** A `stat` is its value at the start, even where it is also a track. */
  | { readonly op: 'stat' | 'track'; readonly role: Role; readonly index: number }
  | { readonly op: 'local'; readonly index: number }
  /** The count of a loop, which faults above `most`. */
  | { readonly op: 'passes'; most: number }
  | { readonly op: 'sum_of' }
  /** `keep` is how many of the highest are ever read. */
  | { readonly op: 'sorted'; keep: number }
  // Planning adds the rest.
  | { readonly op: 'constant'; readonly role: Role; readonly index: number; readonly mayFault: boolean }
  | { readonly op: 'parameter'; readonly index: number; readonly whole: boolean }
  /** A track that the steps may have changed by now. Its argument is the track before them. */
  | { readonly op: 'changed'; readonly index: number }
  | { readonly op: 'draw'; readonly index: number };

/** A checked formula, with every name resolved. `numeric` is false for words, lists, tables and unrolled dice. */
export type Term = Operation & { readonly args: readonly Term[]; readonly numeric: boolean; readonly site: Site };

export type Step = { readonly value: Term; readonly blocks: readonly (readonly Step[])[]; readonly site: Site } & (
  | { readonly kind: 'let'; readonly local: number; readonly name: string; readonly isFlag: boolean }
  | { readonly kind: 'change'; readonly role: Role; readonly track: number; readonly operator: '=' | '+=' | '-=' }
  | { readonly kind: 'if' }
  | { readonly kind: 'repeat'; readonly local: number }
);

export function termOf(operation: Operation, args: readonly Term[], site: Site, numeric = true): Term {
  return { ...operation, args, site, numeric };
}

export function mapArgs(term: Term, map: (arg: Term, position: number) => Term): Term {
  return term.args.length === 0 ? term : { ...term, args: term.args.map(map) };
}

/** Makes a test of whether a term has, anywhere in it, a part that `matches`. It remembers, so that asking is cheap. */
export function anyPart(matches: (part: Term) => boolean): (term: Term) => boolean {
  const known = new WeakMap<Term, boolean>();
  return function has(term: Term): boolean {
    const found = known.get(term) ?? (matches(term) || term.args.some(has));
    known.set(term, found);
    return found;
  };
}

export const hasChance = anyPart(({ op }) => ['dice', 'roll', 'sum_of', 'sorted', 'contest', 'draw'].includes(op));
export const hasLocal = anyPart(({ op }) => op === 'local' || op === 'changed');

export function isTest({ op }: Term): boolean {
  return COMPARISONS.includes(op as Comparison) || op === 'and' || op === 'or' || op === 'not';
}

export function partsOf(terms: readonly Term[], into: Term[] = []): Term[] {
  for (const term of terms) {
    into.push(term);
    partsOf(term.args, into);
  }
  return into;
}

export function rolesIn(terms: readonly Term[]): Role[] {
  const parts = partsOf(terms);
  return ROLES.filter((role) => parts.some((part) => 'role' in part && part.role === role));
}

export function allSteps(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [step, ...step.blocks.flatMap(allSteps)]);
}

export function valuesIn(steps: readonly Step[]): Term[] {
  return allSteps(steps).map(({ value }) => value);
}

export function changesIn(steps: readonly Step[]): (Step & { kind: 'change' })[] {
  return allSteps(steps).filter((step) => step.kind === 'change');
}

/** Rewrites each step, in written order, before those inside it. */
export function mapSteps(steps: readonly Step[], map: (step: Step) => Step): Step[] {
  return steps.map((step) => ({ ...map(step), blocks: step.blocks.map((block) => mapSteps(block, map)) }));
}

export function recast(term: Term, roles: Partial<Record<Role, Role>>): Term {
  const inner = mapArgs(term, (arg) => recast(arg, roles));
  return 'role' in inner ? { ...inner, role: roles[inner.role] ?? inner.role } : inner;
}
