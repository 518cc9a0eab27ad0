import { type Mapping, type Path, valueAt } from '../text/values.ts';
import { innerSpec, isScalar, NONE, type Spec } from './kinds.ts';

/** A value that names an entry of a catalog. */
export interface Reference {
  readonly path: Path;
  readonly catalog: string;
  readonly name: string;
}

const catalogsBySpec = new WeakMap<Spec, readonly string[]>();

/** The catalogs whose entries a field can name. */
export function catalogsOf(spec: Spec): readonly string[] {
  if (isScalar(spec)) return spec.kind === 'entry' ? [spec.catalog] : [];
  if (!catalogsBySpec.has(spec)) {
    catalogsBySpec.set(spec, (spec.kind === 'group' ? Object.values(spec.shape) : [spec.item]).flatMap(catalogsOf));
  }
  return catalogsBySpec.get(spec) as readonly string[];
}

const found = new WeakMap<object, readonly Reference[]>();

export function referencesIn(spec: Spec, value: unknown): readonly Reference[] {
  if (catalogsOf(spec).length === 0) return [];
  if (isScalar(spec))
    return spec.kind === 'entry' && value !== NONE ? [{ path: [], catalog: spec.catalog, name: `${value}` }] : [];
  let references = found.get(value as object);
  if (references === undefined) {
    references = Object.entries(value as Mapping).flatMap(([key, part]) =>
      referencesIn(innerSpec(spec, key), part).map((inner) => ({
        ...inner,
        path: [spec.kind === 'list' ? Number(key) : key, ...inner.path],
      })),
    );
    found.set(value as object, references);
  }
  return references;
}

export function entryAt(rules: unknown, { catalog, name }: Reference): unknown {
  return valueAt(rules, [...catalog.split('.'), name]);
}
