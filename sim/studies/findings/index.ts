import type { Tally } from '../../stats/tally.ts';
import type { Facts, Finding, Result, Roster } from '../result.ts';
import { impreciseFindings, noiseFindings, stalemateFindings } from './cautions.ts';

/** `tallies` are the cells' own, from which an estimate can be had at any risk. */
export function findingsOf(facts: Facts & Pick<Result, 'rosters'>, _tallies: readonly Tally[]): Finding[] {
  return [...stalemateFindings(facts), ...impreciseFindings(facts), ...noiseFindings(facts)];
}

export function rostersOf(_facts: Facts, _tallies: readonly Tally[]): Roster[] {
  return [];
}
