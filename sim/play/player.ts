import { compile, type Kernel } from '../compile/kernel.ts';
import type { Stream } from '../dice/stream.ts';
import type { Fight } from '../duel/fight.ts';
import { DuelFault } from '../errors.ts';
import { BLOCK } from './board.ts';
import { worldOf } from './world.ts';

/**
 * Plays up to `count` duels and returns how many. It leaves their endings in `endings`, and anything else in `notes`.
 * The first duel's number is cut to 32 bits.
 */
export type Routine<Notes extends Float64Array[]> = (
  from: number,
  count: number,
  fight: Fight,
  stream: Stream,
  endings: Int32Array,
  ...notes: Notes
) => number;

/** Compiling takes about as long as playing this many draws as written: far more the first time, while it is cold. */
const DRAWS_TO_PAY = { first: 4_000_000, later: 150_000 };
/** When it is new, and again every so many blocks, a kernel must play some duels just as the rules do as written. */
const CHECK = { duels: 16, blocks: 256 };
/** A block that a kernel gives up on is played twice, so one that does so this often is dropped. */
const MOST_GIVEN_UP = 0.3;
const UNPLAYED = -1;

/** What this thread has played as written that a kernel could have, until it has compiled one. */
let drawsWhileCold: number | undefined = 0;
let plannedDuels = 0;

export function expectDuels(duels: number): void {
  plannedDuels = duels;
}

/** Runs a routine for one cell, as a kernel where that pays. Either way it gives the same. */
export class Player<Notes extends Float64Array[]> {
  readonly endings = new Int32Array(BLOCK);
  private readonly fight: Fight;
  private readonly stream: Stream;
  private readonly routine: Routine<Notes>;
  private readonly notes: Notes;
  private readonly counting: boolean;
  private kernel: Kernel | undefined;
  private isRefused = false;
  private duels = 0;
  private drawsADuel = 0;
  private blocks = 0;
  private givenUp = 0;

  constructor(fight: Fight, stream: Stream, routine: Routine<Notes>, notes: Notes, counting: boolean) {
    this.fight = fight;
    this.stream = stream;
    this.routine = routine;
    this.notes = notes;
    this.counting = counting;
  }

  /** Whether it plays by a kernel, or may yet. */
  get isCompiled(): boolean {
    return !this.isRefused;
  }

  /** `ahead` is how many duels are known to come after these. */
  play(from: number, count: number, ahead: number): number {
    this.duels += count;
    if (this.kernel?.isStale()) this.kernel = undefined;
    if (this.kernel === undefined && !this.isRefused && this.wouldPay(from, ahead)) this.tryKernel(from);
    if (this.kernel !== undefined) {
      if (++this.blocks % CHECK.blocks === 0 && this.agrees(this.kernel, from) === false) throw disagreement(from);
      const played = this.kernel.run(from, count);
      if (played !== undefined) return played;
      if (++this.givenUp > MOST_GIVEN_UP * this.blocks + 1) this.refuse();
    } else if (drawsWhileCold !== undefined) drawsWhileCold += count * this.drawsADuel;
    return this.playAsWritten(from, count);
  }

  playAsWritten(from: number, count: number): number {
    const { endings } = this;
    endings.fill(UNPLAYED, 0, count);
    try {
      return this.routine(from | 0, count, this.fight, this.stream, endings, ...this.notes);
    } catch (thrown) {
      throw new DuelFault(from + endings.indexOf(UNPLAYED), thrown);
    }
  }

  private wouldPay(from: number, ahead: number): boolean {
    if (this.drawsADuel === 0) {
      this.playAsWritten(from, 1);
      this.drawsADuel = Math.max(8, this.stream.drawn);
    }
    const draws = (this.duels + ahead) * this.drawsADuel;
    const drawsInAll = Math.max(plannedDuels * this.drawsADuel, draws + (drawsWhileCold ?? Infinity));
    return draws >= DRAWS_TO_PAY.later && drawsInAll >= DRAWS_TO_PAY.first;
  }

  private tryKernel(from: number): void {
    const { fight, stream, endings, notes } = this;
    drawsWhileCold = undefined;
    this.kernel = compile(worldOf(fight, stream, this.counting), this.routine, [fight, stream, endings, ...notes]);
    if (this.kernel === undefined || !this.agrees(this.kernel, from)) this.refuse();
  }

  /** Undefined if the kernel gives up. */
  private agrees(kernel: Kernel, from: number): boolean | undefined {
    const played = kernel.run(from, CHECK.duels);
    if (played === undefined) return undefined;
    const written = [this.endings.subarray(0, played), ...this.notes];
    const got = written.map((numbers) => numbers.slice());
    try {
      return (
        this.playAsWritten(from, CHECK.duels) === played && written.every((numbers, at) => isEqual(numbers, got[at]))
      );
    } catch {
      return false;
    }
  }

  private refuse(): void {
    this.kernel = undefined;
    this.isRefused = true;
  }
}

function disagreement(from: number): Error {
  return new Error(
    `Near duel ${from + 1}, the compiled rules played otherwise than the rules as written. A TypeScript ruleset may ` +
      'have hidden state; with any other, this is a fault in Tiltyard.',
  );
}

function isEqual(one: ArrayLike<number>, other: ArrayLike<number>): boolean {
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}
