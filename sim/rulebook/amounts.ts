import { dice } from '../authoring.ts';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { quote } from '../text/names.ts';
import { readNumber, withCommas } from '../text/numbers.ts';

export type Scalar = string | number | boolean;

const DICE_TERM = /\d*d(?:\d+|%|f)!?(?:k[hl]\d*)?/.source;
const NOTATION = new RegExp(
  `^\\s*[-+−–]?\\s*(?:\\d+\\s*[-+−–]\\s*)*${DICE_TERM}(?:\\s*[-+−–]\\s*(?:${DICE_TERM}|\\d+))*\\s*$`,
  'i',
);

export function isDice(value: unknown): value is string {
  return typeof value === 'string' && value.length <= LIMITS.formulaLength && NOTATION.test(value);
}

/** Reads a number, a flag or dice as people type them, and gives dice as tidy text. Other text gives undefined. */
export function readAmount(typed: Scalar, wanted: 'whole' | 'decimal' = 'decimal'): number | string | undefined {
  const flag = /^\s*(?:(true|yes)|false|no)\s*$/i.exec(`${typed}`);
  if (flag !== null) return flag[1] === undefined ? 0 : 1;
  if (isDice(typed)) {
    const { notation, min } = dice(typed);
    return notation.handfuls.length === 0 ? min : dice(typed).toString();
  }
  const reading = readNumber(typed, wanted);
  if (reading === undefined && typeof typed === 'string') return undefined;
  if (reading !== undefined && 'doubt' in reading) throw new InputError(reading.doubt);
  if (reading !== undefined && Math.abs(reading.value) <= LIMITS.number) return reading.value;
  throw new InputError(`${quote(`${typed}`)} is past the limit of ${withCommas(LIMITS.number)} on a number.`);
}

/** Reads a value of the rules: a number, dice or a word. */
export function readRule(typed: Scalar): number | string {
  const amount = readAmount(typed);
  if (amount !== undefined) return amount;
  const text = `${typed}`.trim();
  if (/\b(?:self|foe|ally|rules)[.[]|^[\d.]+\s*[*/+]|\d\s*\(|^\w+\(/.test(text)) {
    throw new InputError(`${quote(text)} is a formula, but the rules hold only numbers, dice, words and tables.`);
  }
  return /^\d*d\d+\b|^\d+d\d/i.test(text) ? dice(text).toString() : text;
}

/** The numbers that a table's key stands for. */
export interface Span {
  readonly low: number;
  readonly high: number;
}

const BOUND = /([-−]?\d+(?:\.\d+)?)/.source;
const SPAN = new RegExp(`^\\+?${BOUND}\\s*(?:([-+–])|[-–]\\s*${BOUND})?$`);

/** Reads `3`, `3-5`, `6+` and `2-`, or `3 to 5`, `6 or more` and `2 or less`. A word gives undefined. */
export function spanOf(key: string): Span | undefined {
  const marked = key
    .trim()
    .replace(/ to | or less$/i, '-')
    .replace(/ or more$/i, '+');
  const [, first, open, last = first] = SPAN.exec(marked) ?? [];
  if (first === undefined) return undefined;
  const [low, high] = [first, last].map((bound) => Number(bound.replace('−', '-')));
  if (open === undefined) return { low, high };
  return open === '+' ? { low, high: Infinity } : { low: -Infinity, high };
}
