import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { rollByHand, SilentDice } from './dice.ts';
import { GUIDE_BITS, GUIDES, type Odds } from './odds.ts';

const GOLDEN = 0x9e3779b9 | 0;
const SALT_BITS = 12;
const SALT_COUNT = 1 << SALT_BITS;

/** A 32-bit bijection in which every input bit reaches every high output bit (Wellons' lowbias32 constants). */
export function scramble(input: number): number {
  const half = Math.imul(input ^ (input >>> 16), 0x7feb352d);
  return Math.imul(half ^ (half >>> 15), 0x846ca68b | 0);
}

/** pure-rand takes its seed as it comes, and neighboring seeds then give kindred numbers, so hash into all four words. */
export function generatorFor(...keys: number[]): RandomGenerator {
  const words = keys.flatMap((key) => [key | 0, Math.floor(key / 2 ** 32) | 0]);
  const state = [1, 2, 3, 4].map((lane) =>
    words.reduce((hash, word) => scramble((scramble(hash ^ word) + GOLDEN) | 0), Math.imul(lane, GOLDEN)),
  );
  return xoroshiro128plusFromState(state);
}

/** A number from 0 up to 1 with 53 random bits, whose top 32 are the draw's word. */
export function luckOf(key: number, salt: number): number {
  const finer = scramble(Math.imul(key, GOLDEN) ^ salt);
  return ((scramble((key + salt) | 0) >>> 0) + (finer >>> 11) / 2 ** 21) / 2 ** 32;
}

/**
 * Dice that draw. Draw k of duel n is a hash of the duel's key and the k-th salt, which pure-rand deals from the seed.
 * So it depends on (seed, n, k) alone, and duels can be played in any order, or many abreast.
 */
export class Stream extends SilentDice {
  readonly seed: number;
  private readonly salts = new Int32Array(SALT_COUNT);
  private readonly offset: number;
  private key = 0;
  private drawn = 0;

  constructor(seed: number) {
    super();
    const generator = generatorFor(seed);
    for (let draw = 0; draw < SALT_COUNT; draw++) this.salts[draw] = generator.next();
    this.seed = seed;
    this.offset = generator.next();
  }

  keyOf(duel: number): number {
    return scramble((Math.imul(duel, GOLDEN) + this.offset) | 0);
  }

  saltOf(draw: number): number {
    return (this.salts[draw & (SALT_COUNT - 1)] + Math.imul(draw >>> SALT_BITS, GOLDEN)) | 0;
  }

  /** Goes to the start of a duel, counting from 0. */
  seek(duel: number): void {
    this.key = this.keyOf(duel);
    this.drawn = 0;
  }

  draw<Outcome>(odds: Odds<Outcome>): Outcome {
    const hint = GUIDES[odds.guide + (scramble((this.key + this.saltOf(this.drawn)) | 0) >>> (32 - GUIDE_BITS))];
    if (hint === 0) return this.drawUnguided(odds);
    this.drawn++;
    return odds.outcomes[hint - 1];
  }

  private drawUnguided<Outcome>(odds: Odds<Outcome>): Outcome {
    if (!odds.listed) return rollByHand(odds, this);
    odds.addGuide();
    return odds.outcomes[odds.positionAt(luckOf(this.key, this.saltOf(this.drawn++)))];
  }
}
