import type { FieldProblem } from '../../authoring.ts';
import { InputError, type Place } from '../../errors.ts';
import { nearestName, quote } from '../../text/names.ts';
import { entriesOf, isMapping, keysOf, type Mapping, mappingOf, own, type Path, valueAt } from '../../text/values.ts';
import { isDice, readRule, type Scalar, spanOf } from '../amounts.ts';
import type { Pattern, Usage } from '../game.ts';
import type { Source } from './source.ts';

export type RuleKind = 'amount' | 'word' | 'list' | 'table';

export function kindOf(value: unknown): RuleKind {
  if (typeof value === 'object') return Array.isArray(value) ? 'list' : 'table';
  return typeof value === 'number' || isDice(value) ? 'amount' : 'word';
}

export function readRules(source: Source): Mapping {
  function read(path: Path): unknown {
    const value = source.at(path);
    if (Array.isArray(value)) return value.map((_, position) => read([...path, position]));
    if (isMapping(value)) return mappingOf(keysOf(value).map((key) => [key, read([...path, key])]));
    if (value === undefined) return source.complain(path, 'A number, dice, a word or a table belongs here.') ?? 0;
    return complaining(source, path, () => readRule(value as Scalar)) ?? 0;
  }
  const rules = source.mapping(['rules'], 'The rules are names with values, such as "critical_on: 20".');
  return mappingOf(keysOf(rules).map((key) => [key, read(['rules', key])]));
}

/** Reports at a path whatever mistake a reader throws. */
export function complaining<Value>(source: Source, path: Path, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return source.complain(path, thrown.message);
  }
}

export interface Found {
  readonly path: Path;
  readonly value: unknown;
}

/** All that stands in the rules where a pattern leads. */
export function findAll(rules: Mapping, pattern: Pattern): Found[] {
  return pattern.reduce<Found[]>(
    (found, key) => found.flatMap((parent) => inside(parent, key)),
    [{ path: [], value: rules }],
  );
}

export function inside({ path, value }: Found, key?: string): Found[] {
  if (Array.isArray(value)) return value.map((item, position) => ({ path: [...path, position], value: item }));
  if (!isMapping(value)) return [];
  const keys = key === undefined ? keysOf(value) : Object.hasOwn(value, key) ? [key] : [];
  return keys.map((name) => ({ path: [...path, name], value: value[name] }));
}

export function describePath(path: Path): string {
  return `rules${path.map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${key}`)).join('')}`;
}

export function onLine(place: Place | undefined): string {
  return place === undefined ? 'a stat' : `${place.file}:${place.line}`;
}

/** Finds dice where a formula needs a plain number. */
export function unrolledDice(rules: Mapping, { plainRules }: Usage): (FieldProblem & { place: Place | undefined })[] {
  return plainRules.flatMap(({ pattern, place }) =>
    findAll(rules, pattern)
      .filter(({ value }) => isDice(value))
      .slice(0, 1)
      .map(({ path }) => ({
        path,
        place,
        message: `${describePath(path)} holds dice, but ${onLine(place)} reads it as a number. Read it with roll(), or make it a number.`,
      })),
  );
}

/** Finds keys that share a number. A scenario's own keys may lie over those of the file, and then come first. */
export function overlaps(rules: Mapping, defaults: Mapping, { lookUps }: Usage): FieldProblem[] {
  const tables = lookUps.flatMap(({ pattern }) => findAll(rules, pattern));
  return [...new Map(tables.map((table) => [table.value, table])).values()].flatMap(({ path, value }) => {
    if (!isMapping(value)) return [];
    const original = valueAt(defaults, path);
    const isOriginal = (key: string): boolean => isMapping(original) && own(original, key) !== undefined;
    const keys = keysOf(value);
    return [keys.filter(isOriginal), keys.filter((key) => !isOriginal(key))].flatMap((layer) => clashes(layer, path));
  });
}

function clashes(keys: readonly string[], path: Path): FieldProblem[] {
  const spans = keys.flatMap((key) => [spanOf(key) ?? []].flat().map((span) => ({ key, ...span })));
  return spans
    .sort((one, other) => one.low - other.low)
    .flatMap(({ key, low, high }, position) => {
      const at = [...path, key];
      if (low > high) return [{ path: at, message: `The range ${key} runs backward. Put the lower number first.` }];
      const before = spans[position - 1];
      if (before === undefined || before.high < low) return [];
      return [{ path: at, message: `The keys ${before.key} and ${key} overlap. Give each number one entry.` }];
    });
}

/** Any entry of a list, or of a table that is looked up, can stand for another, so they must be of one shape. */
export function unlikeEntries(entries: readonly Found[]): FieldProblem[] {
  const [first] = entries;
  const odd = entries.find(({ value }) => kindOf(value) !== kindOf(first.value));
  if (odd !== undefined) {
    const [is, was] = [odd, first].map(({ value }) => KIND_NAMES[kindOf(value)]);
    return [
      { path: odd.path, message: `This is ${is}, but ${describePath(first.path)} is ${was}. They must be alike.` },
    ];
  }
  const children = entries.flatMap((entry) => inside(entry));
  if (children.length === 0) return [];
  if (Array.isArray(first.value)) return unlikeEntries(children);
  const columns = columnsOf(children);
  return [...misspelledFields(entries, columns), ...[...columns.values()].flatMap(unlikeEntries)];
}

/** Gathers the fields of several entries by key. */
export function columnsOf(fields: readonly Found[]): Map<string, Found[]> {
  const columns = new Map<string, Found[]>();
  for (const field of fields) {
    const key = `${field.path.at(-1)}`;
    if (columns.get(key)?.push(field) === undefined) columns.set(key, [field]);
  }
  return columns;
}

/** A field that an entry leaves out is 0, so a misspelled one must not pass for a field of its own. */
function misspelledFields(entries: readonly Found[], columns: ReadonlyMap<string, readonly Found[]>): FieldProblem[] {
  return entries.flatMap(({ path, value }) =>
    entriesOf(value as Mapping).flatMap(([key]) => {
      if (columns.get(key)?.length !== 1 || spanOf(key) !== undefined || columns.size > MOST_COLUMNS) return [];
      const lacking = [...columns.keys()].filter((other) => !Object.hasOwn(value as Mapping, other));
      const meant = nearestName(key, lacking);
      if (meant === undefined) return [];
      const message = `This entry has ${quote(key)} where others have ${quote(meant)}. Spell them alike, or give it both.`;
      return [{ path: [...path, key], message }];
    }),
  );
}

const MOST_COLUMNS = 200;

export const KIND_NAMES: Readonly<Record<RuleKind, string>> = {
  amount: 'a number or dice',
  word: 'a word',
  list: 'a list',
  table: 'a table',
};
