import { type Mapping, type Path, valueAt } from '../text/values.ts';
import { innerSpec, isScalar, NONE, type Spec } from './kinds.ts';

/** A value that names an entry of a catalog. */
export interface Reference {
  readonly path: Path;
  readonly catalog: string;
  readonly name: string;
}

const canRefer = new WeakMap<Spec, boolean>();

function mayRefer(spec: Spec): boolean {
  if (isScalar(spec)) return spec.kind === 'entry';
  if (!canRefer.has(spec)) canRefer.set(spec, (spec.kind === 'group' ? Object.values(spec.shape) : [spec.item]).some(mayRefer));
  return canRefer.get(spec) as boolean;
}

const found = new WeakMap<object, readonly Reference[]>();

export function referencesIn(spec: Spec, value: unknown): readonly Reference[] {
  if (!mayRefer(spec)) return [];
  if (isScalar(spec)) return spec.kind === 'entry' && value !== NONE ? [{ path: [], catalog: spec.catalog, name: `${value}` }] : [];
  let references = found.get(value as object);
  if (references === undefined) {
    references = Object.entries(value as Mapping).flatMap(([key, part]) =>
      referencesIn(innerSpec(spec, key), part).map((inner) => ({ ...inner, path: [spec.kind === 'list' ? Number(key) : key, ...inner.path] })),
    );
    found.set(value as object, references);
  }
  return references;
}

export function entryAt(rules: unknown, { catalog, name }: Reference): unknown {
  return valueAt(rules, [...catalog.split('.'), name]);
}
