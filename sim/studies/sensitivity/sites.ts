import type { SideName } from '../../duel/fighter.ts';
import type { Knob } from '../../scenario/knobs.ts';
import type { Cell, Scenario } from '../../scenario/scenario.ts';
import { matchupLabel, nameOf } from '../labels.ts';
import { isMirror } from '../what-if.ts';
import { type Claim, claimOf } from './claims.ts';
import type { Site } from './stepping.ts';

const SIDES: readonly SideName[] = ['a', 'b'];

/** Finds the cells in which a number is worth stepping. */
export class Sites {
  /** Whether fighters change sides from cell to cell, so that only the owner's view adds up. */
  readonly isRoster: boolean;
  private readonly scenario: Scenario;
  private readonly cells: readonly number[];
  private readonly ofFighters = new Map<string, Site[]>();
  private readonly claims = new Map<unknown, Map<unknown, Claim>>();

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
      const [a, b] = SIDES.map((side) => this.claimOf(this.scenario.cells[cell], side)(keys));
      return a === 0 && b === 0 ? [] : [{ cell, owner: a > b ? 'a' : b > a ? 'b' : undefined }];
    });
    if (!this.isRoster) return sites;
    // What both sides gain alike would only water down the mean.
    const owned = sites.filter(({ owner }) => owner !== undefined);
    const uneven = sites.filter(({ cell }) => !isMirror(this.scenario.cells[cell]));
    return [owned, uneven].find((some) => some.length > 0) ?? sites;
  }

  private claimOf(cell: Cell, side: SideName): Claim {
    const ofParties = this.claims.get(cell.rules) ?? new Map<unknown, Claim>();
    this.claims.set(cell.rules, ofParties);
    const party = cell[side];
    const claim = ofParties.get(party) ?? claimOf(this.scenario, { ...cell, a: party, b: party });
    ofParties.set(party, claim);
    return claim;
  }
}
