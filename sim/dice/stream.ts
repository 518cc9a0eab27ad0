import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { rollByHand, SilentDice } from './dice.ts';
import { FIRST_HINT, GUIDE_BITS, GUIDES, type Odds } from './odds.ts';

const GOLDEN = 0x9e3779b9 | 0;
/** Each draw of a duel takes two salts, so these last for 4,096 draws. */
export const SALTS = 1 << 13;
/** A word and this many finer bits fill a double. */
const FINER_BITS = 21;
export const FINEST_LUCK = 2 ** -(32 + FINER_BITS);

/** A 32-bit bijection in which every input bit reaches every high output bit (Wellons' lowbias32 constants). */
function scramble(input: number): number {
  const half = Math.imul(input ^ (input >>> 16), 0x7feb352d);
  return Math.imul(half ^ (half >>> 15), 0x846ca68b | 0);
}

export function keyOf(duel: number, offset: number): number {
  return scramble((Math.imul(duel, GOLDEN) + offset) | 0);
}

/** A duel's second key, which is odd. */
export function mateOf(duel: number, offset: number): number {
  return keyOf(duel, offset) | 1;
}

export function wordOf(key: number, mate: number, a: number, b: number): number {
  return Math.imul((key + a) | 0, (mate + b) | 0);
}

/** pure-rand takes its seed as it comes, and neighboring seeds then give kindred numbers, so hash into all four words. */
export function generatorFor(...keys: number[]): RandomGenerator {
  const words = keys.flatMap((key) => [key | 0, Math.floor(key / 2 ** 32) | 0]);
  const state = [1, 2, 3, 4].map((lane) =>
    words.reduce((hash, word) => scramble((scramble(hash ^ word) + GOLDEN) | 0), Math.imul(lane, GOLDEN)),
  );
  return xoroshiro128plusFromState(state);
}

/**
 * Dice that draw. Draw k of a duel is `(key + a) * (mate + b)` in 32 bits, which is Thorup's pair-multiply-shift hash.
 * The two keys are hashes of the duel's number, and pure-rand deals a and b for each k from the seed. So a draw depends
 * on (seed, duel, k) alone, and duels can be played in any order, or many abreast.
 *
 * One key is not enough: `key * a + b` puts all duels on a lattice, and about one seed in a thousand then skews a rate.
 */
export class Stream extends SilentDice {
  readonly seed: number;
  /** Each draw's a, then its b. */
  readonly salts = new Int32Array(SALTS);
  readonly keyOffset: number;
  readonly mateOffset: number;
  /** The keys of the duel being played, where its next draw's salts are, and how often it has used them all. */
  key = 0;
  mate = 1;
  next = 0;
  laps = 0;

  constructor(seed: number) {
    super();
    const generator = generatorFor(seed);
    // An even b keeps the second factor odd, and so every word as likely as any other.
    for (let at = 0; at < SALTS; at++) this.salts[at] = generator.next() & ~(at & 1);
    this.seed = seed;
    this.keyOffset = generator.next();
    this.mateOffset = generator.next();
  }

  /** How many draws the duel has made. */
  get drawn(): number {
    return (this.laps * SALTS + this.next) / 2;
  }

  /** Goes to the start of a duel, counting from 0. */
  seek(duel: number): void {
    this.key = keyOf(duel, this.keyOffset);
    this.mate = mateOf(duel, this.mateOffset);
    this.next = 0;
    this.laps = 0;
  }

  draw<Outcome>(odds: Odds<Outcome>): Outcome {
    const hint = this.next < SALTS ? GUIDES[odds.guide + (this.word() >>> (32 - GUIDE_BITS))] : 0;
    if (hint === 0) {
      if (odds.listed) odds.addGuide();
      return this.drawUnguided(odds);
    }
    this.next += 2;
    return odds.outcomes[hint - FIRST_HINT];
  }

  /** The same draw, the long way. */
  drawUnguided<Outcome>(odds: Odds<Outcome>): Outcome {
    return odds.listed ? odds.outcomes[odds.positionAt(this.luck())] : rollByHand(odds, this);
  }

  /** Makes a draw in full, from 0 up to 1: its word, then finer bits. */
  luck(): number {
    if (this.next === SALTS) this.startLap();
    const word = this.word();
    this.next += 2;
    const finer = scramble((scramble(word) + this.key) | 0) >>> (32 - FINER_BITS);
    return ((word >>> 0) * (1 << FINER_BITS) + finer) * FINEST_LUCK;
  }

  private word(): number {
    return wordOf(this.key, this.mate, this.salts[this.next], this.salts[this.next + 1]);
  }

  /** A long duel uses the salts again, with another key. */
  private startLap(): void {
    this.key = scramble((this.key + GOLDEN) | 0);
    this.next = 0;
    this.laps++;
  }
}
