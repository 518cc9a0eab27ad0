import { constant, get, jump } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import type { Writer } from '../wasm/writer.ts';
import { FEW_VALUES, type Key, remember } from './memo.ts';
import { numberOf } from './settle.ts';
import {
  codeOf,
  FAULT,
  type Keyed,
  type Known,
  known,
  optionsOf,
  type Picked,
  picked,
  Unsupported,
  USUAL,
  type Value,
} from './value.ts';

export const MOST_OPTIONS = 1024;
const MOST_HANDLES = 1 << 14;

// biome-ignore lint/suspicious/noExplicitAny: it stands for whatever JavaScript the rules hold.
export type Pure = (...args: any[]) => unknown;

/** Numbers the values that turn up, so that a kernel can hold them. */
export class Handles {
  readonly values: unknown[] = [];
  private readonly numbers = new Map<unknown, number>();

  of(value: unknown): number {
    // Values that are made afresh for each duel would otherwise fill the memory.
    if (this.values.length > MOST_HANDLES) throw new Unsupported('too many values');
    if (!this.numbers.has(value)) this.numbers.set(value, this.values.push(value) - 1);
    return this.numbers.get(value) as number;
  }

  keyed(key: number, inexact: boolean): Keyed {
    return { kind: 'keyed', key, valueAt: (handle) => this.values[handle], inexact };
  }
}

/**
 * The value of any pure JavaScript function of other values, which JavaScript itself works out: now if it can, and
 * otherwise once for each combination that a duel meets. A chain such as `forms[condition].guard.target` is one look-up.
 * Unless `inexact` says, a fraction may come out if one may go in.
 */
export function derive(writer: Writer, operands: readonly Value[], pure: Pure, inexact?: boolean): Value {
  if (operands.every((operand) => operand.kind === 'known')) return known(pure(...operands.map(({ value }) => value)));
  const choices = operands.map((operand) => choiceOf(writer, operand));
  const open = choices.filter((choice) => choice.kind !== 'known');
  const resultAt = (keyOf: (choice: Picked | Keyed) => number): unknown =>
    pure(...choices.map((choice) => (choice.kind === 'known' ? choice.value : chosenAt(choice, keyOf(choice)))));

  const [first] = open;
  const isInexact = inexact ?? choices.some(mayBeFraction);
  if (open.every(({ key, kind }) => key === first.key && kind === first.kind)) {
    if (first.kind === 'picked') return listed(first.key, first.options.length, (key) => resultAt(() => key));
    return { ...first, valueAt: (key) => resultAt(() => key), inexact: isInexact };
  }

  const picks = open.filter((choice) => choice.kind === 'picked');
  const distinct = picks.filter((pick, at) => picks.findIndex(({ key }) => key === pick.key) === at);
  const units = distinct.map((_, at) => distinct.slice(at + 1).reduce((unit, { options }) => unit * options.length, 1));
  const isListed = picks.length === open.length;
  if (isListed && units[0] * distinct[0].options.length > MOST_OPTIONS && picks.some(hasRepeats)) {
    const fewer = choices.map((choice) => (choice.kind === 'picked' ? withoutRepeats(writer, choice) : choice));
    return derive(writer, fewer, pure, inexact);
  }
  if (isListed && units[0] * distinct[0].options.length <= MOST_OPTIONS) {
    const digits = distinct.map(({ key }, at) => [get(key), constant(units[at]), OP.multiply, OP.add]);
    return listed(writer.keep(constant(0), digits), units[0] * distinct[0].options.length, (combined) =>
      resultAt(({ key }) => {
        const at = distinct.findIndex((pick) => pick.key === key);
        return Math.floor(combined / units[at]) % distinct[at].options.length;
      }),
    );
  }
  const handles = new Handles();
  return handles.keyed(
    rememberOf(writer, operands, (...values) => handles.of(pure(...values))),
    isInexact,
  );
}

/** Remembers a whole-number function of some values, and returns the local that holds it. */
export function rememberOf(writer: Writer, operands: readonly Value[], pure: (...values: never[]) => number): number {
  const keys: Key[] = [];
  const place = (key: Key): number => {
    if (!keys.some(({ local }) => local === key.local)) keys.push(key);
    return keys.findIndex(({ local }) => local === key.local);
  };
  const readers = operands.map((operand): ((numbers: number[]) => unknown) => {
    if (operand.kind === 'known') return () => operand.value;
    if (operand.kind === 'closure') throw new Unsupported('a function as a value');
    if (operand.kind === 'whole') {
      const at = place(operand);
      return (numbers) => (operand.isFlag ? numbers[at] === 1 : numbers[at]);
    }
    if (operand.kind === 'picked') {
      const at = place({ local: operand.key, min: 0, max: operand.options.length - 1 });
      return (numbers) => chosenAt(operand, numbers[at]);
    }
    // Its own key may be an address, and many keys may give one value.
    const handles = new Handles();
    const handle = numberOf(writer, operand, (value) => handles.of(value));
    const at = place({ local: writer.keep(codeOf(handle)), ...USUAL });
    return (numbers) => handles.values[numbers[at]];
  });
  const answer = (numbers: number[]): number => pure(...(readers.map((read) => read(numbers)) as never[]));
  if (keys.length > 0) return remember(writer, keys, answer);
  // A draw's table can be laid out only once its columns are known.
  return writer.keep(() => {
    try {
      return constant(answer([]));
    } catch {
      return jump(writer.givingUp);
    }
  });
}

/** The same value, as a function of one local. */
export function choiceOf(writer: Writer, value: Value): Known | Picked | Keyed {
  if (value.kind === 'closure') throw new Unsupported('a function as a value');
  if (value.kind !== 'whole') return value;
  const { local, min, max, isFlag } = value;
  if (isFlag) return picked(local, [false, true]);
  if (max - min >= FEW_VALUES) return { kind: 'keyed', key: local, valueAt: (key) => key, inexact: false };
  return listed(writer.keep(get(local), constant(min), OP.subtract), max - min + 1, (key) => min + key);
}

export function mayBeFraction(value: Value): boolean {
  if (value.kind === 'keyed') return value.inexact;
  return optionsOf(value)?.some((option) => typeof option === 'number' && !Number.isInteger(option)) ?? false;
}

function hasRepeats({ options }: Picked): boolean {
  return new Set(options).size < options.length;
}

/** Each of a hundred fighters is on one of two sides. */
function withoutRepeats(writer: Writer, choice: Picked): Picked | Known {
  if (!hasRepeats(choice)) return choice;
  const options = [...new Set(choice.options)].filter((option) => option !== FAULT);
  const position = numberOf(writer, choice, (option) => options.indexOf(option));
  return position.kind === 'known' ? known(options[position.value as number]) : picked(position.local, options);
}

function chosenAt(choice: Picked | Keyed, key: number): unknown {
  const value = choice.kind === 'picked' ? choice.options[key] : choice.valueAt(key);
  if (value === FAULT) throw FAULT;
  return value;
}

function listed(key: number, count: number, optionAt: (key: number) => unknown): Picked | Known {
  const options: unknown[] = [];
  for (let at = 0; at < count; at++) {
    try {
      options.push(optionAt(at));
    } catch {
      options.push(FAULT);
    }
  }
  return picked(key, options);
}
