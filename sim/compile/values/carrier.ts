import { MISSING, type Writer } from '../wasm/writer.ts';
import { choiceOf, Handles, mayBeFraction } from './derive.ts';
import { confine, numberOf, settle } from './settle.ts';
import {
  FLAG,
  isOfType,
  isWithin,
  type Operand,
  optionsOf,
  picked,
  type Range,
  rangeOf,
  spanning,
  type Value,
  whole,
} from './value.ts';

/** How values that take turns in one place, such as a variable after an `if`, are held there as a number. */
export interface Carrier {
  /** Whether it packs to 0 or 1. */
  readonly isBit?: boolean;
  pack(writer: Writer, value: Value): Operand;
  /** `packed` is all that was put in, if that is known. */
  unpack(local: number, packed?: readonly Operand[]): Value;
}

export const FLAGS: Carrier = {
  isBit: true,
  pack: (writer, value) => settle(writer, value, 'boolean'),
  unpack: (local) => whole(local, FLAG, true),
};

export function wholesIn(range: Range): Carrier {
  return {
    isBit: isWithin(range, FLAG),
    pack: (writer, value) => confine(writer, settle(writer, value, 'number'), range),
    unpack: (local, packed) =>
      whole(local, packed ? spanning(packed.map(rangeOf).flatMap(({ min, max }) => [min, max])) : range),
  };
}

export function oneOf(options: readonly unknown[]): Carrier {
  const positions = new Map(options.map((option, position) => [option, position]));
  const positionOf = (option: unknown): number => positions.get(option) ?? MISSING;
  return {
    pack: (writer, value) => numberOf(writer, choiceOf(writer, value), positionOf, { min: 0, max: options.length - 1 }),
    unpack: (local) => picked(local, options),
  };
}

export function anything(inexact: boolean): Carrier {
  const handles = new Handles();
  return {
    pack: (writer, value) => numberOf(writer, choiceOf(writer, value), (option) => handles.of(option)),
    unpack: (local) => handles.keyed(local, inexact),
  };
}

/** The quickest carrier for these values. */
export function carrierFor(values: readonly Value[], range: Range): Carrier {
  const areAll = (type: 'number' | 'boolean'): boolean => {
    const verdicts = values.map((value) => isOfType(value, type));
    return verdicts.includes(true) && !verdicts.includes(false);
  };
  if (areAll('number')) return wholesIn(range);
  if (areAll('boolean')) return FLAGS;
  const options = values.map(optionsOf);
  return options.includes(undefined) ? anything(values.some(mayBeFraction)) : oneOf([...new Set(options.flat())]);
}
