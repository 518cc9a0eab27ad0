import { GUIDE_BITS } from '../dice/odds.ts';
import { keyOf, mateOf, SALTS, wordOf } from '../dice/stream.ts';
import { endingOf, UNFINISHED } from '../duel/outcome.ts';
import { BLOCK, type Board, GUIDE_PAGES, LANES, NODE_SHIFT, ROUND_BITS, SETTING } from './board.ts';
import { FIRST_DRAW_NODE, LOST, outcomeAt } from './graph.ts';

/** In place of an ending: the graph could not follow this duel. */
export const NOT_FOLLOWED = -1;

const ROUND_MASK = (1 << ROUND_BITS) - 1;
const PAGE_MASK = (GUIDE_PAGES - 1) << ROUND_BITS;
const LANE_BITS = Math.log2(LANES);
/** Indices are masked with this, so that the kernel need not test them. */
const LANE = LANES - 1;
/** The compiler writes a loop this short out in full. */
const ABREAST = 4;

/** Takes one draw the long way: where an edge is not learned yet, or where two outcomes share a guide's slice. */
export type Careful = (edge: number, lane: number, next: number) => number;

/**
 * Walks duels through the board's graph, two draws each at a time, and returns how many of them have an ending. Each
 * draw has a loop of its own, so that many duels wait at once for their edges to load.
 */
export function walkLanes(from: number, count: number, board: Board, careful: Careful): number {
  const { keys, mates, edges, walking, words, firsts, stuck, salts, settings } = board;
  lineUp(from, count, board);
  const lastTag = ((settings[SETTING.maxRounds] & 0x7ffff) << LANE_BITS) | LANE;
  let draws = 0;
  for (let next = 0, left = count; left > 0 && next < SALTS; next += 4) {
    const firstA = salts[next];
    const firstB = salts[next + 1];
    const secondA = salts[next + 2];
    const secondB = salts[next + 3];
    for (let spare = 0; spare < ABREAST; spare++) walking[left + spare] = BLOCK;
    for (let group = 0; group < left; group += ABREAST) {
      for (let member = 0; member < ABREAST; member++) {
        const at = (group & (LANES - ABREAST)) + member;
        const lane = walking[at] & LANE;
        const key = keys[lane];
        const mate = mates[lane];
        words[at] = wordOf(key, mate, secondA, secondB);
        firsts[at] = follow(board, edges[lane], wordOf(key, mate, firstA, firstB));
      }
    }
    let kept = 0;
    let stuckCount = 0;
    for (let group = 0; group < left; group += ABREAST) {
      for (let member = 0; member < ABREAST; member++) {
        const at = (group & (LANES - ABREAST)) + member;
        const first = firsts[at];
        const second = follow(board, first, words[at]);
        if (second === 0) stuck[stuckCount++] = walking[at];
        else kept = moveOn(board, kept, walking[at], first, second, lastTag);
      }
    }
    for (let at = 0; at < stuckCount; at++) {
      const lane = stuck[at] & LANE;
      const key = keys[lane];
      const mate = mates[lane];
      const start = edges[lane];
      const first = follow(board, start, wordOf(key, mate, firstA, firstB)) || careful(start, lane, next);
      const second = follow(board, first, wordOf(key, mate, secondA, secondB)) || careful(first, lane, next + 2);
      kept = moveOn(board, kept, stuck[at], first, second, lastTag);
    }
    draws += 2 * left;
    left = kept;
  }
  settings[SETTING.draws] = draws;
  return writeEndings(count, board);
}

function lineUp(from: number, count: number, { keys, mates, edges, walking, settings }: Board): void {
  const entry = settings[SETTING.entry];
  const keyOffset = settings[SETTING.keyOffset];
  const mateOffset = settings[SETTING.mateOffset];
  for (let lane = 0; lane < count; lane++) {
    keys[lane] = keyOf((from + lane) | 0, keyOffset);
    mates[lane] = mateOf((from + lane) | 0, mateOffset);
    edges[lane] = entry;
    walking[lane] = lane | ((entry & ROUND_MASK) << LANE_BITS);
  }
  edges[BLOCK] = LOST;
}

/** An unlearned edge, or a slice that two outcomes share, leads to node 0, which leads to itself. */
function follow({ nodes, guides }: Board, edge: number, word: number): number {
  const page = (edge & PAGE_MASK) << (GUIDE_BITS - ROUND_BITS);
  return nodes[(edge >>> NODE_SHIFT) + guides[page + (word >>> (32 - GUIDE_BITS))]];
}

/** Notes where a duel has got to, and returns how many are kept walking. Whether it is cannot be foreseen: no branch. */
function moveOn(board: Board, kept: number, tag: number, first: number, second: number, lastTag: number): number {
  const next = (tag + ((((first + second) | 0) & ROUND_MASK) << LANE_BITS)) | 0;
  board.edges[tag & LANE] = second;
  board.tags[tag & LANE] = next;
  board.walking[kept & LANE] = next;
  return kept + 1 + ((((second >>> NODE_SHIFT) - FIRST_DRAW_NODE) | (lastTag - next)) >> 31);
}

function writeEndings(count: number, { edges, tags, endings, settings }: Board): number {
  const maxRounds = settings[SETTING.maxRounds];
  let followed = count;
  for (let lane = 0; lane < count; lane++) {
    const rounds = tags[lane] >>> LANE_BITS;
    const outcome = outcomeAt(edges[lane] >>> NODE_SHIFT);
    if (rounds > maxRounds) endings[lane] = endingOf(UNFINISHED, maxRounds);
    else if (outcome < UNFINISHED) endings[lane] = endingOf(outcome, rounds);
    else {
      endings[lane] = NOT_FOLLOWED;
      followed--;
    }
  }
  return followed;
}
