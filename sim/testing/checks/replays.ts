import type { Ruleset, Setup } from '../../duel/ruleset.ts';
import { type Narration, narrate } from '../../play/narrate.ts';
import { sample } from '../../play/sample.ts';
import type { CurveRow } from '../../stats/tally.ts';
import { endingOfDuel, SEED } from './batches.ts';

/** Telling a duel is slow, so the check stops at about this many events for each duel asked for. */
const EVENTS_A_DUEL = 0.25;
const LEAST_DUELS = 3;

/** Each replay ends as the batch's duel did, and the changes that the replays tell add up to the batch's curves. */
export function checkReplays(ruleset: Ruleset, setup: Setup, duels: number): void {
  const told: Narration[] = [];
  for (let events = 0; told.length < LEAST_DUELS || events < duels * EVENTS_A_DUEL; ) {
    const played = endingOfDuel(ruleset, setup, told.length);
    if (played === 'unplayed') break;
    const narration = narrate(ruleset, setup, SEED, told.length);
    const number = told.push(narration);
    events += 1 + narration.events.length;
    const garbled = narration.events.find(
      ({ type, text }) => type === 'fault' || /\bundefined\b|\bNaN\b|\[object /.test(text),
    );
    if (garbled !== undefined) throw new Error(`The replay of duel ${number} says: ${garbled.text}`);
    const replayed = `${narration.outcome} in round ${narration.rounds}`;
    if (replayed !== played)
      throw new Error(`Duel ${number} ended "${played}", but "${replayed}" in its replay. ${ADVICE}`);
  }

  const { detail } = sample(ruleset, { setup, seed: SEED, from: 0, to: told.length, detail: true });
  for (const row of detail?.curves ?? []) {
    const going = told.filter(({ outcome, rounds }) => rounds > row.round || outcome === 'unfinished');
    const mean = going.reduce((sum, narration) => sum + trackIn(narration, row, setup), 0) / going.length;
    if (Math.abs(mean - row.mean) < 1e-5) continue;
    throw new Error(
      `After round ${row.round}, side ${row.side}'s mean ${row.track} is ${row.mean}, but ${mean} in the replays. ${ADVICE}`,
    );
  }
}

const ADVICE = 'Look for a roll or a change that is made only when `tell` is set.';

/** A replay numbers the fighters who share a name, so a name may go on after the entrant's own. */
function trackIn({ events }: Narration, { track, side, round }: CurveRow, setup: Setup): number {
  let total = 0;
  for (const event of events) {
    if (event.type !== 'change' || event.track !== track || event.round > round) continue;
    if (event.fighter.startsWith(setup[side][0].name)) total += event.to - event.from;
  }
  return total;
}
