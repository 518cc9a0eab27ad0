import type { Ruleset } from '../duel/ruleset.ts';
import { Given } from '../text/given.ts';
import { Mistakes } from '../text/mistakes.ts';
import { Names, quote } from '../text/names.ts';
import { isMapping } from '../text/values.ts';
import {
  type GroupSpec,
  innerSpec,
  isScalar,
  type ListSpec,
  NONE,
  type Spec,
  specAt,
  type TableSpec,
} from './kinds.ts';
import { type Layer, overlay } from './layer.ts';
import { isPatch, itemsOf } from './lists.ts';
import { homesOf, whereItBelongs } from './misplaced.ts';
import { catalogsOf } from './references.ts';
import { readScalar } from './scalars.ts';

/** Gives the contents of the spreadsheet that a value names, laid out as the field needs. */
export type OpenTable = (given: Given, spec: ListSpec | GroupSpec | TableSpec, mistakes: Mistakes) => Given | undefined;

export function namesTable(value: unknown): value is string {
  return typeof value === 'string' && /\.[ct]sv$/i.test(value.trim());
}

/** "No weapon" for the table `weapons`, to start a message with. */
export function noEntryOf(table: string): string {
  const plural = table.replaceAll('_', ' ');
  if (!/[^su]s$/.test(plural) || /(?:ies|[su]ses)$/.test(plural)) return `Nothing in ${table}`;
  return `No ${plural.slice(0, -1)}`;
}

/** Checks what users wrote against fields, and turns it into layers. `keys` lead from `rules` or `sheet` to a field. */
export class Reader {
  readonly mistakes: Mistakes;
  private readonly ruleset: Ruleset | undefined;
  private readonly rules: Spec | undefined;
  private readonly catalogs: ReadonlySet<string>;
  private readonly openTable: OpenTable | undefined;
  private names = new Map<string, Names>();
  /** The tables whose files could not be read, so that a name which is not found may be right. */
  private readonly unread = new Set<Names>();

  /** With no ruleset, the names of catalog entries are taken on trust. */
  constructor(mistakes: Mistakes, ruleset?: Ruleset, openTable?: OpenTable) {
    this.mistakes = mistakes;
    this.ruleset = ruleset;
    this.rules = ruleset?.rules;
    this.catalogs = new Set(ruleset && [...catalogsOf(ruleset.rules), ...catalogsOf(ruleset.sheet)]);
    this.openTable = openTable;
  }

  read(spec: Spec, given: Given, keys: readonly string[]): Layer {
    const before = this.mistakes.met;
    const layer = this.readInner(spec, given, keys);
    if (this.mistakes.met > before) layer.broken = true;
    return layer;
  }

  /** The keys of a group, or those of a table that are built in or have been read so far. */
  namesIn(spec: GroupSpec | TableSpec, keys: readonly string[]): Names {
    if (spec.kind === 'group') return fieldNames(spec);
    // Fighters share the names in their sheets, since one may be like another.
    const id = (keys[0] === 'fighters' && keys.length > 1 ? keys.slice(2) : keys).join('\n');
    const names = this.names.get(id) ?? new Names(this.builtInAt(spec, keys)?.children?.keys());
    this.names.set(id, names);
    return names;
  }

  /** Makes the entries that the rules add known, since the rules may use a name above its entry. */
  foresee(given: Given): void {
    if (this.rules !== undefined && catalogsOf(this.rules).length > 0) this.quiet().read(this.rules, given, ['rules']);
  }

  /** A reader that learns the same names, and whose mistakes are left for this one to find. */
  quiet(): Reader {
    const reader = new Reader(new Mistakes(Number.POSITIVE_INFINITY), this.ruleset, this.openTable);
    reader.names = this.names;
    return reader;
  }

  open(spec: Spec, given: Given): Given | undefined {
    if (isScalar(spec)) return given;
    if (/\.(?:xls[xm]?|ods|numbers)$/i.test(given.text ?? ''))
      return this.mistakes.at(
        given,
        `${quote(given.text as string)} is a workbook. Save its sheet as CSV, and name that file.`,
      );
    return namesTable(given.value) && this.openTable !== undefined ? this.openTable(given, spec, this.mistakes) : given;
  }

  /** A table inside a built-in entry holds that entry's keys as well as its own. */
  private builtInAt(table: TableSpec, [root, ...keys]: readonly string[]): Layer | undefined {
    let [spec, layer]: [Spec | undefined, Layer | undefined] = [root === 'rules' ? this.rules : undefined, undefined];
    for (const key of keys) {
      if (spec === undefined || isScalar(spec)) break;
      layer = (spec.kind === 'group' ? layer : overlay(builtInLayer(spec), layer))?.children?.get(key);
      spec = innerSpec(spec, key);
    }
    return overlay(builtInLayer(table), layer);
  }

