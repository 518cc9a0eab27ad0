import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { rollByHand, SilentDice } from './dice.ts';
import { FIRST_HINT, GUIDE_BITS, GUIDES, type Odds } from './odds.ts';

const GOLDEN = 0x9e3779b9 | 0;
const SALT_BITS = 12;
const SALT_COUNT = 1 << SALT_BITS;

/** A 32-bit bijection in which every input bit reaches every high output bit (Wellons' lowbias32 constants). */
export function scramble(input: number): number {
  const half = Math.imul(input ^ (input >>> 16), 0x7feb352d);
  return Math.imul(half ^ (half >>> 15), 0x846ca68b | 0);
}

export function keyOf(duel: number, offset: number): number {
  return scramble((Math.imul(duel, GOLDEN) + offset) | 0);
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
 * Dice that draw. Draw k of duel n is cut from a hash of the duel's key and a salt, which pure-rand deals from the seed.
 * So it depends on (seed, n, k) alone, and duels can be played in any order, or many abreast.
 */
export class Stream extends SilentDice {
  readonly seed: number;
  private readonly salts = new Int32Array(SALT_COUNT);
  readonly offset: number;
  /** The duel being played, and how many draws it has made. */
  key = 0;
  drawn = 0;

  constructor(seed: number) {
    super();
    const generator = generatorFor(seed);
    for (let draw = 0; draw < SALT_COUNT; draw++) this.salts[draw] = generator.next();
    this.seed = seed;
    this.offset = generator.next();
  }

  /** Two draws in a row share a salt, and so a word. */
  saltOf(draw: number): number {
    return (this.salts[(draw >> 1) & (SALT_COUNT - 1)] + Math.imul(draw >> (SALT_BITS + 1), GOLDEN)) | 0;
  }

  /** A word whose top `GUIDE_BITS` are this draw's own. */
  wordAt(key: number, draw: number): number {
    return scramble((key + this.saltOf(draw)) | 0) << ((draw & 1) * GUIDE_BITS);
  }

  /** The draw in full, from 0 up to 1: its own bits of the word, then 32 more. */
  luckAt(key: number, draw: number): number {
    const finer = scramble((Math.imul(key, GOLDEN) ^ this.saltOf(draw)) + Math.imul(draw, GOLDEN));
    return ((this.wordAt(key, draw) >>> (32 - GUIDE_BITS)) + (finer >>> 0) / 2 ** 32) / (1 << GUIDE_BITS);
  }

  /** Goes to the start of a duel, counting from 0. */
  seek(duel: number): void {
    this.key = keyOf(duel, this.offset);
    this.drawn = 0;
  }

  /** The bits of the next draw that index a guide. */
  slice(): number {
    return this.wordAt(this.key, this.drawn) >>> (32 - GUIDE_BITS);
  }

  draw<Outcome>(odds: Odds<Outcome>): Outcome {
    const hint = GUIDES[odds.guide + this.slice()];
    if (hint === 0) {
      if (odds.listed) odds.addGuide();
      return this.drawUnguided(odds);
    }
    this.drawn++;
    return odds.outcomes[hint - FIRST_HINT];
  }

  /** The same draw, the long way. */
  drawUnguided<Outcome>(odds: Odds<Outcome>): Outcome {
    if (!odds.listed) return rollByHand(odds, this);
    return odds.outcomes[odds.positionAt(this.luckAt(this.key, this.drawn++))];
  }
}
