import { settle } from './values/settle.ts';
import { codeOf, INT32, known, NOTHING, whole } from './values/value.ts';
import { call } from './walk/calls.ts';
import { Compiler, type World } from './walk/compiler.ts';
import { Arena } from './wasm/arena.ts';
import { block, constant, flatten } from './wasm/code.ts';
import { moduleOf } from './wasm/module.ts';
import { OP } from './wasm/ops.ts';
import { MISSING, Writer } from './wasm/writer.ts';

/** A function of two whole numbers and of values that stay the same, which returns a whole number. */
export type Routine<Given extends unknown[]> = (one: number, other: number, ...given: Given) => number;

let threadArena: Arena | undefined;

/**
 * A routine and all that it calls, compiled to WebAssembly for one set of given values. What cannot be compiled is no
 * error: the kernel gives up if it comes to that place, and the routine must then be run as it is.
 */
export class Kernel<Given extends unknown[]> {
  private readonly compiler: Compiler;
  private readonly era: number;
  private readonly pool: number;
  private readonly play: (pool: number, one: number, other: number) => number;

  /** Throws if the code is too long. */
  constructor(world: World, routine: Routine<Given>, given: Given) {
    threadArena ??= new Arena();
    const arena = threadArena;
    arena.makeRoom();
    const writer = new Writer(arena);
    this.era = arena.era;
    this.compiler = new Compiler(writer, world);
    const args = [whole(1, INT32), whole(2, INT32), ...given.map(known)];
    const result = settle(writer, call(this.compiler, known(routine), NOTHING, args), 'number');
    const flat = flatten([block(writer.givingUp, [writer.passage.code, codeOf(result), OP.return]), constant(MISSING)]);
    this.pool = arena.keep(flat.constants);

    const { answers } = writer;
    const ask = (question: number): number => {
      try {
        return answers[question](arena.words);
      } catch {
        return MISSING;
      }
    };
    const instance = new WebAssembly.Instance(moduleOf(flat, writer.locals), { host: { ask, memory: arena.memory } });
    this.play = instance.exports.play as typeof this.play;
  }

  /** Whether other kernels have since taken its memory. */
  get isStale(): boolean {
    return this.era !== threadArena?.era;
  }

  /** The routine's result, with its typed arrays as it would leave them, or undefined if the kernel gave up. */
  run(one: number, other: number): number | undefined {
    const result = this.play(this.pool, one, other);
    if (result === MISSING) return undefined;
    for (const mirror of this.compiler.mirrors.values()) mirror.copyBack();
    return result;
  }
}
