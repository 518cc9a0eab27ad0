import { settle } from './values/settle.ts';
import { codeOf, INT32, known, NOTHING, Unsupported, whole } from './values/value.ts';
import { call } from './walk/calls.ts';
import { Compiler, type World } from './walk/compiler.ts';
import { LEFT } from './walk/flow.ts';
import { Arena } from './wasm/arena.ts';
import { block, type Code, constant, flatten } from './wasm/code.ts';
import { moduleOf } from './wasm/module.ts';
import { OP } from './wasm/ops.ts';
import { MISSING, TooLong, Writer } from './wasm/writer.ts';

/** A function of two whole numbers and of values that stay the same, which returns a whole number. */
export type Routine<Given extends unknown[]> = (one: number, other: number, ...given: Given) => number;

export interface Kernel {
  /** Whether other kernels have since taken its memory. */
  isStale(): boolean;
  /** The routine's result, with its typed arrays as it would leave them, or undefined if the kernel gave up. */
  run(one: number, other: number): number | undefined;
}

interface Written {
  readonly compiler: Compiler;
  readonly body?: Code;
}

/** Past some 2,000 locals, the machine code is slower than that of loops, and takes seconds to make. */
const SIZES = {
  usual: { unrolled: 8, locals: 20_000 },
  crowd: { unrolled: 8, locals: 1600 },
  longCrowd: { unrolled: 2, locals: 20_000 },
};

let threadArena: Arena | undefined;

/**
 * Compiles a routine and all that it calls to WebAssembly, for one set of given values. What cannot be compiled is no
 * error: the kernel gives up if it comes to that place, and the routine must then be run as it is. There is no kernel
 * if it would always give up, or be too long.
 */
export function compile<Given extends unknown[]>(
  world: World,
  routine: Routine<Given>,
  given: Given,
  arena = sharedArena(),
): Kernel | undefined {
  const { era } = arena;
  const writeWith = ({ unrolled, locals }: typeof SIZES.usual): Written | undefined => {
    const written = write(new Compiler(new Writer(arena, locals), world, unrolled), routine, given);
    return written?.compiler.wasMisled ? writeWith({ unrolled, locals }) : written;
  };
  const { crowd } = world;
  let written = crowd?.isLong ? undefined : writeWith(crowd ? SIZES.crowd : SIZES.usual);
  if (crowd && written === undefined) {
    crowd.isLong = true;
    written = writeWith(SIZES.longCrowd);
  }
  if (written?.body === undefined) return undefined;
  const { writer, mirrors } = written.compiler;
  const play = link(written.body, writer);
  return {
    isStale: () => arena.era !== era,
    run(one, other) {
      const result = play(one, other);
      if (result === MISSING) return undefined;
      for (const mirror of mirrors.values()) mirror.copyBack();
      return result;
    },
  };
}

function sharedArena(): Arena {
  threadArena ??= new Arena();
  threadArena.makeRoom();
  return threadArena;
}

function write(compiler: Compiler, routine: object, given: readonly unknown[]): Written | undefined {
  const { writer } = compiler;
  try {
    const args = [whole(1, INT32), whole(2, INT32), ...given.map(known)];
    const result = settle(writer, call(compiler, known(routine), NOTHING, args), 'number');
    const playing = [writer.passage.code, codeOf(result), OP.return];
    return { compiler, body: [block(writer.givingUp, playing), constant(MISSING)] };
  } catch (thrown) {
    if (thrown instanceof TooLong) return undefined;
    if (thrown === LEFT || thrown instanceof Unsupported) return { compiler };
    throw thrown;
  }
}

function link(body: Code, writer: Writer): (one: number, other: number) => number {
  const { arena, answers } = writer;
  const flat = flatten(body);
  const constants = arena.keep(flat.constants);
  const ask = (question: number): number => {
    try {
      return answers[question](arena.words);
    } catch {
      // The duel meets the same fault when it is played as written.
      return MISSING;
    }
  };
  const { exports } = new WebAssembly.Instance(moduleOf(flat, writer.locals), { host: { ask, memory: arena.memory } });
  return (one, other) => (exports.play as (...numbers: number[]) => number)(constants, one, other);
}
