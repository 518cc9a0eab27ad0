import { describeProblem } from '../errors.ts';
import { fieldsIn, isScalar, NONE } from '../schema/kinds.ts';
import { type Layer, layerAt, leavesOf } from '../schema/layer.ts';
import { builtInLayer } from '../schema/reader.ts';
import type { Given } from '../text/given.ts';
import { isSlip, quote } from '../text/names.ts';
import type { Draft } from './cells.ts';
import type { Edit } from './paths.ts';
import type { Tracer } from './provenance.ts';

/** Refuses each axis, and each of the `settings` that lie under the axes, that reaches no cell. */
export function refuseIdleEdits({ grid, mistakes }: Draft, tracer: Tracer, settings: readonly Edit[]): void {
  function refuse({ given, layers }: Edit, why: (keys: readonly string[]) => string | undefined): void {
    let reason: string | undefined;
    for (const layer of layers) {
      for (const { keys } of leavesOf(layer)) {
        reason = why(keys);
        if (reason === undefined) return;
      }
    }
    if (reason !== undefined) mistakes.atKey(given, `This can change nothing, since ${reason}`);
  }
  for (const edit of grid.axes.flatMap(({ edits }) => edits)) refuse(edit, (keys) => tracer.whyUnused(keys));
  for (const edit of settings) {
    refuse(edit, (keys) => {
      const axis = tracer.variedBy(keys);
      if (axis === undefined) return tracer.whyUnused(keys);
      return `the axis ${quote(axis)} sets it in every cell. Change or remove that axis.`;
    });
  }
}

/** Refuses what the file sets for a tactic that nobody takes. An anchor or a column need serve only one fighter. */
export function refuseUnneeded({ ruleset, base, mistakes }: Draft, tracer: Tracer): void {
  const fighters = [...(layerAt(base, ['fighters'])?.children?.keys() ?? [])];
  const owners = [
    { whole: ruleset.rules, starts: [['rules']] },
    { whole: ruleset.sheet, starts: fighters.map((name) => ['fighters', name]) },
  ];
  const needed = new Set<string>();
  const idle = new Map<string, { given: Given; reason: string }>();
  for (const { whole, starts } of owners) {
    for (const { keys, spec } of fieldsIn(whole).filter(({ spec }) => spec.needs)) {
      for (const start of starts) {
        const { given, value } = layerAt(base, [...start, ...keys]) ?? {};
        if (given === undefined || (start[0] === 'fighters' && tracer.whyUnfought(start[1], keys))) continue;
        const key = describeProblem(given.atKey().problem(''));
        const reason = tracer.whyUnused([...start, ...keys]);
        const isDefault = isScalar(spec) && !spec.derived && value === spec.initial;
        if (reason === undefined) needed.add(key);
        else if (!isDefault) idle.set(key, { given, reason });
      }
    }
  }
  for (const [key, { given, reason }] of idle)
    if (!needed.has(key)) mistakes.atKey(given, `${given.subject} changes nothing, since ${reason}`);
}

/** A new entry that nobody names, one slip away from a built-in one that is in use, was meant to change that one. */
export function refuseStrayEntries({ ruleset, base, grid, mistakes }: Draft, tracer: Tracer): void {
  const layers = [base, ...grid.axes.flatMap(({ target, layers }) => (target && isScalar(target.spec) ? [] : layers))];
  for (const { keys, spec } of fieldsIn(ruleset.rules)) {
    if (spec.kind !== 'table') continue;
    const builtIn = builtInLayer(spec).children as ReadonlyMap<string, Layer>;
    for (const written of layers.flatMap((layer) => layerAt(layer, ['rules', ...keys])?.children ?? [])) {
      const carried = tracer.carried.byCatalog.get(keys.join('.'));
      const untouched = [...(carried ?? builtIn.keys())].filter((name) => name !== NONE && !written.has(name));
      for (const [name, { given }] of written) {
        const meant = builtIn.has(name) || carried?.has(name) ? undefined : untouched.find((old) => isSlip(name, old));
        if (meant === undefined || given === undefined) continue;
        const cure = `Did you mean to change ${quote(meant)}? To keep both, list that one too.`;
        mistakes.atKey(given, `This adds a new entry, ${quote(name)}. ${cure}`);
      }
    }
  }
}
