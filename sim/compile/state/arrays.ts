import { confine, settle } from '../values/settle.ts';
import { codeOf, INT32, Unsupported, type Value, whole } from '../values/value.ts';
import { access, type Code, constant, get } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import type { Writer } from '../wasm/writer.ts';

export type NumberArray = Uint8Array | Int32Array | Float64Array;

export function isNumberArray(value: unknown): value is NumberArray {
  return value instanceof Uint8Array || value instanceof Int32Array || value instanceof Float64Array;
}

/** A typed array as a kernel sees it. One outside the kernel's memory is copied in, and back after each call. */
export class Mirror {
  private readonly writer: Writer;
  private readonly array: NumberArray;
  private readonly bytes: Uint8Array;
  private readonly address: number;
  private readonly isCopy: boolean;
  private written = false;

  constructor(writer: Writer, array: NumberArray) {
    this.writer = writer;
    this.array = array;
    this.bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    this.isCopy = array.buffer !== writer.arena.memory.buffer;
    this.address = this.isCopy ? writer.arena.take(array.byteLength) : array.byteOffset;
    if (this.isCopy) writer.arena.bytes.set(this.bytes, this.address);
  }

  read(index: Value): Value {
    const { writer } = this;
    const address = this.addressOf(index);
    if (this.array instanceof Uint8Array)
      return whole(writer.keep(address, this.access(OP.loadByte)), { min: 0, max: 255 });
    if (this.array instanceof Int32Array) return whole(writer.keep(address, this.access(OP.load)), INT32);
    const local = writer.keep(address, this.access(OP.loadFloat), OP.fromFloat);
    writer.giveUpIf(address, this.access(OP.loadFloat), get(local), OP.toFloat, OP.unequalFloat);
    return whole(local, INT32);
  }

  write(index: Value, value: Value): void {
    if (this.array instanceof Uint8Array) throw new Unsupported('a write of a byte');
    const store = this.array instanceof Int32Array ? this.access(OP.store) : [OP.toFloat, this.access(OP.storeFloat)];
    const number = settle(this.writer, value, 'either');
    this.writer.perform(this.addressOf(index), codeOf(number), store);
    this.written = this.isCopy;
  }

  copyBack(): void {
    if (this.written) this.bytes.set(this.writer.arena.bytes.subarray(this.address, this.address + this.bytes.length));
  }

  private addressOf(index: Value): Code {
    const { writer, array } = this;
    const position = confine(writer, settle(writer, index, 'number'), { min: 0, max: array.length - 1 });
    return [
      codeOf(position),
      constant(Math.log2(array.BYTES_PER_ELEMENT)),
      OP.shiftLeft,
      this.isCopy ? [constant(this.address), OP.add] : [],
    ];
  }

  /** A copy's address differs from cell to cell, so it is kept out of the instruction. */
  private access(op: number): Code {
    return access(op, this.isCopy ? 0 : this.address);
  }
}