  private readInner(spec: Spec, written: Given, keys: readonly string[]): Layer {
    if (isScalar(spec)) {
      const value = readScalar(spec, written, this.mistakes);
      const isEntry = spec.kind === 'entry' && value !== undefined;
      return { given: written, value: isEntry ? this.entryName(spec.catalog, written) : value };
    }
    const given = this.open(spec, written);
    if (given === undefined) {
      if (spec.kind === 'table') this.unread.add(this.namesIn(spec, keys));
      return { given: written, children: new Map(), broken: true };
    }
    const replaces = spec.kind === 'list' && !isPatch(given);
    const entries = spec.kind === 'list' ? itemsOf(spec, given, this.mistakes) : this.entriesOf(spec, given, keys);
    const children = new Map<string, Layer>();
    for (const [key, child] of entries) children.set(key, this.read(innerSpec(spec, key), child, [...keys, key]));
    return { given: written, children, replaces };
  }

  private entriesOf(spec: GroupSpec | TableSpec, given: Given, keys: readonly string[]): Map<string, Given> {
    const names = this.namesIn(spec, keys);
    const example = `{ ${names.all[0] ?? (keys[0] === 'fighters' ? 'knight' : 'name')}: ... }`;
    if (spec.kind === 'group')
      return this.mistakes.keyed(given, names, example, (key, child) =>
        child.origin.onUnknownKey ? names.explain(key, 'No field') : this.explainKey(key, spec, keys),
      );
    if (!given.isEmpty && !isMapping(given.value))
      this.mistakes.expected(given, `a mapping of names, such as ${example}, or a CSV file`);
    return this.mistakes.named(given, (key, child) => {
      const lacksOwner = keys.join() === 'fighters' && !isMapping(child.value) && homesOf(key, spec.item).includes(key);
      if (!lacksOwner) return this.entryKey(spec, keys, key, child);
      return this.mistakes.atKey(child, `${quote(key)} is part of a sheet. Indent it under a fighter's name.`);
    });
  }

  private explainKey(key: string, spec: GroupSpec, keys: readonly string[]): string | undefined {
    const names = fieldNames(spec);
    // A table's entry may well lack a field that a sheet has.
    const isTop = keys.length === (keys[0] === 'fighters' ? 2 : 1);
    const home = names.slipFor(key) ? undefined : whereItBelongs(key, spec, isTop ? this.ruleset : undefined);
    return home ?? (keys.length > 0 ? names.explain(key, `Nothing in ${keys.join('.')}`) : undefined);
  }

  /** Whether a table's file could not be read. */
  isUnread(names: Names): boolean {
    return this.unread.has(names);
  }

  /** The right name of a table's entry, which is added if it is new. */
  entryKey(spec: TableSpec, keys: readonly string[], typed: string, given: Given): string | undefined {
    const { readKey } = spec;
    const key = readKey ? this.mistakes.attempt(given.atKey(), () => readKey(typed)) : typed.normalize('NFC').trim();
    if (key === undefined) return undefined;
    const names = this.namesIn(spec, keys);
    const reserved = key === '' || key === '__proto__' || (key.toLowerCase() === NONE && this.isCatalog(keys));
    return (
      names.find(key) ??
      (reserved
        ? this.mistakes.atKey(given, `An entry cannot be called ${quote(key)}. Choose another name.`)
        : names.add(key))
    );
  }

  private isCatalog([root, ...keys]: readonly string[]): boolean {
    return root === 'rules' && this.catalogs.has(keys.join('.'));
  }

  private entryName(catalog: string, given: Given): string | undefined {
    if (given.text?.toLowerCase() === NONE) return NONE;
    if (this.rules === undefined) return given.text;
    const keys = catalog.split('.');
    const table = specAt(this.rules, keys);
    if (table?.kind !== 'table' && table?.kind !== 'group')
      return this.mistakes.at(given, `The ruleset has no catalog called ${quote(catalog)}.`);
    const names = this.namesIn(table, ['rules', ...keys]);
    if (this.unread.has(names) && names.find(given.text as string) === undefined) return this.mistakes.echo();
    return this.mistakes.name(given, names, noEntryOf(keys.at(-1) as string));
  }
}

const groupNames = new WeakMap<GroupSpec, Names>();

function fieldNames(spec: GroupSpec): Names {
  if (!groupNames.has(spec)) groupNames.set(spec, new Names(Object.keys(spec.shape)));
  return groupNames.get(spec) as Names;
}

const BUILT_IN = Given.labeled(undefined, "The ruleset's defaults").origin;
const builtInLayers = new WeakMap<Spec, Layer>();

/** A field's default, read as if a user had written it. */
export function builtInLayer(spec: Exclude<Spec, GroupSpec>): Layer {
  let layer = builtInLayers.get(spec);
  if (layer === undefined) {
    const mistakes = new Mistakes();
    const empty = spec.kind === 'table' && Object.keys(spec.initial).length === 0;
    const bare = spec.kind === 'table' ? { ...spec, initial: {} } : spec;
    if (isScalar(spec) && spec.kind !== 'dice' && spec.kind !== 'word') layer = { value: spec.initial };
    else if (empty) layer = { children: new Map() };
    else if (spec.initial === '') layer = { value: '' };
    else
      layer = unplaced(
        new Reader(mistakes).read(bare, new Given(spec.initial, BUILT_IN, [quote(spec.description)]), []),
      );
    mistakes.throwIfAny();
    builtInLayers.set(spec, layer);
  }
  return layer;
}

function unplaced({ value, children, replaces }: Layer): Layer {
  return {
    value,
    replaces,
    children: children && new Map([...children].map(([key, child]) => [key, unplaced(child)])),
  };
}
