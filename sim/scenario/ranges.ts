import { LIMITS } from '../limits.ts';
import { isScalar, type Range, type Spec } from '../schema/kinds.ts';
import { readRanged } from '../schema/scalars.ts';
import { Given } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { Names } from '../text/names.ts';
import { decimalsOf, withCommas } from '../text/numbers.ts';
import { isMapping } from '../text/values.ts';

const RANGE_KEYS = new Names(['from', 'to', 'step']);
const EXAMPLE = '{ from: 1, to: 5, step: 1 }';

/** The values of a list, or of a range such as `{ from: 0.4, to: 0.8, step: 0.05 }`. None, after a mistake. */
export function valuesOf(given: Given, spec: Spec, mistakes: Mistakes): Given[] {
  if (given.isEmpty || (Array.isArray(given.value) && given.value.length === 0)) {
    return (
      mistakes.at(given, `This has no values. Give a list such as [1, 2, 3], or a range such as ${EXAMPLE}.`) ?? []
    );
  }
  if (isScalar(spec) && typeof given.value === 'string' && /^[^(]*,|\.\.|^\d+(?: to |-)\d+$/.test(given.value)) {
    const forms = `a list in brackets, such as [1, 2, 3], or a range such as ${EXAMPLE}`;
    return mistakes.expected(given, forms) ?? [];
  }
  if (!isMapping(given.value)) return hasDecimalCommas(given.items(), spec, mistakes) ? [] : given.items();
  if (!isScalar(spec))
    return mistakes.at(given, 'Give a list of values here, or carry the path on to one field.') ?? [];
  const { origin } = given.standIn(undefined);
  return rangeOf(given, spec, mistakes).map((value) => new Given(value, origin));
}

/** Where decimals are wanted, `[0,66]` is more likely one value than two. */
function hasDecimalCommas(items: readonly Given[], spec: Spec, mistakes: Mistakes): boolean {
  const takesDecimals = spec.kind === 'decimal' || (spec.kind === 'custom' && Number(spec.initial) % 1 > 0);
  if (!takesDecimals || items.length % 2 === 1 || !items.every(({ value }) => Number.isInteger(value))) return false;
  const [first, second] = items;
  if (second.place.column !== Number(first.place.column) + `${first.text},`.length) return false;
  const [joined, meant] = [',', '.'].map((mark) => `${first.text}${mark}${second.text}`);
  mistakes.at(first, `${joined} could be one value or two. Write ${meant}, or put a space after the comma.`);
  return true;
}

function rangeOf(given: Given, spec: Spec, mistakes: Mistakes): number[] {
  const before = mistakes.met;
  const parts = mistakes.keyed(given, RANGE_KEYS, EXAMPLE);
  const kind = spec.kind === 'whole' ? 'whole' : 'decimal';
  const [from, to, typedStep] = RANGE_KEYS.all.map((key) => {
    const part = parts.get(key);
    const bounds: Range = spec.kind === 'whole' || spec.kind === 'decimal' ? spec : {};
    return part && readRanged(kind, key === 'step' ? { percent: bounds.percent } : bounds, part, mistakes);
  });
  if (mistakes.met > before) return [];
  if (from === undefined || to === undefined)
    return mistakes.at(given, `A range needs "from" and "to", as in ${EXAMPLE}.`) ?? [];
  const stepsByOne = spec.kind !== 'decimal' && Number.isInteger(from) && Number.isInteger(to);
  const step = typedStep ?? (stepsByOne ? 1 : undefined);
  if (step === undefined) return mistakes.at(given, 'This range needs a "step", such as 0.05.') ?? [];
  if (step === 0 || (step < 0 && from < to)) {
    return mistakes.at(parts.get('step') ?? given, `A step of ${step} never gets from ${from} to ${to}.`) ?? [];
  }
  // Counting in units of the last decimal typed keeps 0.1 + 0.2 at 0.3.
  const decimals = Math.max(...[from, to, step].map(decimalsOf));
  const [first, last, stride] = [from, to, Math.abs(step)].map((value) => Math.round(value * 10 ** decimals));
  if (![first, last, stride].every(Number.isSafeInteger))
    return mistakes.at(given, 'This range has too many decimals. Round them.') ?? [];
  const count = Math.floor(Math.abs(last - first) / stride) + 1;
  if (count > LIMITS.cells) {
    return (
      mistakes.at(
        given,
        `This range has ${withCommas(count)} values, more than the limit of ${withCommas(LIMITS.cells)}. Take larger steps.`,
      ) ?? []
    );
  }
  return Array.from({ length: count }, (_, steps) =>
    Number(`${first + Math.sign(last - first) * stride * steps}e-${decimals}`),
  );
}
