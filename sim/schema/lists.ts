import { LIMITS } from '../limits.ts';
import type { Given } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { withCommas } from '../text/numbers.ts';
import { isScalar, type ListSpec, NONE } from './kinds.ts';

/** `{ 3: 10 }` changes a list's third item. */
export function isPatch(given: Given): boolean {
  const entries = given.entries();
  return entries.length > 0 && entries.every(([key]) => /^[1-9]\d*$/.test(key));
}

/** A list's items by their numbers, from 1. */
export function itemsOf(spec: ListSpec, given: Given, mistakes: Mistakes): [string, Given][] {
  if (isPatch(given)) return given.entries();
  if (given.isEmpty) return mistakes.expected(given, 'a list, or [] for an empty one') ?? [];
  const { text } = given;
  if (text?.toLowerCase() === NONE) return [];
  // A spreadsheet's cell or a flag has no brackets to hold a list.
  const parts = isScalar(spec.item) ? text?.split(spec.item.kind === 'decimal' ? /;|,\s/ : /[,;]/) : undefined;
  if ((parts ?? (Array.isArray(given.value) ? given.value : [])).length > LIMITS.tableRows)
    return mistakes.at(given, `This list has more than the limit of ${withCommas(LIMITS.tableRows)} items.`) ?? [];
  const items = parts !== undefined && parts.length > 1 ? parts.map((part) => given.standIn(part)) : given.items();
  return items.map((item, position) => [`${position + 1}`, item]);
}
