export type Path = readonly (string | number)[];
export type Mapping = Readonly<Record<string, unknown>>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A mapping's own value, so that a user's `constructor` is never JavaScript's. */
export function own<Value>(mapping: Readonly<Record<string, Value>>, key: string | number): Value | undefined {
  return Object.hasOwn(mapping, key) ? mapping[key] : undefined;
}

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const key of path) value = typeof value === 'object' && value !== null ? own(value as Mapping, key) : undefined;
  return value;
}

const writtenOrders = new WeakMap<object, readonly string[]>();

/** A plain object that `entriesOf` lists in this order, though JavaScript moves keys such as `10` to the front. */
export function mappingOf<Value>(entries: Iterable<readonly [string, Value]>): Record<string, Value> {
  const ordered = new Map(entries);
  const mapping = Object.fromEntries(ordered);
  const keys = [...ordered.keys()];
  if (keys.some((key) => key.charCodeAt(0) <= 57)) writtenOrders.set(mapping, keys);
  return mapping;
}

export function keysOf(mapping: Mapping): readonly string[] {
  return writtenOrders.get(mapping) ?? Object.keys(mapping);
}

export function entriesOf<Value>(mapping: Readonly<Record<string, Value>>): [string, Value][] {
  return keysOf(mapping).map((key) => [key, mapping[key] as Value]);
}

/** A copy with one value changed. A number in the path is a list's item, and `undefined` removes it. */
export function withValueAt(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValueAt(valueAt(data, [key]), rest, value);
  if (typeof key === 'number') return (data as unknown[]).toSpliced(key, 1, ...(inner === undefined ? [] : [inner]));
  return mappingOf([...(isMapping(data) ? entriesOf(data) : []), [key, inner]]);
}
