import { Stream } from '../dice/stream.ts';
import { Fight } from '../duel/fight.ts';
import { type Ending, outcomeOf, UNFINISHED, WIN } from '../duel/outcome.ts';
import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { DuelFault } from '../errors.ts';
import { DETAIL_DUELS, type Tally } from '../stats/tally.ts';
import { Watcher } from './watcher.ts';

/** Duels `from` up to `to` of one cell, counting from 0. */
export interface Sampling {
  readonly setup: Setup;
  readonly seed: number;
  readonly from: number;
  readonly to: number;
  /** A cell to play the same duels in, for `paired`. */
  readonly twin?: Setup;
  /** Watch those of these duels that are among the cell's first `DETAIL_DUELS`. `from` must be 0. */
  readonly detail?: boolean;
}

/** Plays a range of duels. The tally depends on the arguments alone, never on what was played before. */
export function sample(ruleset: Ruleset, { setup, seed, from, to, twin, detail }: Sampling): Tally {
  const stream = new Stream(seed);
  const fight = new Fight(ruleset, setup, stream);
  const other = twin && new Fight(ruleset, twin, stream);
  const watcher = detail ? new Watcher(fight) : undefined;
  const endings = new Map<Ending, { ending: Ending; count: number; firstDuel: number }>();
  const paired = { duels: 0, gained: 0, lost: 0 };
  let duel = 0;
  try {
    for (; duel < 1000; duel++) {
      stream.seek(duel);
      if (outcomeOf(fight.play()) !== UNFINISHED) break;
    }
    const stalemate = duel === 1000;
    const end = stalemate ? Math.min(to, 1000) : to;
    watcher?.detail();
    const fresh = watcher && new Watcher(fight);
    for (duel = from; duel < end; duel++) {
      stream.seek(duel);
      const ending = fresh && duel < DETAIL_DUELS ? fresh.play() : fight.play();
      const row = endings.get(ending);
      if (row) row.count++;
      else endings.set(ending, { ending, count: 1, firstDuel: duel });
      if (fresh && duel === Math.min(end, DETAIL_DUELS) - 1) watched = fresh.detail();
      if (other) {
        stream.seek(duel);
        const change = +(outcomeOf(ending) === WIN) - +(outcomeOf(other.play()) === WIN);
        paired.duels++;
        if (change > 0) paired.gained++;
        if (change < 0) paired.lost++;
      }
    }
    return {
      duels: Math.max(0, end - from),
      endings: [...endings.values()].sort((one, two) => one.ending - two.ending),
      ...(other && { paired }),
      ...(stalemate && { stalemate }),
      ...(fresh && { detail: watched }),
    };
  } catch (thrown) {
    throw new DuelFault(duel, thrown);
  }
}
let watched: Tally['detail'];
