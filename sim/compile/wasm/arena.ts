const PAGE_BYTES = 1 << 16;
const BYTES = 1 << 26;
/** The first words of the memory carry a question's numbers to the host. */
export const MOST_ARGUMENTS = 16;

/** The memory that this thread's kernels share. It is handed out from the start, and taken back all at once. */
export class Arena {
  readonly memory = new WebAssembly.Memory({ initial: BYTES / PAGE_BYTES });
  readonly bytes = new Uint8Array(this.memory.buffer);
  readonly shorts = new Int16Array(this.memory.buffer);
  readonly words = new Int32Array(this.memory.buffer);
  /** Kernels of an earlier era have lost their tables. */
  era = 0;
  private shared = new WeakMap<Int32Array, number>();
  private end = 4 * MOST_ARGUMENTS;

  /** The address of `size` bytes that hold anything. */
  take(size: number): number {
    const address = this.end;
    if (address + size > BYTES) throw new RangeError('The kernels have filled their memory.');
    this.end += Math.ceil(size / 8) * 8;
    return address;
  }

  keep(words: ArrayLike<number>): number {
    const address = this.take(4 * words.length);
    this.words.set(words, address >> 2);
    return address;
  }

  /** The address of one copy, for all kernels, of words that never change. */
  share(words: Int32Array): number {
    if (!this.shared.has(words)) this.shared.set(words, this.keep(words));
    return this.shared.get(words) as number;
  }

  /** Begins a new era unless most of the memory is free. Reusing the start of it also keeps the process small. */
  makeRoom(): void {
    if (this.end < BYTES / 4) return;
    this.era++;
    this.shared = new WeakMap();
    this.end = 4 * MOST_ARGUMENTS;
  }
}
