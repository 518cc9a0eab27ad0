import { InputError } from '../errors.ts';
import { custom, entryOf, type Field, group, listOf, oneOf, table } from '../schema/fields.ts';
import { foldName, nearestName, quote } from '../text/names.ts';
import { isMapping, keysOf, valueAt } from '../text/values.ts';
import { readRule, type Scalar, spanOf } from './amounts.ts';
import { columnsOf, type Found, inside, kindOf, unlikeEntries } from './check/rules.ts';
import { readStat } from './check/sheet.ts';
import type { Source } from './check/source.ts';
import type { Game, Pattern, Stat } from './game.ts';
import { isFormula, type Sheets } from './stats.ts';

/** The fields by which scenarios, flags and sliders reach a game's rules. Only a table that is looked up takes new entries. */
export function rulesField(source: Source, game: Game): Field<unknown> {
  const { rules, usage } = game;
  const vocabulary = [...usage.words, ...game.stats.flatMap(({ words }) => words ?? [])];

  /** `found` holds all that one field stands for: a single rule, or a column of a table. */
  function fieldOf(found: readonly Found[], pattern: Pattern): Field<unknown> {
    const [{ path, value }] = found;
    const inTable = pattern.includes(undefined);
    const kind = kindOf(value);
    const description = (!inTable && source.commentOn(['rules', ...path])) || describePattern(pattern);
    if (kind === 'amount') return custom(inTable ? 0 : value, description, readAmountRule);
    if (kind === 'word') {
      const words = [...new Set([...found.map((each) => `${each.value}`), ...vocabulary])];
      return custom(inTable ? 'none' : value, description, (typed) => readWordRule(typed, words));
    }
    const children = found.flatMap((each) => inside(each));
    if (kind === 'table' && !usage.lookUps.some((lookUp) => overlap(lookUp.pattern, pattern))) {
      const columns = [...columnsOf(children)].map(([key, column]) => [key, fieldOf(column, [...pattern, key])]);
      return group(Object.fromEntries(columns), description);
    }
    const problems = children.length === 0 ? [] : unlikeEntries(children);
    for (const problem of problems) source.complainOfKey(['rules', ...problem.path], problem.message);
    const item = children.length === 0 || problems.length > 0 ? NEUTRAL : fieldOf(children, [...pattern, undefined]);
    if (kind === 'list') return listOf(item, inTable ? [] : (value as unknown[]), description);
    const keys = [...columnsOf(children).keys()];
    const readKey = keys.every(spanOf) ? (typed: string): string => readSpanKey(typed, keys) : undefined;
    return table(item, inTable ? {} : (value as Record<string, never>), description, { readKey });
  }

  return fieldOf([{ path: [], value: rules }], []);
}

const NEUTRAL = custom(0, 'An entry', readAmountRule);

export function labelOf(name: string): string {
  return name
    .replaceAll('_', ' ')
    .replace(/^hp$/i, 'HP')
    .replace(/^./u, (first) => first.toUpperCase());
}

function describePattern(pattern: Pattern): string {
  return pattern.length === 0 ? 'The numbers and tables of the game' : labelOf(pattern.filter(Boolean).join(': '));
}

function overlap(one: Pattern, other: Pattern): boolean {
  return (
    one.length === other.length &&
    one.every((key, at) => key === undefined || other[at] === undefined || key === other[at])
  );
}

function readAmountRule(typed: Scalar): number | string {
  const value = readRule(typed);
  if (kindOf(value) === 'amount') return value;
  throw new InputError(`${quote(`${typed}`)} is neither a number nor dice.`);
}

function readWordRule(typed: Scalar, words: readonly string[]): string {
  const value = readRule(typed);
  if (kindOf(value) === 'amount') throw new InputError(`A word belongs here, such as ${quote(words[0])}.`);
  const word = `${value}`;
  const known = words.includes(word) ? word : words.find((other) => foldName(other) === foldName(word));
  const meant = known === undefined ? nearestName(word, words) : undefined;
  if (meant !== undefined) throw new InputError(`The game has no word ${quote(word)}. Did you mean ${quote(meant)}?`);
  return known ?? word;
}

function readSpanKey(typed: string, keys: readonly string[]): string {
  const span = spanOf(typed);
  if (span === undefined) throw new InputError(`${quote(typed)} is not a number or a range, such as 3, 3-5, 6+ or 2-.`);
  if (keys.includes(typed)) return typed;
  return (
    keys.find((key) => spanOf(key)?.low === span.low && spanOf(key)?.high === span.high) ??
    typed.replace(/(?<![a-z])\s+(?![a-z])/gi, '')
  );
}

export function sheetField(source: Source, game: Game, sheets: Sheets): Field<unknown> {
  function fieldOf(stat: Stat): Field<unknown> {
    const isTrack = game.tracks.includes(stat);
    const description =
      source.commentOn(['sheet', stat.name]) ?? `${labelOf(stat.name)}${isTrack ? ' at the start' : ''}`;
    if (stat.words !== undefined) {
      const catalog = catalogOf(game, stat, stat.words);
      if (catalog === undefined) return oneOf(stat.words as [string], description);
      return entryOf(catalog, stat.words[0], description, { readOtherwise: isReadOtherwise(game, catalog) });
    }
    return custom(stat.initial, description, (typed) => {
      const value = readStat(typed, isTrack);
      if (isFormula(stat, value)) sheets.formulaOf(stat, value);
      return value;
    });
  }
  return group(Object.fromEntries(game.stats.map((stat) => [stat.name, fieldOf(stat)])), 'A fighter');
}

/** Whether formulas reach entries of a catalog that no fighter names, as `rules.weapons.fist` does. */
function isReadOtherwise(game: Game, catalog: string): boolean {
  const { lookUps, spelledOut } = game.usage;
  const byOthers = lookUps.filter(({ by }) => by?.words === undefined || catalogOf(game, by, by.words) !== catalog);
  return [...spelledOut, ...byOthers.map(({ pattern }) => pattern)].some((read) => overlap(read, catalog.split('.')));
}

/** A stat whose words are just the keys of a table can also name the entries that a scenario adds to it. */
function catalogOf({ rules, usage }: Game, stat: Stat, words: readonly string[]): string | undefined {
  const named = (keys: readonly string[]): string =>
    keys
      .filter((key) => key !== 'none')
      .sort()
      .join('\n');
  const lookUp = usage.lookUps.find(({ pattern, by }) => {
    if (by !== stat || !pattern.every((key) => key !== undefined && !key.includes('.'))) return false;
    const found = valueAt(rules, pattern as string[]);
    return isMapping(found) && named(keysOf(found)) === named(words);
  });
  return lookUp?.pattern.join('.');
}
