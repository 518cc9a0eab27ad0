import type { Ruleset } from '../duel/ruleset.ts';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { catalog, custom, group, type Shape, whole } from '../schema/fields.ts';
import { type GroupSpec, innerSpec, isScalar, type Spec, type TableSpec } from '../schema/kinds.ts';
import { type Layer, nest } from '../schema/layer.ts';
import { homesOf } from '../schema/misplaced.ts';
import { namesTable, noEntryOf, type Reader } from '../schema/reader.ts';
import { DEFAULT_MAX_ROUNDS } from '../schema/resolve.ts';
import type { Given } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { type Names, quote } from '../text/names.ts';
import { isMapping } from '../text/values.ts';
import { leadingName, partsOf, SECTIONS } from './outline.ts';

/** Where a path leads, under its right names. */
export interface Target {
  readonly keys: readonly string[];
  readonly path: string;
  readonly spec: Spec;
}

/** Values that one path of `--set`, `vary` or `tune` writes. Each layer starts at the top of the scenario. */
export interface Edit {
  readonly given: Given;
  readonly layers: readonly Layer[];
}

export const MAX_ROUNDS = whole(DEFAULT_MAX_ROUNDS, 'A duel still going after this many rounds is unfinished', {
  min: 1,
  max: LIMITS.rounds,
});

/** The fields that a cell is made of. `nameOf` gives a fighter's name its right spelling. */
export function cellFields({ rules, sheet, name }: Ruleset, nameOf = (typed: string): string => typed): GroupSpec {
  if (sheet?.kind !== 'group' || rules?.kind === undefined) {
    throw new InputError(`The ruleset "${name}" must make its rules and its sheet with group().`);
  }
  const like = custom('', 'Another fighter, whose sheet this one starts from', (typed) => nameOf(`${typed}`));
  const fighter = group({ ...(sheet.shape as Shape), like }, sheet.description);
  const fighters = catalog(fighter, {}, 'The fighters by name, or a CSV file of them');
  return group({ rules, fighters, max_rounds: MAX_ROUNDS }, 'A cell') as GroupSpec;
}

/** Reads the rules and the fighters, and the paths that lead into them. */
export class PathReader {
  readonly fields: GroupSpec;
  readonly reader: Reader;
  readonly mistakes: Mistakes;
  private readonly ruleset: Ruleset;

  constructor(ruleset: Ruleset, reader: Reader) {
    this.ruleset = ruleset;
    this.fields = cellFields(ruleset, (typed) => this.fighterNames.find(typed) ?? typed);
    this.reader = reader;
    this.mistakes = reader.mistakes;
  }

  get fighterNames(): Names {
    return this.reader.namesIn(this.fields.shape.fighters as TableSpec, ['fighters']);
  }

  /** A path adds an entry to a table only when it gives a whole mapping, since otherwise a slip would add one. */
  follow(path: string, given: Given, value?: unknown): Target | undefined {
    const keys: string[] = [];
    let spec: Spec = this.fields;
    let parts = partsOf(path);
    while (parts.length > 0) {
      const here = keys.join('.');
      if (isScalar(spec))
        return this.mistakes.atKey(given, `${here} is a single value, with no ${quote(parts[0])} in it.`);
      let found: { name: string; length: number } | undefined;
      if (spec.kind === 'list') {
        if (/^[1-9]\d*$/.test(parts[0])) found = { name: parts[0], length: 1 };
        else return this.mistakes.atKey(given, `${here} is a list. Name an item by its number, from 1: ${here}.1.`);
      } else found = this.step(spec, keys, parts, given, isMapping(value));
      if (found === undefined) return undefined;
      keys.push(found.name);
      spec = innerSpec(spec, found.name);
      parts = parts.slice(found.length);
    }
    return { keys, path: keys.join('.'), spec };
  }

  layerOf({ keys, spec }: Target, given: Given): Layer {
    if (keys.length === 1 && keys[0] === 'rules') this.reader.foresee(given);
    return nest(keys, this.reader.read(spec, given, keys));
  }

  /** One path with one value. */
  edit(path: string, given: Given): Edit {
    const target = this.follow(path, given, given.value);
    return { given, layers: target === undefined ? [] : [this.layerOf(target, given)] };
  }

  /** Makes the entries that an axis adds to the rules known, so that a fighter in the file may carry one. */
  foreseeEntries(vary: Given | undefined): void {
    const trial = new PathReader(this.ruleset, this.reader.quiet());
    for (const [key, axis] of vary?.entries() ?? []) {
      const settings = Array.isArray(axis.value)
        ? axis.items().map((item) => [key, item] as const)
        : axis.entries().flatMap(([, label]) => label.entries());
      for (const [path, given] of settings)
        if (/^rules/i.test(path) && (isMapping(given.value) || namesTable(given.value))) trial.edit(path, given);
    }
  }

  private step(
    spec: GroupSpec | TableSpec,
    keys: readonly string[],
    parts: readonly string[],
    given: Given,
    mayAdd: boolean,
  ): { name: string; length: number } | undefined {
    const names = this.reader.namesIn(spec, keys);
    const found = leadingName(parts, names);
    if (found !== undefined) return found;
    if (this.reader.isUnread(names)) return this.mistakes.echo();
    const isSlip = keys.join() === 'fighters' && names.slipFor(parts[0]) !== undefined;
    if (spec.kind !== 'table' || !mayAdd || parts.length > 1 || isSlip)
      return this.mistakes.atKey(
        given,
        keys.length > 0 ? explainStep(spec, keys, parts[0], names) : this.explainStart(parts),
      );
    const name = this.reader.entryKey(spec, keys, parts[0], given);
    return name === undefined ? undefined : { name, length: 1 };
  }

  private explainStart(parts: readonly string[]): string {
    const typed = parts.join('.');
    const starts = 'A path starts with rules, fighters or max_rounds.';
    if (SECTIONS.find(parts[0])) return `${quote(typed)} is the same for every cell. ${starts}`;
    const { fighterNames, ruleset } = this;
    const [[ofRules], [ofSheet]] = [homesOf(parts[0], ruleset.rules), homesOf(parts[0], ruleset.sheet)];
    const start =
      SECTIONS.slipFor(parts[0]) ??
      (leadingName(parts, fighterNames) && `fighters.${parts[0]}`) ??
      (ofSheet && parts.length === 1 ? `fighters.${fighterNames.all[0]}.${ofSheet}` : undefined) ??
      (ofRules && `rules.${ofRules}`);
    if (start === undefined) return `${quote(typed)} leads nowhere. ${starts}`;
    return `${quote(typed)} leads nowhere. Did you mean ${[start, ...parts.slice(1)].join('.')}?`;
  }
}

function explainStep(spec: GroupSpec | TableSpec, keys: readonly string[], typed: string, names: Names): string {
  const here = keys.join('.');
  if (typed === '*' && here === 'fighters')
    return 'A path names one fighter. To change several, make them "like" one, and name that one.';
  if (spec.kind === 'table') return names.explain(typed, noEntryOf(keys.at(-1) as string));
  const [home] = homesOf(typed, spec);
  return home ? `${quote(typed)} is further in, at ${here}.${home}.` : names.explain(typed, `Nothing in ${here}`);
}
