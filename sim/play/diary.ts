import type { Stream } from '../dice/stream.ts';
import type { Fight } from '../duel/fight.ts';
import type { Fighter, Side } from '../duel/fighter.ts';
import { endingOf } from '../duel/outcome.ts';
import { isCharted, MOST_CHARTED } from './curves.ts';

/**
 * A diary is a list of numbers. Each duel has a header, which holds its number of rows and the side that struck first
 * (0 for neither, 1 for a, 2 for b), then a row for each charted round that it outlasts: the round, each side's health
 * and each side's tracks. For a ruleset that counts survivors, each fighter's `out` and numbers come last.
 */
export const HEADER = 2;
export const ROW_HEADER = 3;

/** Health may be a fraction, and a kernel has only whole numbers. */
const HEALTH_STEPS = 256;
const LEAST_LENGTH = 1 << 13;

export function rowLengthOf({ layout }: Fight): number {
  return ROW_HEADER + 2 * layout.tracks.length;
}

export function newDiary(fight: Fight): Float64Array {
  return new Float64Array(LEAST_LENGTH + longestEntryOf(fight));
}

/** Plays duels until the diary may be full. `counts` gets each fighter's counters, summed over them. */
export function keepDiary(
  from: number,
  count: number,
  fight: Fight,
  stream: Stream,
  endings: Int32Array,
  diary: Float64Array,
  counts: Float64Array,
): number {
  const { fighters, layout } = fight;
  const last = diary.length - longestEntryOf(fight);
  for (let index = 0; index < fighters.length; index++) layout.counts.clear(fighters[index].counts);
  let duel = 0;
  for (let at = 0; duel < count && at <= last; duel++) {
    stream.seek((from + duel) | 0);
    const header = at;
    let rounds = 0;
    let rows = 0;
    at += HEADER;
    fight.start();
    while (!fight.over) {
      if (isCharted(rounds)) {
        writeRow(fight, rounds, diary, at);
        at += rowLengthOf(fight);
        rows++;
      }
      if (rounds === fight.maxRounds) break;
      fight.playRound();
      rounds++;
    }
    diary[header] = rows;
    diary[header + 1] = fight.firstToStrike;
    if (fight.ruleset.survive !== undefined) at = writeSurvivors(fight, diary, at);
    endings[duel] = endingOf(fight.outcome, rounds);
  }
  for (let index = 0; index < fighters.length; index++) {
    layout.counts.save(fighters[index].counts, counts, index * layout.counts.size);
  }
  return duel;
}

function longestEntryOf(fight: Fight): number {
  const { fighters, layout, maxRounds } = fight;
  return (
    HEADER + Math.min(maxRounds + 1, MOST_CHARTED) * rowLengthOf(fight) + fighters.length * (1 + layout.fighter.size)
  );
}

function writeRow(fight: Fight, round: number, diary: Float64Array, at: number): void {
  const { a, b, layout } = fight;
  diary[at] = round;
  diary[at + 1] = healthOf(fight, a);
  diary[at + 2] = healthOf(fight, b);
  layout.sumTracks(a.fighters, diary, at + ROW_HEADER);
  layout.sumTracks(b.fighters, diary, at + ROW_HEADER + layout.tracks.length);
}

function healthOf({ ruleset }: Fight, { fighters }: Side<Fighter>): number {
  if (ruleset.health === undefined) return 0;
  let total = 0;
  for (let position = 0; position < fighters.length; position++) {
    if (!fighters[position].out) total += Math.round(ruleset.health(fighters[position] as never) * HEALTH_STEPS);
  }
  return total;
}

function writeSurvivors({ fighters, layout }: Fight, diary: Float64Array, from: number): number {
  const length = 1 + layout.fighter.size;
  for (let index = 0; index < fighters.length; index++) {
    diary[from + index * length] = +fighters[index].out;
    layout.fighter.save(fighters[index], diary, from + index * length + 1);
  }
  return from + fighters.length * length;
}
