import type { Ruleset } from '../duel/ruleset.ts';
import { type Layer, layerAt, leavesOf } from '../schema/layer.ts';
import { catalogsOf, referencesIn } from '../schema/references.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { isSlip, quote } from '../text/names.ts';
import { valueAt } from '../text/values.ts';
import type { Draft } from './cells.ts';
import { BASE } from './grid.ts';
import type { Edit } from './paths.ts';
import type { Cell, Provenance } from './scenario.ts';

/** Whether a layer gives this path a value, itself or as part of a whole list. */
function sets(layer: Layer | undefined, keys: readonly string[]): boolean {
  if (layer === undefined) return false;
  return keys.length === 0 || layer.replaces === true || sets(layer.children?.get(keys[0]), keys.slice(1));
}

export class Tracer implements Provenance {
  private readonly draft: Draft;
  private readonly fighting: ReadonlySet<string>;
  private readonly cells: readonly Cell[];
  private carriedEntries: ReadonlyMap<string, ReadonlySet<string>> | undefined;

  constructor(draft: Draft, fighting: ReadonlySet<string>, cells: readonly Cell[]) {
    this.draft = draft;
    this.fighting = fighting;
    this.cells = cells;
  }

  /** The entries that someone carries, for each catalog that a field can name. */
  get carried(): ReadonlyMap<string, ReadonlySet<string>> {
    this.carriedEntries ??= carriedIn(this.draft.ruleset, this.cells);
    return this.carriedEntries;
  }

  isSet(keys: readonly string[]): boolean {
    const { base, roster } = this.draft;
    return keys[0] === 'fighters' ? sets(roster.layerOf(keys[1], BASE), keys.slice(2)) : sets(base, keys);
  }

  variedBy(keys: readonly string[]): string | undefined {
    return this.draft.grid.axes.find(({ layers }) => layers.every((layer) => sets(layer, keys)))?.name;
  }

  whyIdle(keys: readonly string[]): string | undefined {
    const axis = this.variedBy(keys);
    if (axis === undefined) return this.whyUnused(keys);
    return `the axis ${quote(axis)} sets it in every cell. Change or remove that axis.`;
  }

  /** Refuses each edit that can change no cell. `why` judges one of the values that it sets. */
  refuseIdle(edits: readonly Edit[], why: (keys: readonly string[]) => string | undefined): void {
    for (const { given, layers } of edits) {
      let reason: string | undefined;
      const matters = layers.some((layer) =>
        leavesOf(layer).some(({ keys }) => {
          reason = why(keys);
          return reason === undefined;
        }),
      );
      if (!matters && reason !== undefined) this.mistakes.atKey(given, `This can change nothing, since ${reason}`);
    }
  }

  whyUnused(keys: readonly string[]): string | undefined {
    if (keys[0] === 'fighters') return this.whyUnfought(keys[1], keys.slice(2));
    for (const [catalog, names] of keys[0] === 'rules' ? this.carried : []) {
      const depth = catalog.split('.').length + 1;
      if (keys.length <= depth || keys.slice(1, depth).join('.') !== catalog || names.has(keys[depth])) continue;
      return `no fighter in a matchup has ${quote(keys[depth])}. Give it to one, or name another entry of ${catalog}.`;
    }
    return undefined;
  }

  private get mistakes(): Mistakes {
    return this.draft.mistakes;
  }

  private whyUnfought(name: string, field: readonly string[]): string | undefined {
    if (this.fighting.has(name)) return undefined;
    const { base, roster } = this.draft;
    const hasOwn = (heir: string): boolean => {
      const keys = ['fighters', heir, ...field];
      return field[0] !== 'like' && (sets(base, keys) || this.variedBy(keys) !== undefined);
    };
    const inheritsFor = (blocks: (heir: string) => boolean): boolean => {
      const line = new Set(this.fighting);
      for (const heir of line) if (!blocks(heir)) for (const model of roster.modelsOf(heir)) line.add(model);
      return line.has(name);
    };
    if (inheritsFor(hasOwn)) return undefined;
    if (!inheritsFor(() => false)) return `${quote(name)} is in no matchup. Add one, or name another fighter.`;
    return `${quote(name)} is in no matchup, and those that are like it set their own ${field.join('.')}.`;
  }

  /** A new entry that nobody carries, one slip away from a built-in that somebody does, was meant to change that one. */
  refuseStrayEntries(): void {
    const { base } = this.draft;
    for (const catalog of new Set(catalogsOf(this.draft.ruleset.sheet))) {
      const written = layerAt(base, ['rules', ...catalog.split('.')])?.children;
      const carried = written && this.carried.get(catalog);
      if (written === undefined || carried === undefined) continue;
      for (const [name, { given }] of written) {
        const meant = carried.has(name)
          ? undefined
          : [...carried].find((other) => !written.has(other) && isSlip(name, other));
        if (meant === undefined || given === undefined || this.isBuiltIn(catalog, name)) continue;
        this.mistakes.atKey(
          given,
          `This adds ${quote(name)}, which no fighter has. Did you mean to change ${quote(meant)}?`,
        );
      }
    }
  }

  private isBuiltIn(catalog: string, name: string): boolean {
    return valueAt(this.draft.ruleset.rules.parse(), [...catalog.split('.'), name]) !== undefined;
  }
}

function carriedIn(ruleset: Ruleset, cells: readonly Cell[]): Map<string, Set<string>> {
  const carried = new Map(
    [...catalogsOf(ruleset.sheet), ...catalogsOf(ruleset.rules)].map((catalog) => [catalog, new Set<string>()]),
  );
  const parties = new Set(cells.flatMap(({ a, b }) => [a, b]));
  const sheets = new Set([...parties].flatMap((party) => party.map(({ sheet }) => sheet)));
  for (const sheet of sheets)
    for (const { catalog, name } of referencesIn(ruleset.sheet, sheet)) carried.get(catalog)?.add(name);
  for (const rules of new Set(cells.map((cell) => cell.rules))) {
    for (const { catalog, name } of referencesIn(ruleset.rules, rules)) carried.get(catalog)?.add(name);
  }
  return carried;
}
