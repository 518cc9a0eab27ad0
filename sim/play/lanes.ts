import { GUIDE_BITS } from '../dice/odds.ts';
import { keyOf, scramble } from '../dice/stream.ts';
import { endingOf, UNFINISHED } from '../duel/outcome.ts';
import { BLOCK, type Board, GUIDE_PAGES, LANES, MOST_DRAWS, NODE_SHIFT, ROUND_BITS, SETTING } from './board.ts';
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
export type Careful = (edge: number, key: number, draw: number) => number;

/**
 * Walks duels through the board's graph, two draws each at a time, and returns how many of them have an ending. Each
 * draw has a loop of its own, so that many duels wait at once for their edges to load.
 */
export function walkLanes(from: number, count: number, board: Board, careful: Careful): number {
  const { keys, edges, walking, words, firsts, stuck, settings } = board;
  lineUp(from, count, board);
  const lastTag = ((settings[SETTING.maxRounds] & 0x7ffff) << LANE_BITS) | LANE;
  let draws = 0;
  for (let draw = 0, left = count; left > 0 && draw < MOST_DRAWS; draw += 2) {
    const salt = board.salts[draw >> 1];
    for (let spare = 0; spare < ABREAST; spare++) walking[left + spare] = BLOCK;
    for (let group = 0; group < left; group += ABREAST) {
      for (let member = 0; member < ABREAST; member++) {
        const at = (group & (LANES - ABREAST)) + member;
        const lane = walking[at] & LANE;
        const word = scramble((keys[lane] + salt) | 0);
        words[at] = word;
        firsts[at] = follow(board, edges[lane], word);
      }
    }
    let kept = 0;
    let stuckCount = 0;
    for (let group = 0; group < left; group += ABREAST) {
      for (let member = 0; member < ABREAST; member++) {
        const at = (group & (LANES - ABREAST)) + member;
        const first = firsts[at];
        const second = follow(board, first, words[at] << GUIDE_BITS);
        if (second === 0) stuck[stuckCount++] = walking[at];
        else kept = moveOn(board, kept, walking[at], first, second, lastTag);
      }
    }
    for (let at = 0; at < stuckCount; at++) {
      const key = keys[stuck[at] & LANE];
      const start = edges[stuck[at] & LANE];
      const word = scramble((key + salt) | 0);
      const first = follow(board, start, word) || careful(start, key, draw);
      const second = follow(board, first, word << GUIDE_BITS) || careful(first, key, draw + 1);
      kept = moveOn(board, kept, stuck[at], first, second, lastTag);
    }
    draws += 2 * left;
    left = kept;
  }
  settings[SETTING.draws] = draws;
  return writeEndings(count, board);
}

function lineUp(from: number, count: number, { keys, edges, walking, settings }: Board): void {
  const entry = settings[SETTING.entry];
  const offset = settings[SETTING.offset];
  for (let lane = 0; lane < count; lane++) {
    keys[lane] = keyOf((from + lane) | 0, offset);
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
