import type { StudyOptions } from '../../pool/runner.ts';
import { MEASURES, type Scenario } from '../../scenario/scenario.ts';
import { Batch } from '../batch.ts';
import { totalsOf } from '../run.ts';
import { causesOf } from './causes.ts';
import { diffCellOf, largestFirst, type Match, RISK, shiftOf } from './cells.ts';
import { exampleOf } from './example.ts';
import { isSameFight, isSameGame } from './inputs.ts';
import type { DiffCell, DiffResult } from './result.ts';

/** How many of the cells that moved most get causes and an example. */
const MOST_EXPLAINED = 10;

/** Plays the cells that an edit reaches in both scenarios, with the same dice. */
export async function compareScenarios(
  old: Scenario,
  next: Scenario,
  shared: readonly Match[],
  given: StudyOptions,
): Promise<Pick<DiffResult, 'method' | 'cells'>> {
  const options = { ...given, seed: next.seed };
  const sameGame = isSameGame(old.rulesetSource, next.rulesetSource);
  const paired = sameGame && !options.exact;
  const matches = shared.filter((match) => !sameGame || !isSameFight(old.cells[match.old], next.cells[match.new]));
  const twins = matches.map((match) => ({ scenario: old, cell: match.old }));
  const trials = matches.map((match, at) => ({ scenario: next, cell: match.new, ...(paired && { twin: twins[at] }) }));
  const [before, after] = [new Batch(twins, options), new Batch(trials, options)];
  const totals = await totalsOf(after, next, options);
  for (const batch of [after, before]) await batch.playTo((at) => totals[at]);

  const risk = RISK / (matches.length * MEASURES.length);
  const cells = largestFirst(
    matches.map((match, at) => {
      const shifts = MEASURES.map((measure) => {
        const estimates = [before, after].map((batch) => batch.measure(at, measure, risk));
        // A stalemate has too few duels to pair with, and needs none.
        const isPaired = paired && measure === 'win' && before.tallies[at].duels === after.tallies[at].duels;
        return shiftOf(measure, estimates, -1, isPaired ? after.change(at, risk) : undefined);
      });
      return diffCellOf(match, shifts);
    }),
  );

  const explained = cells.slice(0, MOST_EXPLAINED).filter(({ moved }) => moved);
  const trialOf = (cell: DiffCell): number => matches.findIndex((match) => match.new === cell.new_cell - 1);
  const duels = explained
    .map(trialOf)
    .map((trial) => Math.min(...[before, after].map(({ tallies }) => tallies[trial].duels)));
  const causes = await causesOf(old, next, explained, duels, options);
  for (const [at, cell] of explained.entries()) {
    const example = await exampleOf(
      [twins[trialOf(cell)], { scenario: next, cell: cell.new_cell - 1 }],
      cell,
      duels[at],
      options,
    );
    cells[at] = { ...cell, ...causes[at], ...(example && { example }) };
  }
  return { method: options.exact ? 'exact' : paired ? 'paired' : 'unpaired', cells };
}
