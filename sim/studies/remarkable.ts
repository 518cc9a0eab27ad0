import { LOSS, outcomeOf, roundsOf, UNFINISHED, WIN } from '../duel/outcome.ts';
import type { EndingCount, Tally } from '../stats/tally.ts';
import { type CellResult, REMARKABLE, type Remarkable } from './result.ts';

/**
 * The earliest duel of each remarkable kind, counting from 1. A typical win is one of the median length among wins.
 * The longest is one that finished, unless none did.
 */
export function remarkableOf({ endings }: Tally): CellResult['remarkable'] {
  const finished = endings.filter(({ ending }) => outcomeOf(ending) !== UNFINISHED);
  const duels: Record<Remarkable, number | undefined> = {
    shortest: earliestAsLongAs(finished, finished.at(0)),
    longest: earliestAsLongAs(finished, finished.at(-1)) ?? endings.at(0)?.firstDuel,
    typical_win: medianOf(finished, WIN)?.firstDuel,
    typical_loss: medianOf(finished, LOSS)?.firstDuel,
  };
  return Object.fromEntries(REMARKABLE.flatMap((name) => (duels[name] === undefined ? [] : [[name, duels[name] + 1]])));
}

function earliestAsLongAs(endings: readonly EndingCount[], model: EndingCount | undefined): number | undefined {
  if (model?.firstDuel === undefined) return undefined;
  const alike = endings.filter(({ ending }) => roundsOf(ending) === roundsOf(model.ending));
  return Math.min(...alike.map(({ firstDuel = Infinity }) => firstDuel));
}

function medianOf(endings: readonly EndingCount[], outcome: number): EndingCount | undefined {
  const alike = endings.filter(({ ending }) => outcomeOf(ending) === outcome);
  let left = alike.reduce((sum, { count }) => sum + count, 0) / 2;
  return alike.find(({ count }) => {
    left -= count;
    return left <= 0;
  });
}
