import { get } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import type { Writer } from '../wasm/writer.ts';
import { derive, type Pure } from './derive.ts';
import { confine, settle, truthOf } from './settle.ts';
import {
  codeOf,
  FLAG,
  INT32,
  isOfType,
  isWithin,
  known,
  type Operand,
  type Range,
  rangeOf,
  spanning,
  Unsupported,
  type Value,
  whole,
} from './value.ts';

const ARITHMETIC: Record<string, readonly number[]> = {
  '+': [OP.add, OP.addLong],
  '-': [OP.subtract, OP.subtractLong],
  '*': [OP.multiply, OP.multiplyLong],
};
const COMPARISONS: Record<string, number> = {
  '===': OP.equal,
  '!==': OP.unequal,
  '<': OP.less,
  '>': OP.more,
  '<=': OP.atMost,
  '>=': OP.atLeast,
};
export const BITWISE: Record<string, number> = {
  '&': OP.and,
  '|': OP.or,
  '^': OP.xor,
  '<<': OP.shiftLeft,
  '>>': OP.shiftRight,
  '>>>': OP.shiftRightUnsigned,
};

/** A kernel has no minus zero, which would change the sign of the infinity. */
function divide(dividend: number, divisor: number): number {
  if (Number(divisor) === 0) throw new Unsupported('a division by zero');
  return dividend / divisor;
}

const meanings = new Map<string, Pure>();

/** JavaScript's own operator. The text is an expression of `a` and `b`, made from a parser's token. */
function meaningOf(text: string): Pure {
  if (!meanings.has(text)) meanings.set(text, new Function('a', 'b', `return ${text}`) as Pure);
  return meanings.get(text) as Pure;
}

/** With `wraps`, only the low 32 bits of the result will be read, so a sum may overflow. */
export function binary(writer: Writer, operator: string, left: Value, right: Value, wraps = false): Value {
  const meaning = meaningOf(`a ${operator} b`);
  if (left.kind === 'known' && right.kind === 'known') return known(meaning(left.value, right.value));
  const isEquality = operator === '===' || operator === '!==';
  const plain = [left, right].find((operand) => operand.kind === 'whole');
  const type = isEquality ? (plain?.isFlag ? 'boolean' : 'number') : 'either';
  const other = plain === left ? right : left;
  if (isEquality && plain && (other.kind === 'known' || other.kind === 'whole') && type !== 'either') {
    if (!isOfType(other, type)) return known(operator === '!==');
  }
  const isNative = operator in ARITHMETIC || operator in COMPARISONS || operator in BITWISE;
  const isTyped = !isEquality || [left, right].some((operand) => isOfType(operand, 'number') || operand === plain);
  if (operator === '/') return derive(writer, [left, right], divide, true);
  if (!isNative || !isTyped || !areOperands([left, right], type)) {
    const keepsFractions = operator in ARITHMETIC || operator === '%';
    return derive(writer, [left, right], meaning, keepsFractions ? undefined : operator === '**');
  }

  const [a, b] = [settle(writer, left, type), settle(writer, right, type)];
  if (a.kind === 'known' && b.kind === 'known') return known(meaning(a.value, b.value));
  if (operator in COMPARISONS) return compare(writer, operator, meaning, a, b);
  return operator in BITWISE ? bitwise(writer, operator, a, b) : arithmetic(writer, operator, meaning, a, b, wraps);
}

export function unary(writer: Writer, operator: string, operand: Value): Value {
  if (operator === 'delete') throw new Unsupported(operator);
  if (operator === '!') return binary(writer, '===', truthOf(writer, operand), known(false));
  if (operand.kind !== 'whole') return derive(writer, [operand], meaningOf(`${operator} a`));
  if (operator === '+') return whole(operand.local, operand);
  if (operator === '-') return binary(writer, '-', known(0), operand);
  if (operator === '~') return binary(writer, '^', operand, known(-1));
  return known(meaningOf(`${operator} a`)(operand.isFlag ? true : 1));
}

/** The functions of `Math` and `Number` that a kernel has instructions for. Gives undefined for any other call. */
export function mathematics(writer: Writer, pure: unknown, args: readonly Value[]): Value | undefined {
  if (!areOperands(args, 'either')) return undefined;
  const operands = (): Operand[] => args.map((argument) => settle(writer, argument, 'either'));
  if (pure === Math.min || pure === Math.max)
    return operands().reduce((one, other) => extreme(writer, pure === Math.max, one, other));
  if (pure === Math.imul && args.length === 2) {
    const [a, b] = operands();
    return arithmetic(writer, '*', meaningOf('a * b'), a, b, true);
  }
  const [first] = args;
  if (first.kind !== 'whole' || first.isFlag) return undefined;
  if (pure === Number.isInteger) return known(true);
  if (pure === Math.floor || pure === Math.ceil || pure === Math.round || pure === Math.trunc) return first;
  if (pure !== Math.abs) return undefined;
  const size = extreme(writer, true, first, unary(writer, '-', first) as Operand);
  return size.kind === 'known' ? size : whole(size.local, { min: Math.max(0, size.min), max: size.max });
}

