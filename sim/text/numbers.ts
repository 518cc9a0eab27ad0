import { quote } from './names.ts';

/** A number, or why text that looks like one cannot be trusted. */
export type NumberReading = { readonly value: number; readonly percent: boolean } | { readonly doubt: string };

const FULL_WIDTH = /[！-～]/g;
const PLAIN = /^(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,3})?$/i;
const UNDERSCORED = /^\d+(?:_\d+)+(?:\.\d+)?$/;
const GROUPED = /^[1-9]\d{0,2}([, '’])\d{3}(?:\1\d{3})*(?:\.\d+)?$/;
const DECIMAL_COMMA = /^(?:\d+|[1-9]\d{0,2}(?:[. ]\d{3})+),\d+$/;
const POINT_GROUPED = /^[1-9]\d{0,2}(?:\.\d{3}){2,}$/;
const COMMA_EITHER_WAY = /^[1-9]\d{0,2},\d{3}$/;
const POINT_EITHER_WAY = /^[1-9]\d{0,2}\.\d{3}$/;

/**
 * Reads a number as people type it: `1,000,000`, `1_000`, `1e6`, `+2`, `−2`, `0,66`, `50%`. It gives undefined for
 * what is no number. Where only a whole number will do, `1,250` is beyond doubt.
 */
export function readNumber(typed: unknown, wanted: 'whole' | 'decimal' = 'decimal'): NumberReading | undefined {
  if (typeof typed === 'number') return Number.isFinite(typed) ? { value: typed + 0, percent: false } : undefined;
  if (typeof typed !== 'string' || typed.length > 100) return undefined;
  const text = typed
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim();
  const [, sign = '', digits = '', percent] = /^([-+−–‐‑]?) ?(.*?) ?(%?)$/.exec(text) ?? [];
  if (COMMA_EITHER_WAY.test(digits) && wanted === 'decimal') {
    const [large, small] = [digits.replace(',', ''), Number(digits.replace(',', '.'))];
    return { doubt: `${quote(text)} could be ${large} or ${small}. Write the one you mean, with no comma.` };
  }
  if (POINT_EITHER_WAY.test(digits) && wanted === 'whole') {
    return {
      doubt: `${quote(text)} could be ${digits.replace('.', '')} or ${Number(digits)}. Write the one you mean, with no point.`,
    };
  }
  const plain = plainDigits(digits);
  if (plain === undefined) return undefined;
  // Moving the point in the text keeps 0.7% at the very number that 0.007 is.
  const [mantissa, exponent = '0'] = plain.toLowerCase().split('e');
  const size = Number(`${mantissa}e${Number(exponent) - (percent ? 2 : 0)}`);
  if (!Number.isFinite(size)) return undefined;
  return { value: sign === '' || sign === '+' ? size : 0 - size, percent: percent === '%' };
}

function plainDigits(digits: string): string | undefined {
  if (PLAIN.test(digits)) return digits;
  if (UNDERSCORED.test(digits) || GROUPED.test(digits)) return digits.replace(/[_, '’]/g, '');
  if (DECIMAL_COMMA.test(digits) || POINT_GROUPED.test(digits)) return digits.replace(/[. ]/g, '').replace(',', '.');
  return undefined;
}

/** How many decimals a number was typed with. */
export function decimalsOf(value: number): number {
  const [mantissa = '', exponent] = value.toExponential().split('e');
  return Math.max(0, (mantissa.split('.')[1]?.length ?? 0) - Number(exponent));
}

export function withCommas(count: number): string {
  return Number.isSafeInteger(count) ? `${count}`.replace(/\B(?=(?:\d{3})+$)/g, ',') : `${count}`;
}
