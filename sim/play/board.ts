import { Arena } from '../compile/wasm/arena.ts';
import { GUIDE_SIZE } from '../dice/odds.ts';
import { SALTS } from '../dice/stream.ts';

/** How many duels are played at a time. In the graph they walk together, so their ends cost no mispredicted branch. */
export const BLOCK = 1024;
/** A power of two with room for a spare lane, which pads a pass. */
export const LANES = 2 * BLOCK;
/** An edge holds, from its low bits up: the rounds begun on the way, the guide page of the next draw, and its node. */
export const ROUND_BITS = 3;
export const NODE_SHIFT = 12;
export const GUIDE_PAGES = 1 << (NODE_SHIFT - ROUND_BITS);
export const NODE_WORDS = 1 << (32 - NODE_SHIFT);

/** What `settings` holds. */
export const SETTING = { entry: 0, keyOffset: 1, mateOffset: 2, maxRounds: 3, draws: 4 } as const;

/** The arrays of a graph and of the duels that walk it. They lie in a kernel's memory, so that nothing is copied. */
export class Board {
  readonly arena = new Arena();
  /**
   * A node is a draw that a fight is about to make: a 0, the draw's number, then an edge for each outcome, which the
   * guide's hints index. An edge is 0 until it is learned. The array is as long as any hint can reach, which spares a test.
   */
  readonly nodes = this.take(NODE_WORDS + 256);
  readonly guides = new Uint8Array(
    this.arena.memory.buffer,
    this.arena.take(GUIDE_PAGES * GUIDE_SIZE),
    GUIDE_PAGES * GUIDE_SIZE,
  );
  readonly salts = this.take(SALTS);
  readonly settings = this.take(Object.keys(SETTING).length);
  /** By lane: a duel's two keys, its last edge, and its tag, which is its lane with the rounds it has begun above. */
  readonly keys = this.take(LANES);
  readonly mates = this.take(LANES);
  readonly edges = this.take(LANES);
  readonly tags = this.take(LANES);
  /** The tags of the duels that walk on, with the second word and the first edge of each in this pass. */
  readonly walking = this.take(LANES);
  readonly words = this.take(LANES);
  readonly firsts = this.take(LANES);
  /** The tags of those that need care. */
  readonly stuck = this.take(LANES);
  readonly endings = this.take(BLOCK);

  private take(length: number): Int32Array {
    return new Int32Array(this.arena.memory.buffer, this.arena.take(4 * length), length);
  }
}
