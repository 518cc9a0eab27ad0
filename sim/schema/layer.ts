import type { Given } from '../text/given.ts';
import { mappingOf, type Path } from '../text/values.ts';

/** Checked values under their right names, with no defaults. A list's items have the keys `1`, `2` and so on. */
export interface Layer {
  /** Where it was written. What is built in has no such place. */
  readonly given?: Given;
  value?: unknown;
  readonly children?: ReadonlyMap<string, Layer>;
  /** It is a whole list, which replaces what lies under it. */
  readonly replaces?: boolean;
  /** Some of it was refused, so any further complaint about it might be a false one. */
  broken?: boolean;
}

/** Merges deeply, and shares every part that only one of the two has. */
export function overlay(lower: Layer | undefined, upper: Layer): Layer;
export function overlay(lower: Layer | undefined, upper: Layer | undefined): Layer | undefined;
export function overlay(lower: Layer | undefined, upper: Layer | undefined): Layer | undefined {
  if (upper === undefined) return lower;
  if (lower?.children === undefined || upper.children === undefined || upper.replaces) return upper;
  const children = new Map(lower.children);
  for (const [key, child] of upper.children) children.set(key, overlay(children.get(key), child));
  return {
    given: lower.given ?? upper.given,
    children,
    replaces: lower.replaces,
    broken: lower.broken || upper.broken,
  };
}

/** A layer that holds one other, at a path. */
export function nest(keys: readonly string[], inner: Layer): Layer {
  return keys.reduceRight<Layer>(
    (child, key) => ({ given: inner.given, children: new Map([[key, child]]), broken: inner.broken }),
    inner,
  );
}

export function layerAt(layer: Layer | undefined, keys: readonly string[]): Layer | undefined {
  return keys.reduce((outer, key) => outer?.children?.get(key), layer);
}

/** The last thing written on the way down a path, whose numbers count a list's items from 0. */
export function writtenNear(layer: Layer | undefined, path: Path): Given | undefined {
  if (layer === undefined || path.length === 0) return layer?.given;
  const child = layer.children?.get(typeof path[0] === 'number' ? `${path[0] + 1}` : path[0]);
  return writtenNear(child, path.slice(1));
}

/** Each single value or whole list that a layer sets. */
export function leavesOf(layer: Layer, keys: readonly string[] = []): { keys: readonly string[]; leaf: Layer }[] {
  if (layer.children === undefined || layer.replaces) return [{ keys, leaf: layer }];
  return [...layer.children].flatMap(([key, child]) => leavesOf(child, [...keys, key]));
}

export function plainOf({ value, children, replaces }: Layer): unknown {
  if (children === undefined) return value;
  if (replaces) return [...children.values()].map(plainOf);
  return mappingOf([...children].map(([key, child]) => [key, plainOf(child)]));
}
