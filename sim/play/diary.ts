import type { Stream } from '../dice/stream.ts';
import type { Fight } from '../duel/fight.ts';
import type { Fighter, Side } from '../duel/fighter.ts';
import { endingOf } from '../duel/outcome.ts';
import { isCharted, MOST_CHARTED } from './curves.ts';

/**
 * A diary is a list of numbers. Each duel has a header, which holds its number of rows and the side that struck first
 * (0 for neither, 1 for a, 2 for b), then a row of each side's tracks for each charted round that it outlasts. For a
 * ruleset that counts survivors, each fighter's `out` and numbers come last. A second list has each side's health, for
 * each row in turn.
 */
export const HEADER = 2;

/** Health may be a fraction, and a kernel has only whole numbers. */
const HEALTH_STEPS = 256;
const LEAST_LENGTH = 1 << 12;

export function rowLengthOf({ layout }: Fight): number {
  return 2 * layout.tracks.length;
}

/** The arrays that `keepDiary` writes. */
export type Notes = [diary: Float64Array, healths: Float64Array, counts: Float64Array];

export function newNotes(fight: Fight): Notes {
  const length = LEAST_LENGTH + longestEntryOf(fight);
  const rows = Math.ceil(length / Math.max(2, rowLengthOf(fight))) + mostRowsOf(fight);
  const counts = fight.fighters.length * fight.layout.counts.size;
  return [new Float64Array(length), new Float64Array(2 * rows), new Float64Array(counts)];
}

/** Plays duels until the diary may be full. `counts` gets each fighter's counters, summed over them. */
export function keepDiary(
  from: number,
  count: number,
  fight: Fight,
  stream: Stream,
  endings: Int32Array,
  diary: Float64Array,
  healths: Float64Array,
  counts: Float64Array,
): number {
  const { a, b, fighters, layout } = fight;
  const last = diary.length - longestEntryOf(fight);
  const lastHealth = healths.length - 2 * mostRowsOf(fight);
  for (let index = 0; index < fighters.length; index++) layout.counts.clear(fighters[index].counts);
  let duel = 0;
  for (let at = 0, health = 0; duel < count && at <= last && health <= lastHealth; duel++) {
    stream.seek((from + duel) | 0);
    const header = at;
    let rounds = 0;
    const firstHealth = health;
    at += HEADER;
    fight.start();
    while (!fight.over) {
      if (isCharted(rounds)) {
        layout.sumTracks(a.fighters, diary, at);
        layout.sumTracks(b.fighters, diary, at + layout.tracks.length);
        at += rowLengthOf(fight);
        healths[health] = healthOf(fight, a);
        healths[health + 1] = healthOf(fight, b);
        health += 2;
      }
      if (rounds === fight.maxRounds) break;
      fight.playRound();
      rounds++;
    }
    diary[header] = (health - firstHealth) >> 1;
    diary[header + 1] = fight.firstToStrike;
    if (fight.ruleset.survive !== undefined) at = writeSurvivors(fight, diary, at);
    endings[duel] = endingOf(fight.outcome, rounds);
  }
  for (let index = 0; index < fighters.length; index++) {
    layout.counts.save(fighters[index].counts, counts, index * layout.counts.size);
  }
  return duel;
}

function mostRowsOf({ maxRounds }: Fight): number {
  return Math.min(maxRounds + 1, MOST_CHARTED);
}

function longestEntryOf(fight: Fight): number {
  return HEADER + mostRowsOf(fight) * rowLengthOf(fight) + fight.fighters.length * (1 + fight.layout.fighter.size);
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
