import { formatNotation, parseNotation } from '../../dice/notation.ts';
import type { SideName } from '../../duel/fighter.ts';
import { InputError } from '../../errors.ts';
import type { Knob } from '../../scenario/knobs.ts';
import type { Cell, Scenario, Settings } from '../../scenario/scenario.ts';
import { tidy } from '../../stats/intervals.ts';
import { valueAt } from '../../text/values.ts';
import { variantOf } from '../what-if.ts';

export type Amount = number | string;

/** A cell that a number bears on. */
export interface Site {
  readonly cell: number;
  /** The side that has the fighter or the table's entry. A fighter on both sides is stepped on side a alone. */
  readonly owner?: SideName;
}

export interface Move extends Site {
  readonly from: Amount;
  readonly to: Amount;
  /** The cell with the step taken. */
  readonly stepped: Cell;
}

/** Takes a step in every site, or says why the ruleset will not have it. */
export function movesOf(scenario: Scenario, knob: Knob, sites: readonly Site[], by: number): Move[] | string {
  const { keys, path } = knob;
  const axis = scenario.axes.find(({ name }) => name === path);
  const variants = new Map<string, Scenario | InputError>();
  const moves: Move[] = [];
  for (const site of sites) {
    const cell = scenario.cells[site.cell];
    const from = valueIn(cell, keys);
    const to = stepped(from, by);
    if (to === undefined) continue;
    // A setting lies under the axes, so a path that is an axis is stepped by moving the whole axis.
    const settings: Settings = axis
      ? { [`vary.${path}`]: axis.values.map((value) => stepped(value, by) ?? value) }
      : { [path]: to };
    const key = JSON.stringify(settings);
    const variant = variants.get(key) ?? variantOf(scenario, settings);
    variants.set(key, variant);
    if (variant instanceof InputError) return variant.problems[0].message;
    const changed = variant.cells[site.cell];
    if (valueIn(changed, keys) !== from) {
      moves.push({ ...site, from: from as Amount, to, stepped: isolated(cell, changed, keys, site.owner) });
    }
  }
  return moves.length > 0 ? moves : 'An axis of "vary" sets it in every cell that uses it.';
}

function stepped(value: unknown, by: number): Amount | undefined {
  if (typeof value === 'number') return tidy(value + by);
  try {
    const { handfuls, bonus } = parseNotation(`${value}`);
    return formatNotation({ handfuls, bonus: bonus + by });
  } catch {
    // An axis may put a formula where other cells have a number.
    return undefined;
  }
}

function valueIn({ rules, a, b }: Cell, [section, ...keys]: readonly string[]): unknown {
  const [whole, inner] =
    section === 'rules' ? [rules, keys] : [[...a, ...b].find(({ name }) => name === keys[0])?.sheet, keys.slice(1)];
  return inner.reduce((value, key) => valueAt(value, [Array.isArray(value) ? Number(key) - 1 : key]), whole);
}

/** A fighter's step is his alone. If it reached those who are `like` him, his foes among them, it would cancel out. */
function isolated(cell: Cell, changed: Cell, [section, name]: readonly string[], owner: SideName = 'a'): Cell {
  if (section === 'rules') return { ...cell, rules: changed.rules };
  return { ...cell, [owner]: cell[owner].map((entrant, at) => (entrant.name === name ? changed[owner][at] : entrant)) };
}
