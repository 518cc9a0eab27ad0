import { InputError } from '../../errors.ts';
import { foldName, quote, suggestName } from '../../text/names.ts';
import { isMapping, keysOf, type Path } from '../../text/values.ts';
import { readAmount, type Scalar } from '../amounts.ts';
import { type Names, newUsage, type Stat, type Usage } from '../game.ts';
import { parseFormula } from '../parse/syntax.ts';
import { partsOf, type Term } from '../terms.ts';
import { checkNumber, checkUnrolled, parsed } from './formula.ts';
import { limitLoops } from './loops.ts';
import { complaining } from './rules.ts';
import { type Context, UNKNOWN } from './scope.ts';
import type { Passage, Source } from './source.ts';

export function readSheet(source: Source): Pick<Names, 'stats' | 'tracks'> {
  const names = keysOf(source.mapping(['sheet'], 'The sheet is stats with defaults, such as "hp: 10".'));
  if (names.length === 0)
    source.complain(['sheet'], 'A game needs a "sheet" of stats with defaults, such as "hp: 10".');
  const trackNames = readTracks(source, names);
  const stats = names.map((name, index): Stat => {
    const path = ['sheet', name];
    if (foldName(name) === 'like')
      source.complainOfKey(path, 'Scenarios use "like" to copy a fighter. Choose another name.');
    const value = source.at(path);
    if (isMapping(value)) {
      const words = readWords(source, path);
      if (trackNames.includes(name))
        source.complain(path, `${quote(name)} is a track, so it must be a number, not a word.`);
      return { name, index, initial: words[0], words };
    }
    if (Array.isArray(value) && value.length > 0 && value.every((word) => typeof word === 'string')) {
      source.complain(path, `List a stat's words under one_of, as in { one_of: [${value.slice(0, 2).join(', ')}] }.`);
      return { name, index, initial: value[0], words: value };
    }
    if (value === undefined || Array.isArray(value)) {
      source.complain(path, 'A stat needs a default: a number, dice, a formula, or { one_of: [its words] }.');
      return { name, index, initial: 0, words: undefined };
    }
    const initial = complaining(source, path, () => readStat(value as Scalar, trackNames.includes(name)));
    return { name, index, initial: initial ?? 0, words: undefined };
  });
  return { stats, tracks: trackNames.map((name) => stats[names.indexOf(name)]) };
}

/** Gives a number, or the text of dice or a formula. */
export function readStat(typed: Scalar, isTrack: boolean): number | string {
  const value = readAmount(typed, isTrack ? 'whole' : 'decimal') ?? `${typed}`.trim();
  if (isTrack && typeof value === 'number' && !Number.isInteger(value)) {
    throw new InputError(`A track holds whole numbers, so it cannot start at ${value}. Round it.`);
  }
  return value;
}

function readTracks(source: Source, stats: readonly string[]): string[] {
  const paths = source.items(['tracks']);
  if (paths.length === 0) source.complain(['tracks'], 'A game needs "tracks": the stats that change, such as [hp].');
  const tracks = new Set<string>();
  for (const path of paths) {
    const name = source.text(path, 'List the stats that change by name, as in [hp, mana].');
    if (name === undefined) continue;
    if (tracks.has(name)) source.complain(path, `${quote(name)} is listed twice.`);
    else if (stats.includes(name)) tracks.add(name);
    else source.complain(path, `No stat on the sheet is called ${quote(name)}. ${suggestName(name, stats)}`);
  }
  return [...tracks];
}

function readWords(source: Source, path: Path): string[] {
  source.mapping(path, '', { one_of: '' });
  const paths = source.items([...path, 'one_of']);
  if (paths.length === 0) source.complain(path, 'List the words, as in { one_of: [club, sword] }.');
  const words = new Map<string, string>();
  for (const item of paths) {
    const word = source.text(item, 'A word belongs here.') ?? '';
    if (words.has(foldName(word))) source.complain(item, `${quote(word)} is listed twice.`);
    words.set(foldName(word), word);
  }
  return [...words.values()];
}

/** A stat given as a formula. */
export interface StatFormula {
  readonly term: Term;
  /** What this formula alone reads. */
  readonly usage: Usage;
  /** Whether dice are written in it. */
  readonly showsDice: boolean;
}

/** A formula that only names another value passes it on as it is, dice and all. */
export function checkStatFormula(names: Names, stat: Stat, passage: Passage): StatFormula {
  const usage = newUsage();
  const context: Context = { names: { ...names, usage }, roles: ['self'], label: stat.name, onSheet: true, passage };
  const syntax = parsed(context, parseFormula);
  if (syntax === undefined) return { term: UNKNOWN.term, usage, showsDice: false };
  const named = syntax.kind === 'entry' ? checkUnrolled(syntax, context) : undefined;
  const term = named?.type.kind === 'amount' || named === UNKNOWN ? named.term : checkNumber(syntax, context);
  limitLoops([term], ({ text }, message) => passage.complain(passage.text.indexOf(text), message));
  const isOneRoll = syntax.kind === 'call' && syntax.text.toLowerCase() === 'roll';
  return { term, usage, showsDice: !isOneRoll && partsOf([term]).some(({ op }) => op === 'dice') };
}
