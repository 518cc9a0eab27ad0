import type { Scenario } from '../../scenario/scenario.ts';
import type { Tally } from '../../stats/tally.ts';
import type { CellResult, Result } from '../result.ts';
import { impreciseFindings, stalemateFindings } from './cautions.ts';
import { changeFindings } from './changes.ts';
import { courseFindings } from './course.ts';
import { evidenceOf } from './evidence.ts';
import { idleFindings } from './idle.ts';
import { oddsFindings } from './odds.ts';
import { rosterFindings, seatFindings } from './rosters.ts';
import { rostersOf, standingsOf } from './standings.ts';

/** What a run shows: the answer to its question first, then what may be amiss, then how its duels go. */
export function findingsOf(
  scenario: Scenario,
  cells: readonly CellResult[],
  tallies: readonly Tally[],
): Pick<Result, 'findings' | 'rosters'> {
  const evidence = evidenceOf(scenario, cells, tallies);
  const contests = standingsOf(evidence);
  const ofRosters = rosterFindings(evidence, contests);
  return {
    findings: [
      ...changeFindings(evidence),
      ...(ofRosters.length > 0 || contests[0]?.sides.length === 1 ? ofRosters : oddsFindings(evidence)),
      ...seatFindings(evidence),
      ...stalemateFindings(evidence),
      ...idleFindings(evidence),
      ...impreciseFindings(evidence),
      ...courseFindings(evidence),
    ],
    rosters: contests.flatMap(rostersOf),
  };
}
