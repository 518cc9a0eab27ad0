import type { Arena } from './arena.ts';
import { access, type Code, constant, get, jumpIf, type Label, set } from './code.ts';
import { PARAMETERS } from './module.ts';
import { OP } from './ops.ts';

/** In place of a whole number: there is none, or none yet. */
export const MISSING = -(2 ** 31);

/** One call of a kernel makes no more passes through loops than this, so that an endless one cannot hang it. */
const FUEL = 2 ** 26;

/** A stretch of code being written. */
export class Passage {
  readonly code: Code[] = [];
  /** Whether it only works out values, so that it is safe to run even where its branch is not taken. */
  harmless = true;
}

/** What a kernel cannot work out, it asks of JavaScript. The numbers come first in the arena's words. */
export type Answer = (numbers: Int32Array) => number;

/** Writes one kernel. Each value gets a local of its own, and the WebAssembly compiler sorts out the registers. */
export class Writer {
  readonly arena: Arena;
  readonly answers: Answer[] = [];
  /** A jump here gives up, and leaves the duels to be played in JavaScript. */
  readonly givingUp: Label = {};
  passage = new Passage();
  locals = PARAMETERS;
  private readonly mostLocals: number;
  private readonly fuel: number;

  constructor(arena: Arena, mostLocals: number) {
    this.arena = arena;
    this.mostLocals = mostLocals;
    this.fuel = this.keep(constant(FUEL));
  }

  spendFuel(): void {
    this.perform(get(this.fuel), constant(1), OP.subtract, set(this.fuel));
    this.giveUpIf(get(this.fuel), OP.isZero);
  }

  newLocal(): number {
    if (this.locals >= this.mostLocals) throw new TooLong();
    return this.locals++;
  }

  /** Keeps the value of some code, and returns its local. */
  keep(...code: Code[]): number {
    const local = this.newLocal();
    this.passage.code.push([code, set(local)]);
    return local;
  }

  perform(...code: Code[]): void {
    this.passage.code.push(code);
    this.passage.harmless = false;
  }

  giveUpIf(...condition: Code[]): void {
    this.perform(condition, jumpIf(this.givingUp, 'seldom'));
  }

  /** Puts the host's answer in a local, and gives up if it has none. */
  ask(numbers: readonly Code[], answer: Answer, local: number): void {
    this.perform(
      numbers.map((number, at) => [constant(0), number, access(OP.store, 4 * at)]),
      [constant(this.answers.push(answer) - 1), OP.call, 0, set(local)],
    );
    this.giveUpIf(get(local), constant(MISSING), OP.equal);
  }

  within<Result>(passage: Passage, write: () => Result): Result {
    const outer = this.passage;
    this.passage = passage;
    try {
      return write();
    } finally {
      this.passage = outer;
    }
  }
}

/** The rules, with every call written out, are too long to compile. */
export class TooLong extends Error {}
