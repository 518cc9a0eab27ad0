import { InputError } from '../errors.ts';
import type { Fighter } from './fighter.ts';
import type { Ruleset } from './ruleset.ts';

/** Code written for one ruleset's own field names, since the JIT is slow at fields that are named by variables. */
export interface Layout {
  readonly tracks: readonly string[];
  readonly counters: readonly string[];
  /** A fighter's numbers: his tracks, then his other state. */
  readonly fighter: Numbers;
  readonly shared: Numbers;
  readonly counts: Numbers;
  /** Writes each track's sum over some fighters. */
  sumTracks(fighters: readonly Fighter[], into: Float64Array, at: number): void;
  newFighter(name: string, index: number, stats: unknown, counts: object, allies: object, enemies: object): Fighter;
}

/** Moves the named numbers of an object to and from a flat array. */
export interface Numbers {
  readonly names: readonly string[];
  readonly size: number;
  create(): Record<string, number>;
  clear(owner: object): void;
  save(owner: object, into: Float64Array, at: number): void;
  load(owner: object, from: ArrayLike<number>, at: number): void;
}

const CORE_FIELDS = ['name', 'index', 'stats', 'counts', 'out', 'due', 'place', 'allies', 'enemies'];
const layouts = new WeakMap<Ruleset, Layout>();

export function layoutOf(ruleset: Ruleset): Layout {
  let layout = layouts.get(ruleset);
  if (layout === undefined) {
    layout = compileLayout(ruleset);
    layouts.set(ruleset, layout);
  }
  return layout;
}

function compileLayout(ruleset: Ruleset): Layout {
  const tracks = Object.keys(ruleset.tracks);
  const counters = Object.keys(ruleset.counters ?? {});
  const fields = [...tracks.map((track) => ruleset.tracks[track].field ?? track), ...Object.keys(ruleset.state ?? {})];
  const taken = fields.find((field, position) => CORE_FIELDS.includes(field) || fields.indexOf(field) < position);
  if (taken !== undefined) {
    throw new InputError(
      `The ruleset "${ruleset.name}" cannot call a track or state "${taken}": a fighter already has it.`,
    );
  }
  return {
    tracks,
    counters,
    fighter: compileNumbers(fields),
    shared: compileNumbers(Object.keys(ruleset.shared ?? {})),
    counts: compileNumbers(counters),
    sumTracks: compileSums(fields.slice(0, tracks.length)),
    newFighter: compile(`(name, index, stats, counts, allies, enemies) => ({
      name, index, stats, counts, out: false, due: 0, place: index, allies, enemies, ${zeros(fields)}
    })`),
  };
}

function compileNumbers(fields: readonly string[]): Numbers {
  const each = (write: (field: string, offset: number) => string): string =>
    fields.map((field, offset) => write(`owner[${JSON.stringify(field)}]`, offset)).join(';');
  return compile(`{
    names: ${JSON.stringify(fields)},
    size: ${fields.length},
    create: () => ({ ${zeros(fields)} }),
    clear(owner) { ${each((field) => `${field} = 0`)} },
    save(owner, into, at) { ${each((field, offset) => `into[at + ${offset}] = ${field}`)} },
    load(owner, from, at) { ${each((field, offset) => `${field} = from[at + ${offset}]`)} },
  }`);
}

function compileSums(fields: readonly string[]): Layout['sumTracks'] {
  const sums = fields.map(
    (field, offset) => `{
      let sum = 0;
      for (let index = 0; index < fighters.length; index++) sum += fighters[index][${JSON.stringify(field)}];
      into[at + ${offset}] = sum;
    }`,
  );
  return compile(`(fighters, into, at) => { ${sums.join('')} }`);
}

function zeros(fields: readonly string[]): string {
  if (fields.includes('__proto__')) throw new InputError('A ruleset cannot call one of its numbers "__proto__".');
  return fields.map((field) => `${JSON.stringify(field)}: 0`).join(', ');
}

function compile<Value>(expression: string): Value {
  return new Function(`'use strict'; return ${expression};`)();
}