/** Whether they are best worked on as numbers. A function of a single choice is better looked up whole. */
function areOperands(values: readonly Value[], type: 'number' | 'boolean' | 'either'): boolean {
  const keys = new Set(values.flatMap((value) => ('key' in value ? [value.key] : [])));
  if (keys.size < 2 && !values.some(({ kind }) => kind === 'whole')) return false;
  return values.every((value) =>
    type === 'either'
      ? isOfType(value, 'number') !== false || isOfType(value, 'boolean')
      : isOfType(value, type) !== false,
  );
}

function arithmetic(writer: Writer, operator: string, meaning: Pure, a: Operand, b: Operand, wraps: boolean): Operand {
  const [op, longOp] = ARITHMETIC[operator];
  const range = spanning(cornersOf(meaning, a, b) as number[]);
  if (b.kind === 'known' && a.kind === 'whole' && b.value === (operator === '*' ? 1 : 0)) return whole(a.local, a);
  const local = writer.keep(codeOf(a), codeOf(b), op);
  if (isWithin(range, INT32)) return whole(local, range);
  if (!wraps)
    writer.giveUpIf(codeOf(a), OP.toLong, codeOf(b), OP.toLong, longOp, get(local), OP.toLong, OP.unequalLong);
  return whole(local, INT32);
}

function compare(writer: Writer, operator: string, meaning: Pure, a: Operand, b: Operand): Operand {
  if (a.kind === 'whole' && b.kind === 'whole' && a.local === b.local) return known(meaning(0, 0));
  const [one, other] = [rangeOf(a), rangeOf(b)];
  const corners = cornersOf(meaning, a, b);
  const isSettled = operator.endsWith('==') ? one.min > other.max || one.max < other.min : new Set(corners).size === 1;
  return isSettled ? known(corners[0]) : whole(writer.keep(codeOf(a), codeOf(b), COMPARISONS[operator]), FLAG, true);
}

function bitwise(writer: Writer, operator: string, a: Operand, b: Operand): Operand {
  if (operator === '|' && a.kind === 'whole' && b.kind === 'known' && b.value === 0) return whole(a.local, a);
  const shift = b.kind === 'known' ? Number(b.value) & 31 : 0;
  // An unsigned shift by nothing can give more than 32 signed bits hold.
  const left = operator === '>>>' && shift === 0 ? confine(writer, a, { min: 0, max: INT32.max }) : a;
  const local = writer.keep(codeOf(left), codeOf(b), BITWISE[operator]);
  return whole(local, rangeOfBits(operator, rangeOf(left), rangeOf(b), shift));
}

function rangeOfBits(operator: string, a: Range, b: Range, shift: number): Range {
  if (operator === '<<') {
    const shifted = { min: a.min * 2 ** shift, max: a.max * 2 ** shift };
    return b.min === b.max && isWithin(shifted, INT32) ? shifted : INT32;
  }
  if (operator === '>>>') return { min: 0, max: (a.min < 0 ? -1 : a.max) >>> shift };
  if (operator === '>>') return spanning([0, a.min < 0 ? -1 : 0, a.min >> shift, a.max >> shift]);
  const positives = [a, b].filter(({ min }) => min >= 0);
  if (operator === '&' && positives.length > 0) return { min: 0, max: Math.min(...positives.map(({ max }) => max)) };
  const bound = 2 ** (32 - Math.clz32(Math.max(a.max, b.max, ~a.min, ~b.min)));
  return { min: positives.length === 2 ? 0 : -bound, max: bound - 1 };
}

function extreme(writer: Writer, highest: boolean, a: Operand, b: Operand): Operand {
  const [one, other] = [rangeOf(a), rangeOf(b)];
  const choose = highest ? Math.max : Math.min;
  const local = writer.keep(codeOf(a), codeOf(b), codeOf(a), codeOf(b), highest ? OP.more : OP.less, OP.select);
  return whole(local, { min: choose(one.min, other.min), max: choose(one.max, other.max) });
}

function cornersOf(meaning: Pure, a: Operand, b: Operand): unknown[] {
  const [one, other] = [rangeOf(a), rangeOf(b)];
  return [one.min, one.max].flatMap((left) => [meaning(left, other.min), meaning(left, other.max)]);
}
