import { access, constant, get } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import { MISSING, type Writer } from '../wasm/writer.ts';
import { remember } from './memo.ts';
import {
  codeOf,
  FAULT,
  FLAG,
  fits,
  INT32,
  isWithin,
  type Keyed,
  type Known,
  known,
  type Operand,
  type Picked,
  type Range,
  rangeOf,
  spanning,
  Unsupported,
  USUAL,
  type Value,
  whole,
} from './value.ts';

/** Turns a JavaScript value into the number that a kernel holds for it, or `MISSING`. */
export type Encode = (value: unknown) => number;

/** Brings a function of a choice into the kernel as a number. Where there is none, the kernel gives up. */
export function numberOf(writer: Writer, choice: Known | Picked | Keyed, encode: Encode, range = USUAL): Operand {
  if (choice.kind === 'picked') return lookUp(writer, choice, encode);
  if (choice.kind === 'known') {
    const number = encode(choice.value);
    if (number === MISSING) throw new Unsupported('a value of the wrong kind');
    return known(number);
  }
  const { key, valueAt, addColumn } = choice;
  const wordAt = (at: number): number => {
    const number = encode(valueAt(at));
    return number >= range.min && number <= range.max ? number : MISSING;
  };
  if (addColumn !== undefined) return whole(writer.keep(addColumn(wordAt)), range);
  return whole(
    remember(writer, [{ local: key, ...INT32 }], ([at]) => wordAt(at)),
    range,
  );
}

function lookUp(writer: Writer, { key, options }: Picked, encode: Encode): Operand {
  const numbers = options.map((option) => (option === FAULT ? MISSING : encode(option)));
  const present = numbers.filter((number) => number !== MISSING);
  if (present.length === 0) throw new Unsupported('a value of the wrong kind');
  const [first, second] = numbers;
  const isLine = numbers.every((number, at) => number !== MISSING && number === first + at * (second - first));
  const local = isLine
    ? writer.keep(get(key), constant((second - first) | 0), OP.multiply, constant(first), OP.add)
    : writer.keep(get(key), constant(2), OP.shiftLeft, constant(writer.arena.keep(numbers)), OP.add, access(OP.load));
  if (present.length < numbers.length) writer.giveUpIf(get(local), constant(MISSING), OP.equal);
  return whole(local, spanning(present));
}

/** The value as a whole number or a boolean. Where it is not of that type, the kernel gives up. */
export function settle(writer: Writer, value: Value, type: 'number' | 'boolean' | 'either'): Operand {
  if (
    value.kind === 'closure' ||
    (value.kind === 'whole' && type !== 'either' && value.isFlag !== (type === 'boolean'))
  )
    throw new Unsupported('a value of the wrong kind');
  if (value.kind === 'whole') return value;
  const suits = (option: unknown): boolean =>
    type === 'either' ? fits(option, 'number') || fits(option, 'boolean') : fits(option, type);
  const encode: Encode = (option) => (suits(option) ? Number(option) : MISSING);
  return type === 'boolean' ? asFlag(numberOf(writer, value, encode, FLAG)) : numberOf(writer, value, encode);
}

export function truthOf(writer: Writer, value: Value): Operand {
  if (value.kind === 'closure' || value.kind === 'known')
    return known(value.kind === 'closure' || Boolean(value.value));
  if (value.kind !== 'whole') return asFlag(numberOf(writer, value, (option) => (option ? 1 : 0), FLAG));
  if (value.isFlag) return value;
  if (value.min > 0 || value.max < 0) return known(true);
  return whole(writer.keep(get(value.local), constant(0), OP.unequal), FLAG, true);
}

/** The same number, with the kernel giving up wherever it is out of range. */
export function confine(writer: Writer, operand: Operand, range: Range): Operand {
  const own = rangeOf(operand);
  if (isWithin(own, range)) return operand;
  if (operand.kind === 'known' || own.min > range.max || own.max < range.min) throw new Unsupported('out of range');
  const [min, max] = [Math.max(own.min, range.min), Math.min(own.max, range.max)];
  writer.giveUpIf(codeOf(operand), constant(min), OP.subtract, constant((max - min) | 0), OP.moreUnsigned);
  return whole(operand.local, { min, max }, operand.isFlag);
}

function asFlag(operand: Operand): Operand {
  return operand.kind === 'known' ? known(operand.value === 1) : { ...operand, isFlag: true };
}
