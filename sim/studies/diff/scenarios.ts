import { OUTCOMES, outcomeOf, roundsOf } from '../../duel/outcome.ts';
import type { StudyOptions } from '../../pool/runner.ts';
import { MEASURES, type Scenario } from '../../scenario/scenario.ts';
import { Batch } from '../batch.ts';
import { replayCommand } from '../labels.ts';
import { duelsOf, type Subject } from '../one-duel.ts';
import { totalsOf } from '../run.ts';
import { causesOf } from './causes.ts';
import { diffCellOf, largestFirst, type Match, RISK, shiftOf } from './cells.ts';
import { isSameFight, isSameGame } from './inputs.ts';
import type { DiffCell, DiffResult, DuelEnd } from './result.ts';

/** How many of the cells that moved most get causes and an example. */
const MOST_EXPLAINED = 10;
/** The search for an example plays in this thread, and gives up after this many turns for each cell. */
const SEARCH_TURNS = 2_000_000;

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
  const duels = explained.map((cell) => totals[matches.findIndex((match) => match.new === cell.new_cell - 1)]);
  const causes = await causesOf(old, next, explained, duels, options);
  for (const [at, cell] of explained.entries()) {
    const subjects = [
      { scenario: old, cell: cell.old_cell - 1 },
      { scenario: next, cell: cell.new_cell - 1 },
    ];
    const example = options.exact ? undefined : exampleOf(subjects, next.seed, duels[at], cell);
    cells[at] = { ...cell, ...causes[at], ...(example && { example }) };
  }
  return { method: options.exact ? 'exact' : paired ? 'paired' : 'unpaired', cells };
}

/** The first duel that went the way the cell did. */
function exampleOf(subjects: readonly Subject[], seed: number, duels: number, moved: DiffCell): DiffCell['example'] {
  const { measure, change } = moved.win.moved ? moved.win : moved.others[0];
  const scoreOf = (ending: number): number =>
    measure === 'rounds' ? roundsOf(ending) : Number(OUTCOMES[outcomeOf(ending)] === measure);
  const players = subjects.map((subject) => duelsOf(subject, seed));
  const fighters = moved.a.length + moved.b.length;
  for (let duel = 0, turns = 0; duel < duels && turns < SEARCH_TURNS; duel++) {
    const endings = players.map((play) => play(duel));
    turns += (2 + roundsOf(endings[0]) + roundsOf(endings[1])) * fighters;
    if (Math.sign(scoreOf(endings[1]) - scoreOf(endings[0])) !== Math.sign(change?.value ?? 0)) continue;
    const [old, next] = subjects.map(
      ({ scenario, cell }, side): DuelEnd => ({
        outcome: OUTCOMES[outcomeOf(endings[side])],
        rounds: roundsOf(endings[side]),
        replay: replayCommand(scenario, cell, duel, seed),
      }),
    );
    return { duel: duel + 1, old, new: next };
  }
  return undefined;
}
