import type { SideName } from '../../duel/fighter.ts';
import type { Knob } from '../../scenario/knobs.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { matchupLabel, nameOf } from '../labels.ts';
import { isMirror, readerOf } from '../what-if.ts';
import type { Site } from './stepping.ts';

const SIDES: readonly SideName[] = ['a', 'b'];

/** Finds the cells in which a number is worth stepping. */
export class Sites {
  /** Whether fighters change sides from cell to cell, so that only the owner's view adds up. */
  readonly isRoster: boolean;
  private readonly scenario: Scenario;
  private readonly cells: readonly number[];
  private readonly ofFighters = new Map<string, Site[]>();
  private readonly readers = new Map<unknown, Map<unknown, ReturnType<typeof readerOf>>>();

  constructor(scenario: Scenario, cells: readonly number[]) {
    this.scenario = scenario;
    this.cells = cells;
    const names = cells.map((cell) => nameOf(scenario.cells[cell]));
    for (const [at, { a, b }] of names.entries()) {
      for (const name of new Set([...a, ...b])) {
        const sites = this.ofFighters.get(name) ?? [];
        this.ofFighters.set(name, sites);
        sites.push({ cell: cells[at], owner: a.includes(name) ? 'a' : 'b' });
      }
    }
    const onSideA = new Set(names.flatMap(({ a }) => a));
    this.isRoster =
      new Set(names.map(matchupLabel)).size > 1 && names.some(({ b }) => b.some((name) => onSideA.has(name)));
  }

  of({ keys }: Knob): Site[] {
    if (keys[0] === 'fighters') return this.ofFighters.get(keys[1]) ?? [];
    const sites = this.cells.flatMap((cell): Site[] => {
      const sides = SIDES.filter((side) => this.reads(cell, side, keys));
      return sides.length === 0 ? [] : [{ cell, owner: sides.length === 1 ? sides[0] : undefined }];
    });
    if (!this.isRoster) return sites;
    // What both sides gain alike would only water down the mean.
    const owned = sites.filter(({ owner }) => owner !== undefined);
    const uneven = sites.filter(({ cell }) => !isMirror(this.scenario.cells[cell]));
    return [owned, uneven].find((some) => some.length > 0) ?? sites;
  }

  private reads(index: number, side: SideName, keys: readonly string[]): boolean {
    const cell = this.scenario.cells[index];
    const ofParties = this.readers.get(cell.rules) ?? new Map();
    this.readers.set(cell.rules, ofParties);
    const party = cell[side];
    if (!ofParties.has(party)) ofParties.set(party, readerOf(this.scenario, { ...cell, a: party, b: party }));
    return ofParties.get(party)(keys);
  }
}
