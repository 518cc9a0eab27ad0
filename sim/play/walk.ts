import type { Stream } from '../dice/stream.ts';
import { endingOf, UNFINISHED } from '../duel/outcome.ts';
import { type Graph, MOST_ROUNDS_AN_EDGE, outcomeAt, ROUND_BITS } from './graph.ts';
import { type Careful, DRAWS_A_PASS, KEYS, pass, ROUND_MASK, WALKERS, WALKING } from './lanes.ts';

/** In place of an ending: the graph could not follow this duel. */
export const NOT_FOLLOWED = -1;

const MOST_DRAWS = 16_384;
/** A walker's rounds must not overflow their bits during a pass. */
const MOST_ROUNDS = ROUND_MASK - DRAWS_A_PASS * MOST_ROUNDS_AN_EDGE;

export interface Walked {
  readonly draws: number;
  /** How many of the duels have an ending. */
  readonly followed: number;
}

/** Walks up to a `BLOCK` of duels through the graph, and writes how each ended. */
export function walk(
  graph: Graph,
  stream: Stream,
  maxRounds: number,
  from: number,
  count: number,
  endings: Int32Array,
): Walked {
  lineUp(stream, graph.entry, from | 0, count);
  let draw = 0;
  let draws = 0;
  const careful: Careful = (lane, edge, which) =>
    graph.edgeAt(edge >> ROUND_BITS, stream.luckAt(KEYS[lane], draw + which));
  for (let left = count; left > 0 && draw < MOST_DRAWS; draw += DRAWS_A_PASS) {
    draws += left * DRAWS_A_PASS;
    left = pass(left, stream.saltOf(draw), Math.min(maxRounds, MOST_ROUNDS), careful);
  }
  return { draws, followed: readEndings(maxRounds, count, endings) };
}

function lineUp(stream: Stream, entry: number, from: number, count: number): void {
  WALKERS.fill(entry, 0, count);
  for (let lane = 0; lane < count; lane++) {
    KEYS[lane] = stream.keyOf((from + lane) | 0);
    WALKING[lane] = lane;
  }
}

function readEndings(maxRounds: number, count: number, endings: Int32Array): number {
  let followed = count;
  for (let lane = 0; lane < count; lane++) {
    const walker = WALKERS[lane];
    const rounds = walker & ROUND_MASK;
    const outcome = outcomeAt(walker >> ROUND_BITS);
    if (rounds > maxRounds) endings[lane] = endingOf(UNFINISHED, maxRounds);
    else if (outcome < UNFINISHED) endings[lane] = endingOf(outcome, rounds);
    else {
      endings[lane] = NOT_FOLLOWED;
      followed--;
    }
  }
  return followed;
}
