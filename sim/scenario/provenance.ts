import type { Place } from '../errors.ts';
import { NONE } from '../schema/kinds.ts';
import { type Layer, layerAt, leavesOf } from '../schema/layer.ts';
import { isSlip, quote } from '../text/names.ts';
import { valueAt } from '../text/values.ts';
import { Carried } from './carried.ts';
import type { Draft } from './cells.ts';
import { BASE } from './grid.ts';
import type { Edit } from './paths.ts';
import type { Cell, Provenance } from './scenario.ts';

/** Whether a layer gives this path a value, itself or as part of a whole list. */
function sets(layer: Layer | undefined, keys: readonly string[]): boolean {
  if (layer === undefined) return false;
  return keys.length === 0 || layer.replaces === true || sets(layer.children?.get(keys[0]), keys.slice(1));
}

/** Traces a path to the cells that it reaches, and refuses what was written to no effect. */
export class Tracer implements Provenance {
  private readonly draft: Draft;
  private readonly fighting: ReadonlySet<string>;
  private readonly cells: readonly Cell[];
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

  whyUnused([section, ...keys]: readonly string[]): string | undefined {
    if (section === 'fighters') return this.whyUnfought(keys[0], keys.slice(1));
    const entry = section === 'rules' ? this.carried.unusedEntry(keys) : undefined;
    return (
      entry &&
      `no fighter in a matchup has ${quote(entry.name)}. Give it to one, or name another entry of ${entry.catalog}.`
    );
  }

  /** `settings` lie under the axes, which may hide them. */
  refuseIdle(settings: readonly Edit[], ofAxes: readonly Edit[]): void {
    for (const edit of ofAxes) this.refuseIfIdle(edit, (keys) => this.whyUnused(keys));
    for (const edit of settings) {
      this.refuseIfIdle(edit, (keys) => {
        const axis = this.variedBy(keys);
        return axis === undefined
          ? this.whyUnused(keys)
          : `the axis ${quote(axis)} sets it in every cell. Change or remove that axis.`;
      });
    }
    if (layerAt(this.draft.base, ['rules']) !== undefined) this.refuseStrayEntries();
  }

  private get carried(): Carried {
    this.foundCarried ??= new Carried(this.draft.ruleset, this.cells);
    return this.foundCarried;
  }

  private refuseIfIdle({ given, layers }: Edit, why: (keys: readonly string[]) => string | undefined): void {
    let reason: string | undefined;
    for (const layer of layers) {
      for (const { keys } of leavesOf(layer)) {
        reason = why(keys);
        if (reason === undefined) return;
      }
    }
    if (reason !== undefined) this.draft.mistakes.atKey(given, `This can change nothing, since ${reason}`);
  }

  private whyUnfought(name: string, field: readonly string[]): string | undefined {
    if (this.fighting.has(name)) return undefined;
    const { base, roster } = this.draft;
    const hasOwn = (heir: string): boolean => {
      const keys = ['fighters', heir, ...field];
      return field[0] !== 'like' && (sets(base, keys) || this.variedBy(keys) !== undefined);
    };
    const isInherited = (blocks: (heir: string) => boolean): boolean => {
      const line = new Set(this.fighting);
      for (const heir of line) if (!blocks(heir)) for (const model of roster.modelsOf(heir)) line.add(model);
      return line.has(name);
    };
    if (isInherited(hasOwn)) return undefined;
    if (!isInherited(() => false)) return `${quote(name)} is in no matchup. Add one, or name another fighter.`;
    return `${quote(name)} is in no matchup, and those that are like it set their own ${field.join('.')}.`;
  }

  /** A new entry that nobody carries, one slip away from a built-in that somebody does, was meant to change that one. */
  private refuseStrayEntries(): void {
    const { base, ruleset, mistakes } = this.draft;
    for (const [catalog, carried] of this.carried.byCatalog) {
      const keys = catalog.split('.');
      const written = layerAt(base, ['rules', ...keys])?.children ?? new Map<string, Layer>();
      const untouched = [...carried].filter((name) => name !== NONE && !written.has(name));
      for (const [name, { given }] of written) {
        const meant = carried.has(name) ? undefined : untouched.find((other) => isSlip(name, other));
        if (meant === undefined || given === undefined || valueAt(ruleset.rules.parse(), [...keys, name])) continue;
        mistakes.atKey(
          given,
          `This adds ${quote(name)}, which no fighter has. Did you mean to change ${quote(meant)}?`,
        );
      }
    }
  }
}
