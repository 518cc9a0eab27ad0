import { OUTCOMES, outcomeOf, roundsOf } from '../../duel/outcome.ts';
import type { StudyOptions } from '../../pool/runner.ts';
import type { Measure } from '../../scenario/scenario.ts';
import { countOf } from '../../stats/estimates.ts';
import type { Tally } from '../../stats/tally.ts';
import { Batch } from '../batch.ts';
import { replayCommand } from '../labels.ts';
import type { Subject } from '../orders.ts';
import type { DiffCell, DuelEnd } from './result.ts';

/**
 * An early duel, among the first `duels`, that went the way the cell did. A range whose total moved that way must
 * hold one, so the search widens until it finds such a range, and then narrows.
 */
export async function exampleOf(
  subjects: readonly [old: Subject, next: Subject],
  { win, others }: DiffCell,
  duels: number,
  { runner, signal, seed }: StudyOptions & { readonly seed: number },
): Promise<DiffCell['example']> {
  const { measure, change } = win.moved ? win : others[0];
  for (let [from, size, end] = [0, 1, duels]; from < end; ) {
    const to = Math.min(end, from + size);
    const tallies: Tally[] = [];
    for (const subject of subjects) {
      const batch = new Batch([{ ...subject, from }], { runner, signal, seed });
      await batch.playTo(to);
      tallies.push(...batch.tallies);
    }
    if ((totalOf(tallies[1], measure) - totalOf(tallies[0], measure)) * (change?.value ?? 0) <= 0) {
      [from, size] = [to, size * 4];
    } else if (to - from > 1) {
      [size, end] = [Math.ceil((to - from) / 8), to];
    } else {
      const [old, next] = subjects.map(({ scenario, cell }, side): DuelEnd => {
        const [{ ending }] = tallies[side].endings;
        const replay = replayCommand(scenario, cell, from, seed);
        return { outcome: OUTCOMES[outcomeOf(ending)], rounds: roundsOf(ending), replay };
      });
      return { duel: to, old, new: next };
    }
  }
  return undefined;
}

function totalOf(tally: Tally, measure: Measure): number {
  if (measure !== 'rounds') return countOf(tally, measure);
  return tally.endings.reduce((sum, { ending, count }) => sum + count * roundsOf(ending), 0);
}
