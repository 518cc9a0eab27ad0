import { type Code, constant, get } from '../wasm/code.ts';

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** A JavaScript value that is the same in every duel of the cell. */
export interface Known {
  readonly kind: 'known';
  readonly value: unknown;
}

/** A whole number or a boolean that is worked out in the kernel. */
export interface Whole extends Range {
  readonly kind: 'whole';
  readonly local: number;
  readonly isFlag: boolean;
}

/** One of a few known values: the one at the position that a local holds. */
export interface Picked {
  readonly kind: 'picked';
  readonly key: number;
  readonly options: readonly unknown[];
}

/** A function of a local. The host works it out for each key that turns up, and the kernel remembers the answers. */
export interface Keyed {
  readonly kind: 'keyed';
  readonly key: number;
  readonly valueAt: (key: number) => unknown;
  /** It came of a division or a fraction, so it should not be taken for a whole number. */
  readonly inexact: boolean;
  /** If the key is that of a drawn outcome's row: adds a column to such rows, and returns code that reads it. */
  readonly addColumn?: (wordAt: (key: number) => number) => Code;
}

/** A function written inside the code being compiled. */
export interface Closure {
  readonly kind: 'closure';
  call(args: readonly Value[]): Value;
}

/** What the compiler knows of a value. */
export type Value = Known | Whole | Picked | Keyed | Closure;

export const INT32: Range = { min: -(2 ** 31), max: 2 ** 31 - 1 };
/** Where a fight's numbers must stay for a kernel to play it. Sums of such numbers then need no test for overflow. */
export const USUAL: Range = { min: -(2 ** 26), max: 2 ** 26 - 1 };
export const FLAG: Range = { min: 0, max: 1 };

/** Among options: working this one out throws, so a duel that comes to it is left to JavaScript. */
export const FAULT = Symbol('fault');

/** Code that a kernel cannot run. A duel that comes to it is left to JavaScript. */
export class Unsupported {
  readonly what: string;

  // It is no Error, since gathering a stack for each would take much of the time that compiling takes.
  constructor(what: string) {
    this.what = what;
  }
}

export const NOTHING = known(undefined);

export function known(value: unknown): Known {
  return { kind: 'known', value };
}

export function whole(local: number, { min, max }: Range, isFlag = false): Whole | Known {
  return min === max ? known(isFlag ? min === 1 : min) : { kind: 'whole', local, min, max, isFlag };
}

export function picked(key: number, options: readonly unknown[]): Picked | Known {
  const [first] = options;
  const allSame = first !== FAULT && options.every((option) => option === first);
  return allSame ? known(first) : { kind: 'picked', key, options };
}

/** A number as the kernel holds it: a constant or a local. */
export type Operand = Whole | Known;

export function codeOf(operand: Operand): Code {
  return operand.kind === 'whole' ? get(operand.local) : constant(Number(operand.value));
}

export function rangeOf(operand: Operand): Range {
  return operand.kind === 'whole' ? operand : { min: Number(operand.value), max: Number(operand.value) };
}

export function spanning(numbers: readonly number[]): Range {
  return { min: Math.min(...numbers), max: Math.max(...numbers) };
}

export function isWithin(inner: Range, outer: Range): boolean {
  return inner.min >= outer.min && inner.max <= outer.max;
}

/** Every value that it may have, if they are listed. */
export function optionsOf(value: Value): readonly unknown[] | undefined {
  if (value.kind === 'known') return [value.value];
  return value.kind === 'picked' ? value.options.filter((option) => option !== FAULT) : undefined;
}

/** Whether it is of this type, a number being a 32-bit integer. Of a keyed value, that is only seen in a duel. */
export function isOfType(value: Value, type: 'number' | 'boolean'): boolean | undefined {
  if (value.kind === 'whole') return value.isFlag === (type === 'boolean');
  if (value.kind === 'keyed') return value.inexact && type === 'number' ? false : undefined;
  return optionsOf(value)?.every((option) => fits(option, type)) ?? false;
}

export function fits(value: unknown, type: 'number' | 'boolean'): boolean {
  return type === 'boolean' ? typeof value === type : typeof value === type && ((value as number) | 0) === value;
}

export function isSame(one: Value, other: Value): boolean {
  return one === other || (one.kind === 'known' && other.kind === 'known' && one.value === other.value);
}
