import { GUIDE_BITS, GUIDES } from '../dice/odds.ts';
import { type Stream, scramble } from '../dice/stream.ts';
import { endingOf, UNFINISHED } from '../duel/outcome.ts';
import { FIRST_DRAW_NODE, type Graph, MOST_ROUNDS_AN_EDGE, NODES, outcomeAt, ROUND_BITS } from './graph.ts';

/** How many duels walk abreast. They do not wait on one another's memory reads, and their ends cost no mispredicted branch. */
export const BLOCK = 1024;
/** In place of an ending: the graph could not follow this duel. */
export const NOT_FOLLOWED = -1;

const DRAWS_A_PASS = 4;
const MOST_PASSES = 4096;
const ROUND_MASK = (1 << ROUND_BITS) - 1;
/** A walker's rounds must not overflow their bits during a pass. */
const MOST_ROUNDS = ROUND_MASK - DRAWS_A_PASS * MOST_ROUNDS_AN_EDGE;

/** Each duel's key, then its node with the rounds it has begun in the low bits. */
const LANES = new Int32Array(2 * BLOCK);
/** Where in `LANES` the duels are that walk on, and those that met an unlearned edge or a shared slice of a guide. */
const WALKING = new Int32Array(BLOCK);
const STUCK = new Int32Array(BLOCK);
let stuckCount = 0;

export interface Walked {
  readonly draws: number;
  /** How many of the duels have an ending. */
  readonly followed: number;
}

/** Walks up to `BLOCK` duels through the graph, and writes how each ended. */
export function walk(
  graph: Graph,
  stream: Stream,
  maxRounds: number,
  from: number,
  count: number,
  endings: Int32Array,
): Walked {
  line(stream, graph.entry, from, count);
  const lastRound = Math.min(maxRounds, MOST_ROUNDS);
  let draws = 0;
  for (let draw = 0, left = count; left > 0 && draw < MOST_PASSES * DRAWS_A_PASS; draw += DRAWS_A_PASS) {
    draws += left * DRAWS_A_PASS;
    stuckCount = 0;
    left = pass(left, stream.saltOf(draw), stream.saltOf(draw + 2), lastRound);
    for (let at = 0; at < stuckCount; at++) left = redo(graph, stream, draw, STUCK[at], left, lastRound);
  }
  return { draws, followed: readEndings(maxRounds, count, endings) };
}

/** The hot loops. The JIT bakes in the arrays and numbers that a closure holds as constants, whatever a bundler does. */
const { line, pass, redo, readEndings } = (() => {
  const [nodes, lanes, walking, stuck, guides] = [NODES, LANES, WALKING, STUCK, GUIDES];
  const [roundBits, roundMask, firstDrawNode] = [ROUND_BITS, ROUND_MASK, FIRST_DRAW_NODE];
  const [guideBits, guideShift, wordOf] = [GUIDE_BITS, 32 - GUIDE_BITS, scramble];

  /** Takes one draw from the top bits of `word`. Anything that needs care leads to node 0, which leads to itself. */
  const follow = (edge: number, word: number): number => {
    const node = edge >> roundBits;
    return nodes[(node + guides[(nodes[(node + 1) | 0] + (word >>> guideShift)) | 0]) | 0];
  };

  const settle = (lane: number, edge: number, roundsInLowBits: number, left: number, lastRound: number): number => {
    const rounds = roundsInLowBits & roundMask;
    lanes[(lane + 1) | 0] = (edge & ~roundMask) | rounds;
    walking[left] = lane;
    return (left + 1 + ((((edge >> roundBits) - firstDrawNode) | (lastRound - rounds)) >> 31)) | 0;
  };

  const advance = (at: number, left: number, firstSalt: number, secondSalt: number, lastRound: number): number => {
    const lane = walking[at];
    const firstWord = wordOf((lanes[lane] + firstSalt) | 0);
    const secondWord = wordOf((lanes[lane] + secondSalt) | 0);
    const start = lanes[(lane + 1) | 0];
    const first = follow(start, firstWord);
    const second = follow(first, firstWord << guideBits);
    const third = follow(second, secondWord);
    const fourth = follow(third, secondWord << guideBits);
    if (fourth !== 0)
      return settle(lane, fourth, (((start + first) | 0) + ((second + third) | 0) + fourth) | 0, left, lastRound);
    stuck[stuckCount++] = lane;
    return left;
  };

  return {
    line(stream: Stream, entry: number, from: number, count: number): void {
      for (let duel = 0; duel < count; duel++) {
        lanes[2 * duel] = stream.keyOf(((from | 0) + duel) | 0);
        lanes[2 * duel + 1] = entry;
        walking[duel] = 2 * duel;
      }
    },

    /** Gives each walking duel its next draws, and returns how many walk on. */
    pass(count: number, firstSalt: number, secondSalt: number, lastRound: number): number {
      const [end, first, second, last] = [count | 0, firstSalt | 0, secondSalt | 0, lastRound | 0];
      let left = 0;
      for (let at = 0; at < end; at++) left = advance(at, left, first, second, last);
      return left;
    },

    /** Makes a stuck duel's draws again, with care. */
    redo(graph: Graph, stream: Stream, firstDraw: number, lane: number, left: number, lastRound: number): number {
      let edge = lanes[lane + 1];
      let rounds = edge;
      for (let draw = firstDraw; draw < firstDraw + DRAWS_A_PASS; draw++) {
        edge =
          follow(edge, stream.wordAt(lanes[lane], draw)) ||
          graph.edgeAt(edge >> roundBits, stream.luckAt(lanes[lane], draw));
        rounds = (rounds + edge) | 0;
      }
      return settle(lane, edge, rounds, left, lastRound);
    },

    readEndings(maxRounds: number, count: number, endings: Int32Array): number {
      let followed = count;
      for (let duel = 0; duel < count; duel++) {
        const rounds = lanes[2 * duel + 1] & roundMask;
        const outcome = outcomeAt(lanes[2 * duel + 1] >> roundBits);
        if (rounds > maxRounds) endings[duel] = endingOf(UNFINISHED, maxRounds);
        else if (outcome < UNFINISHED) endings[duel] = endingOf(outcome, rounds);
        else {
          endings[duel] = NOT_FOLLOWED;
          followed--;
        }
      }
      return followed;
    },
  };
})();
