import { RuleError } from '../../authoring.ts';
import { LIMITS } from '../../limits.ts';
import { withCommas } from '../../text/numbers.ts';
import { tooManyPasses } from '../check/loops.ts';
import type { Site } from '../terms.ts';

const MOST = LIMITS.number;
/** Past this, a double no longer holds every whole number. */
const MOST_EXACT = Number.MAX_SAFE_INTEGER;

export function fault({ text, place }: Site, cause: string): never {
  throw new RuleError(`"${text}" ${cause}`, place);
}

export function shown(value: unknown): string {
  return typeof value === 'number' ? `${Number(value.toPrecision(12))}` : `${value}`;
}

/**
 * How far binary rounding can carry a number from its decimal value: 25 * 0.58 is 14.499999999999998. Numbers this
 * close count as equal, so that results follow the decimals as typed.
 */
function slack(value: number): number {
  return 2e-10 + Math.min(0.01, Math.abs(value) * 1e-15);
}

export function less(one: number, other: number): boolean {
  return other - one > slack(one);
}

export function more(one: number, other: number): boolean {
  return one - other > slack(one);
}

export function equal(one: number, other: number): boolean {
  return Math.abs(one - other) <= slack(one);
}

export function floor(value: number): number {
  return Math.floor(value + slack(value));
}

export function ceil(value: number): number {
  return 0 - floor(0 - value);
}

export function round(value: number): number {
  return floor(value + 0.5);
}

/** Makes scores that are equal as decimals equal as numbers, so that they tie. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Math.round(value * 1e9) / 1e9;
}

export function bounded(value: number, site: Site): number {
  return Math.abs(value) <= MOST_EXACT ? value + 0 : fault(site, 'is too large to work out exactly.');
}

export function divide(dividend: number, divisor: number, site: Site): number {
  return equal(divisor, 0) ? fault(site, 'divides by zero.') : bounded(dividend / divisor, site);
}

/** It has the sign of the divisor, as in a spreadsheet. */
export function remainder(dividend: number, divisor: number, site: Site): number {
  return dividend - divisor * floor(divide(dividend, divisor, site));
}

/** A value on its way into a track. */
export function whole(value: number, site: Site): number {
  return (value | 0) === value ? value | 0 : nearestWhole(value, site, 'a track holds whole numbers');
}

export function nearestWhole(value: number, site: Site, need: string): number {
  if (equal(value, round(value))) return round(value);
  return fault(site, `comes to ${shown(value)}, but ${need}. Round it with floor(), ceil() or round().`);
}

export function inRange(value: number, site: Site): number {
  return value <= MOST && value >= -MOST ? value | 0 : outOfRange(value, site);
}

function outOfRange(value: number, site: Site): never {
  return fault(site, `takes a track to ${withCommas(value)}, past the limit of ${withCommas(MOST)} either way.`);
}

/** The count of a loop, which is 0 for anything under 1. */
export function passes(count: number, most: number, site: Site): number {
  return (count | 0) === count && count <= most ? Math.max(0, count | 0) : oddPasses(count, most, site);
}

function oddPasses(count: number, most: number, site: Site): number {
  const wholeCount = count <= 0 ? 0 : nearestWhole(count, site, 'a count must be a whole number');
  return wholeCount <= most ? wholeCount : fault(site, `is too large. ${tooManyPasses(wholeCount, most)}`);
}

export function unassigned(site: Site): never {
  return fault(site, 'has no value, since the step that gives it one was skipped. Give it one before the test.');
}

/** Roughly how many values a table's argument takes, going by one of them. */
export function spread(value: number): number {
  return (value | 0) === value ? Math.abs(value) + 1 : Infinity;
}
