import type { Given } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { readNumber } from '../text/numbers.ts';

/** A rate from 0 to 1, typed as `50%` or `0.5`. A bare number from `doubtfulFrom` up was likely meant as a percentage. */
export function readRate(
  given: Given,
  mistakes: Mistakes,
  doubtfulFrom = Number.POSITIVE_INFINITY,
): number | undefined {
  const reading = readNumber(given.text?.replace(/^±/, ''));
  if (reading === undefined) return mistakes.expected(given, 'a rate, such as 50% or 0.5');
  if ('doubt' in reading) return mistakes.at(given, reading.doubt);
  const { value, percent } = reading;
  if (!percent && value > 1 && value <= 100)
    return mistakes.at(
      given,
      `${value} is no rate, since a rate with no percent sign runs from 0 to 1. Write ${value}% or ${Number(`${value}e-2`)}.`,
    );
  if (value < 0 || value > 1) return mistakes.expected(given, 'a rate from 0% to 100%');
  if (percent || value < doubtfulFrom) return value;
  return mistakes.at(
    given,
    `A rate of ${value} could mean ${value}% or ${Number(`${value}e2`)}%. Write the one you mean, with its percent sign.`,
  );
}

/** A half-width, such as a precision or a tolerance. Nobody means ±25% by 0.25. */
export function readMargin(given: Given, mistakes: Mistakes): number | undefined {
  return readRate(given, mistakes, 0.2);
}
