import { GUIDE_BITS, GUIDES } from '../dice/odds.ts';
import { scramble } from '../dice/stream.ts';
import { FIRST_DRAW_NODE, LOST, NODES, ROUND_BITS } from './graph.ts';

/** How many duels walk the graph together. Their ends then cost no mispredicted branch. */
export const BLOCK = 1024;
export const DRAWS_A_PASS = 2;
export const ROUND_MASK = (1 << ROUND_BITS) - 1;

/** How many lanes the loop works on at once, so that none waits for another's memory reads. */
const ABREAST = 4;

export const KEYS = new Int32Array(BLOCK + 1);
/** Each duel's node, with the rounds it has begun in the low bits. The spare lane pads a pass, and never walks. */
export const WALKERS = new Int32Array(BLOCK + 1).fill(LOST);
/** The lanes whose duels walk on. */
export const WALKING = new Int32Array(BLOCK + ABREAST);

/** Takes one draw with care: `which` of the pass's two, for the duel in this lane. */
export type Careful = (lane: number, edge: number, which: number) => number;
/** Gives each walking duel the two draws that share a salt, and returns how many walk on. */
export type Pass = (count: number, salt: number, lastRound: number, careful: Careful) => number;

const abreast = (write: (n: number) => string): string =>
  Array.from({ length: ABREAST }, (_, n) => write(n)).join('\n');

/** An unlearned edge, or a guide's slice that two outcomes share, leads to node 0, which leads to itself. */
const follow = (edge: string, word: string): string =>
  `nodes[((${edge} >>> ${ROUND_BITS}) + guides[(nodes[(${edge} >>> ${ROUND_BITS}) + 1] + (${word} >>> ${32 - GUIDE_BITS})) | 0]) | 0]`;

const settle = (n: number): string => `
  const rounds = (((start${n} + first${n}) | 0) + second${n}) & ${ROUND_MASK};
  walkers[lane${n}] = (second${n} & ${~ROUND_MASK}) | rounds;
  walking[left] = lane${n};
  left = (left + 1 + (((second${n} - ${FIRST_DRAW_NODE << ROUND_BITS}) | (lastRound - rounds)) >> 31)) | 0;`;

/**
 * The sampler's innermost loop. It is written out as text because the JIT will not unroll it, and because only so are
 * its arrays sure to be compiled in as constants. Together those make it twice as fast.
 */
export const pass: Pass = new Function(
  'given',
  `'use strict';
  const { nodes, guides, keys, walkers, walking, scramble } = given;
  const stuck = new Int32Array(${BLOCK});
  let stuckCount = 0;

  const hurry = (count, salt, lastRound) => {
    count |= 0; salt |= 0; lastRound |= 0;
    let left = 0;
    ${abreast((n) => `walking[count + ${n}] = ${BLOCK};`)}
    for (let at = 0; at < count; at += ${ABREAST}) {
      ${abreast((n) => `const lane${n} = walking[at + ${n}], start${n} = walkers[lane${n}];`)}
      ${abreast((n) => `const word${n} = scramble((keys[lane${n}] + salt) | 0);`)}
      ${abreast((n) => `const first${n} = ${follow(`start${n}`, `word${n}`)};`)}
      ${abreast((n) => `const second${n} = ${follow(`first${n}`, `(word${n} << ${GUIDE_BITS})`)};`)}
      ${abreast((n) => `if (second${n} === 0) stuck[stuckCount++] = lane${n}; else { ${settle(n)} }`)}
    }
    return left;
  };

  return (count, salt, lastRound, careful) => {
    stuckCount = 0;
    let left = hurry(count, salt, lastRound);
    for (let at = 0; at < stuckCount; at++) {
      const lane0 = stuck[at], start0 = walkers[lane0], word0 = scramble((keys[lane0] + salt) | 0);
      const first0 = ${follow('start0', 'word0')} || careful(lane0, start0, 0);
      const second0 = ${follow('first0', `(word0 << ${GUIDE_BITS})`)} || careful(lane0, first0, 1);
      ${settle(0)}
    }
    return left;
  };`,
)({ nodes: NODES, guides: GUIDES, keys: KEYS, walkers: WALKERS, walking: WALKING, scramble });
