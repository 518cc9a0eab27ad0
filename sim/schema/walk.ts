import { type Mapping, valueAt } from '../text/values.ts';
import { innerSpec, isScalar, type ScalarSpec, type Spec, type TableSpec } from './kinds.ts';

/** One single value within whole rules or a whole sheet. */
export interface Leaf {
  /** A list's items count from 1. */
  readonly keys: readonly string[];
  readonly spec: ScalarSpec;
  readonly value: unknown;
  /** What the same path holds in each of the variants. */
  readonly variants: ReadonlySet<unknown>;
  /** Its default is ours, and not the rule system's. */
  readonly assumed: boolean;
}

type Assumes = (inner: readonly string[]) => boolean;

export function leavesIn(spec: Spec, value: unknown, variants: Iterable<unknown> = []): Leaf[] {
  const leaves: Leaf[] = [];
  function visit(here: Spec, part: unknown, others: Set<unknown>, keys: readonly string[], outer: Assumes): void {
    const assumes: Assumes = here.assumed ? () => true : outer;
    if (isScalar(here))
      return void leaves.push({ keys, spec: here, value: part, variants: others, assumed: assumes([]) });
    for (const [index, inner] of Object.entries(part as Mapping)) {
      const key = here.kind === 'list' ? `${Number(index) + 1}` : index;
      const within: Assumes = (rest) =>
        assumes([key, ...rest]) || (here.kind === 'table' && assumesEntry(here, key, rest));
      const innerOthers = new Set<unknown>();
      for (const other of others) innerOthers.add(valueAt(other, [index]));
      visit(innerSpec(here, key), inner, innerOthers, [...keys, key], within);
    }
  }
  visit(spec, value, new Set(variants), [], () => false);
  return leaves;
}

/** A whole entry that is assumed marks the figures that it gives, and not the neutral defaults that it leaves. */
function assumesEntry({ initial, assumedEntries = [] }: TableSpec, name: string, field: readonly string[]): boolean {
  if (!Object.hasOwn(initial, name)) return false;
  return assumedEntries.some((pattern) => {
    const [entry, ...inner] = pattern.split('.');
    if ((entry !== '*' && entry !== name) || inner.some((key, depth) => key !== field[depth])) return false;
    const given = valueAt(initial[name], field.slice(0, 1));
    return inner.length > 0 || Array.isArray(given) || valueAt(initial[name], field) !== undefined;
  });
}
