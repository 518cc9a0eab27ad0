import { type Code, constant, get, set } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import type { Writer } from '../wasm/writer.ts';

/** Where a kernel keeps one changing number, outside its memory. */
export interface Slot {
  readonly load: Code;
  store(number: Code): Code;
}

/** Hands out slots. Those of one bit share a local, since the processor has too few registers for a flag in each. */
export class Slots {
  private readonly writer: Writer;
  private flags = 0;
  private bitsTaken = 0;

  constructor(writer: Writer) {
    this.writer = writer;
  }

  word(): Slot {
    // Many are never used, because their field stays 0 or moves to memory. That is known only once all is written.
    let taken: number | undefined;
    const local = (): number => (taken ??= this.writer.locals++);
    return { load: () => get(local()), store: (number) => [number, set(local())] };
  }

  bit(): Slot {
    const shift = this.bitsTaken++ % 32;
    if (shift === 0) this.flags = this.writer.newLocal();
    const { flags } = this;
    const others = [get(flags), constant(~(1 << shift)), OP.and];
    return {
      load: [get(flags), constant(shift), OP.shiftRightUnsigned, constant(1), OP.and],
      store: (bit) => [others, bit, constant(shift), OP.shiftLeft, OP.or, set(flags)],
    };
  }
}
