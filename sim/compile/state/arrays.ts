import { confine, settle } from '../values/settle.ts';
import { codeOf, INT32, type Value, whole } from '../values/value.ts';
import { access, type Code, constant, get } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import type { Writer } from '../wasm/writer.ts';

export type NumberArray = Int32Array | Float64Array;

export function isNumberArray(value: unknown): value is NumberArray {
  return value instanceof Int32Array || value instanceof Float64Array;
}

/** A kernel's copy of a typed array. What the kernel writes is copied back after each call. */
export class Mirror {
  private readonly writer: Writer;
  private readonly array: NumberArray;
  private readonly bytes: Uint8Array;
  private readonly address: number;
  private written = false;

  constructor(writer: Writer, array: NumberArray) {
    this.writer = writer;
    this.array = array;
    this.bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    this.address = writer.arena.take(array.byteLength);
    writer.arena.bytes.set(this.bytes, this.address);
  }

  read(index: Value): Value {
    const { writer } = this;
    const address = this.addressOf(index);
    if (this.array instanceof Int32Array) return whole(writer.keep(address, access(OP.load)), INT32);
    const local = writer.keep(address, access(OP.loadFloat), OP.fromFloat);
    writer.giveUpIf(address, access(OP.loadFloat), get(local), OP.toFloat, OP.unequalFloat);
    return whole(local, INT32);
  }

  write(index: Value, value: Value): void {
    const store = this.array instanceof Int32Array ? access(OP.store) : [OP.toFloat, access(OP.storeFloat)];
    const number = settle(this.writer, value, 'either');
    this.writer.perform(this.addressOf(index), codeOf(number), store);
    this.written = true;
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
      constant(this.address),
      OP.add,
    ];
  }
}
