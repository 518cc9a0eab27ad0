/** A frozen value that a `tabled` roll can take as an argument. */
export type Fixed<Value extends object> = Readonly<Value> & { readonly id: number };

const MOST_REMEMBERED = 100_000;
const known = new Map<string, object>();
let lastId = 0;

export function nextId(): number {
  return ++lastId;
}

/**
 * Freezes plain data (numbers, words, dice, lists) so that a `tabled` roll can take it as an argument.
 * Equal values give the same object, so fighters and cells that agree on it share their tables.
 */
export function fixed<Value extends object>(value: Value): Fixed<Value> {
  const content = JSON.stringify(value, spellOut);
  if (!known.has(content)) {
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(content, Object.freeze(Object.assign({ id: 0 }, value, { id: nextId() })));
  }
  return known.get(content) as Fixed<Value>;
}

/** JSON would make unlike values look alike, and they would then share a table. */
function spellOut(key: string, value: unknown): unknown {
  if (typeof value === 'function' || value instanceof Map || value instanceof Set) {
    throw new TypeError(`fixed() takes numbers, words, dice, lists and plain objects, and "${key}" is none of them.`);
  }
  return typeof value === 'number' && !Number.isFinite(value) ? [null, `${value}`] : value;
}
