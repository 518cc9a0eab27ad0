import type { Place } from '../errors.ts';
import { type Need, specAt } from '../schema/kinds.ts';
import { type Layer, layerAt } from '../schema/layer.ts';
import { quote } from '../text/names.ts';
import { Carried } from './carried.ts';
import type { Draft } from './cells.ts';
import { BASE } from './grid.ts';
import type { Cell, Provenance } from './scenario.ts';

/** Whether a layer gives this path a value, itself or as part of a whole list. */
function sets(layer: Layer | undefined, keys: readonly string[]): boolean {
  if (layer === undefined) return false;
  return keys.length === 0 || layer.replaces === true || sets(layer.children?.get(keys[0]), keys.slice(1));
}

/** Traces a path to the cells that it reaches. */
export class Tracer implements Provenance {
  private readonly draft: Draft;
  private readonly fighting: ReadonlySet<string>;
  private readonly cells: readonly Cell[];
  private readonly needers = new Map<Need, ReadonlySet<string>>();
  private foundCarried: Carried | undefined;

  constructor(draft: Draft, fighting: ReadonlySet<string>, cells: readonly Cell[]) {
    this.draft = draft;
    this.fighting = fighting;
    this.cells = cells;
  }

  isSet(keys: readonly string[]): boolean {
    const { base, roster } = this.draft;
    return keys[0] === 'fighters' ? sets(roster.layerOf(keys[1], BASE), keys.slice(2)) : sets(base, keys);
  }

  placeOf(keys: readonly string[]): Place | undefined {
    return layerAt(this.draft.base, keys)?.given?.place;
  }

  variedBy(keys: readonly string[]): string | undefined {
    return this.draft.grid.axes.find(({ layers }) => layers.every((layer) => sets(layer, keys)))?.name;
  }

  whyUnused(path: readonly string[]): string | undefined {
    const [section, ...keys] = path;
    if (section === 'fighters') return this.whyUnfought(keys[0], keys.slice(1)) ?? this.whyUnneeded(path);
    if (section !== 'rules') return undefined;
    const entry = this.carried.unusedEntry(keys);
    if (entry === undefined) return this.whyUnneeded(path);
    return `no fighter in a matchup has ${quote(entry.name)}. Give it to one, or name another entry of ${entry.catalog}.`;
  }

  private whyUnneeded([section, ...keys]: readonly string[]): string | undefined {
    const { ruleset } = this.draft;
    const [name, ...field] = keys;
    const need = (section === 'rules' ? specAt(ruleset.rules, keys) : specAt(ruleset.sheet, field))?.needs;
    if (need === undefined) return undefined;
    const isNeeded =
      section === 'rules'
        ? this.cells.some(({ rules }) => need.holds(rules as never, rules as never))
        : this.needing(need, field).has(name);
    return isNeeded ? undefined : `it is read only with ${need.what}. Set that too, or leave this out.`;
  }

  get carried(): Carried {
    this.foundCarried ??= new Carried(this.draft.ruleset, this.cells);
    return this.foundCarried;
  }

  /** Why no fighter in a matchup has a field from this one. */
  whyUnfought(name: string, field: readonly string[]): string | undefined {
    if (this.fighting.has(name) || this.givers(this.fighting, field).has(name)) return undefined;
    if (!this.givers(this.fighting, ['like']).has(name))
      return `${quote(name)} is in no matchup. Add one, or name another fighter.`;
    return `${quote(name)} is in no matchup, and those that are like it set their own ${field.join('.')}.`;
  }

  /** The fighters whose value for a field is read in some cell. */
  private needing(need: Need, field: readonly string[]): ReadonlySet<string> {
    if (!this.needers.has(need)) {
      const names = new Set<string>();
      for (const { a, b, rules } of this.cells) {
        for (const party of [a, b])
          for (const { name, sheet } of party)
            if (!names.has(name) && need.holds(sheet as never, rules as never)) names.add(name);
      }
      this.needers.set(need, this.givers(names, field));
    }
    return this.needers.get(need) as ReadonlySet<string>;
  }

  /** Some fighters, and all from whom they have a field through `like`. */
  private givers(heirs: Iterable<string>, field: readonly string[]): Set<string> {
    const { base, roster } = this.draft;
    const line = new Set(heirs);
    for (const heir of line) {
      const keys = ['fighters', heir, ...field];
      const hasOwn = field[0] !== 'like' && (sets(base, keys) || this.variedBy(keys) !== undefined);
      if (!hasOwn) for (const model of roster.modelsOf(heir)) line.add(model);
    }
    return line;
  }
}
