import type { Place } from '../errors.ts';
import type { Mapping } from '../text/values.ts';
import type { Step, Term } from './terms.ts';

/** A rules file, read and checked. */
export interface Game extends Names {
  readonly name: string;
  readonly description: string;
  readonly order: Order;
  readonly outWhen: Term;
  readonly actions: readonly Action[];
  readonly startOfRound: readonly Step[];
  readonly endOfRound: readonly Step[];
}

/** What formulas can name, and how they were found to use it. */
export interface Names {
  /** Numbers, dice and words, in lists and mappings. */
  readonly rules: Mapping;
  readonly stats: readonly Stat[];
  readonly tracks: readonly Stat[];
  readonly usage: Usage;
}

export interface Stat {
  readonly name: string;
  readonly index: number;
  /** A number, a word, or the text of dice or a formula. */
  readonly initial: number | string;
  readonly words: readonly string[] | undefined;
}

/** A path into the rules. `undefined` stands for any key. */
export type Pattern = readonly (string | undefined)[];

export interface Usage {
  /** The stats that are read as plain numbers, with the first place where each is. */
  readonly plainStats: Map<Stat, Place | undefined>;
  readonly rolledStats: Set<Stat>;
  /** The stats whose value at the start is read at all. */
  readonly readStats: Set<Stat>;
  readonly plainRules: { readonly pattern: Pattern; readonly place: Place | undefined }[];
  /** The tables that are read by a key that varies, with the stat that is the key, if one is. */
  readonly lookUps: { readonly pattern: Pattern; readonly by: Stat | undefined }[];
  /** The tables that are read by a key that is written out. */
  readonly spelledOut: Pattern[];
  /** Every quoted word. */
  readonly words: Set<string>;
}

export function newUsage(): Usage {
  return {
    plainStats: new Map(),
    rolledStats: new Set(),
    readStats: new Set(),
    plainRules: [],
    lookUps: [],
    spelledOut: [],
    words: new Set(),
  };
}

export const ORDERS = ['random', 'listed', 'simultaneous', 'exchange'] as const;
export const ROLLED = ['once', 'each_round'] as const;
export type Order =
  | { readonly kind: (typeof ORDERS)[number] }
  | { readonly kind: 'by'; readonly score: Term; readonly rolled: (typeof ROLLED)[number] };

export const CHOICES = ['first', 'random', 'all'] as const;
export const RANKINGS = ['lowest', 'highest'] as const;
export type Choice =
  | { readonly kind: (typeof CHOICES)[number]; readonly score?: undefined }
  | { readonly kind: (typeof RANKINGS)[number]; readonly score: Term };

export interface Action {
  readonly name: string;
  readonly when: Term | undefined;
  readonly times: Term | undefined;
  readonly foe: Choice;
  readonly ally: Choice | undefined;
  readonly cost: readonly Step[];
  readonly steps: readonly Step[];
}
