import { dice } from '../dice/distribution.ts';
import { LIMITS } from '../limits.ts';
import type { Given } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { foldName, Names, quote, suggestName } from '../text/names.ts';
import { readNumber, withCommas } from '../text/numbers.ts';
import type { Range, Scalar, ScalarSpec } from './kinds.ts';

/** A spreadsheet saves a truth value in its own language. */
const TRUE_WORDS = 'true yes y on 1 x ✓ wahr vrai verdadero verdadeiro vero waar'.split(' ');
const FALSE_WORDS = 'false no n off 0 falsch faux falso onwaar'.split(' ');

/** Reads a single value as people type it. It reports a mistake and gives undefined. */
export function readScalar(spec: ScalarSpec, given: Given, mistakes: Mistakes): unknown {
  if (spec.kind === 'whole' || spec.kind === 'decimal') return readRanged(spec.kind, spec, given, mistakes);
  const text = given.text;
  if (!text) return mistakes.expected(given, wantedBy(spec));
  switch (spec.kind) {
    case 'flag':
      if (TRUE_WORDS.includes(text.toLowerCase())) return true;
      return FALSE_WORDS.includes(text.toLowerCase()) ? false : mistakes.expected(given, wantedBy(spec));
    case 'choice':
      return (
        new Names(spec.words).find(text) ??
        mistakes.at(given, `${given.subject} cannot be ${quote(text)}. ${suggestName(text, spec.words)}`)
      );
    case 'word':
      return foldName(text);
    case 'dice':
      return mistakes.attempt(given, () => dice(text).toString());
    case 'custom':
      return mistakes.attempt(given, () => spec.read(given.value as Scalar));
    default:
      return text;
  }
}

function wantedBy(spec: ScalarSpec): string {
  if (spec.kind === 'choice') return `one of ${spec.words.join(', ')}`;
  if (spec.kind === 'flag') return 'true or false';
  if (spec.kind === 'dice') return 'dice, such as 2d6+1';
  if (spec.kind === 'entry') return 'a name, or none';
  return spec.kind === 'word' ? 'a word' : 'a single value';
}

export function readRanged(
  kind: 'whole' | 'decimal',
  range: Range,
  given: Given,
  mistakes: Mistakes,
): number | undefined {
  const reading = readNumber(given.text, kind) ?? readNumber(given.value, kind);
  if (reading === undefined) return mistakes.expected(given, kind === 'whole' ? 'a whole number' : 'a number');
  if ('doubt' in reading) return mistakes.at(given, reading.doubt);
  const { percent } = reading;
  const isShare = range.percent && (percent || (Math.abs(reading.value) < 1 && reading.value !== 0));
  const value = isShare ? Number((reading.value * 100).toPrecision(12)) : reading.value;
  if (kind === 'whole' && percent && !isShare) return mistakes.expected(given, 'a whole number with no percent sign');
  if (kind === 'whole' && !Number.isInteger(value)) return mistakes.expected(given, 'a whole number');
  const { min = -LIMITS.number, max = LIMITS.number } = range;
  const refusal = `${given.subject} cannot be ${withCommas(value)}.`;
  if (value < min) return mistakes.at(given, `${refusal} The least is ${withCommas(min)}.`);
  if (value <= max) return value;
  const asPercent = max === 1 && value <= 100 && !percent ? ` For a percentage, write ${value}%.` : '';
  return mistakes.at(given, `${refusal} The limit is ${withCommas(max)}.${asPercent}`);
}
