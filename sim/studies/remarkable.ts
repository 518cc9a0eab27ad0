import { LOSS, outcomeOf, roundsOf, UNFINISHED, WIN } from '../duel/outcome.ts';
import type { EndingCount, Tally } from '../stats/tally.ts';
import type { CellResult, Remarkable } from './result.ts';

/**
 * The earliest duel of each remarkable kind, counting from 1. A typical win is one of the median length among wins.
 * The longest is one that finished, unless none did.
 */
export function remarkableOf({ endings }: Tally): CellResult['remarkable'] {
  const finished = endings.filter(({ ending }) => outcomeOf(ending) !== UNFINISHED);
  const duels: Partial<Record<Remarkable, number>> = {};
  const note = (name: Remarkable, duel: number | undefined): void => {
    if (duel !== undefined) duels[name] = duel + 1;
  };
  note('shortest', earliestAsLongAs(finished, finished.at(0)));
  note('longest', earliestAsLongAs(finished, finished.at(-1)) ?? endings.at(0)?.firstDuel);
  note('typical_win', medianOf(finished, WIN)?.firstDuel);
  note('typical_loss', medianOf(finished, LOSS)?.firstDuel);
  return duels;
}

function earliestAsLongAs(endings: readonly EndingCount[], model: EndingCount | undefined): number | undefined {
  if (model?.firstDuel === undefined) return undefined;
  let earliest = model.firstDuel;
  for (const { ending, firstDuel = Infinity } of endings) {
    if (roundsOf(ending) === roundsOf(model.ending)) earliest = Math.min(earliest, firstDuel);
  }
  return earliest;
}

function medianOf(endings: readonly EndingCount[], outcome: number): EndingCount | undefined {
  let left = 0;
  for (const { ending, count } of endings) if (outcomeOf(ending) === outcome) left += count / 2;
  for (const row of endings) {
    if (outcomeOf(row.ending) !== outcome) continue;
    left -= row.count;
    if (left <= 0) return row;
  }
  return undefined;
}
