import type { Cell, Scenario } from '../../scenario/scenario.ts';
import { readerOf } from '../what-if.ts';

/** How much a path of the rules is a party's own: 0 if it cannot use it, and more the farther along it looks. */
export type Claim = (keys: readonly string[]) => number;

/**
 * The claim of the party on side a. No sheet names a table such as a pairing's penalties, so it is what `prepare`
 * looks up that shows whose row is whose. That only tells the sides apart: a duel may still read any of the rules.
 */
export function claimOf(scenario: Scenario, cell: Cell): Claim {
  const reads = readerOf(scenario, cell);
  const visited = new Set<string>();
  const watched = (value: unknown, path: string): unknown => {
    visited.add(path);
    if (typeof value !== 'object' || value === null) return value;
    const isList = Array.isArray(value);
    return new Proxy(isList ? [...value] : { ...value }, {
      get(copy, key): unknown {
        const inner = Reflect.get(copy, key);
        return typeof key === 'string' ? watched(inner, `${path}\n${isList ? Number(key) + 1 : key}`) : inner;
      },
    });
  };
  for (const { sheet } of new Set(cell.a)) {
    try {
      scenario.ruleset.prepare(sheet, watched(cell.rules, 'rules'));
    } catch {
      // Playing the cell reports a ruleset's faults, with their places.
    }
  }
  return (keys) => (reads(keys) ? keys.filter((_, at) => visited.has(keys.slice(0, at + 1).join('\n'))).length : 0);
}
