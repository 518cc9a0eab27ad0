import type { Arena } from '../wasm/arena.ts';
import { MISSING } from '../wasm/writer.ts';

/** Room for the rows, in words. Once it is used up, further outcomes take turns in the first row. */
const MOST_WORDS = 1 << 11;

/** The outcomes of one draw in the rules: a row for each, with a column for each number that the rules take from it. */
export class Rows {
  readonly address: number;
  /** The outcome whose row is being worked out. */
  current: unknown;
  private readonly arena: Arena;
  private readonly columns: ((key: number) => number)[] = [];
  private readonly byOutcome = new Map<unknown, number>();
  private readonly byContent = new Map<string, number>();

  constructor(arena: Arena) {
    this.arena = arena;
    this.address = arena.take(4 * MOST_WORDS);
  }

  /** Returns the column's offset in a row, in bytes. All are added before any row is. */
  addColumn(wordAt: (key: number) => number): number {
    return 4 * (this.columns.push(wordAt) - 1);
  }

  /** Where the outcome's own row starts, in bytes from `address`, or 0 if it cannot have one. */
  keep(outcome: unknown): number {
    let offset = this.byOutcome.get(outcome);
    if (offset === undefined) {
      const words = this.wordsOf(outcome);
      offset = words === undefined ? 0 : this.place(words);
      this.byOutcome.set(outcome, offset);
    }
    return offset;
  }

  /** The offset of a row that holds the outcome until the next draw here. */
  lend(outcome: unknown): number {
    const kept = this.byOutcome.get(outcome);
    if (kept) return kept;
    const words = this.wordsOf(outcome);
    if (words === undefined) return MISSING;
    this.arena.words.set(words, this.address >> 2);
    return 0;
  }

  private place(words: readonly number[]): number {
    const content = words.join();
    const start = (this.byContent.size + 1) * Math.max(1, words.length);
    if (!this.byContent.has(content) && start + words.length <= MOST_WORDS) {
      this.arena.words.set(words, (this.address >> 2) + start);
      this.byContent.set(content, 4 * start);
    }
    return this.byContent.get(content) ?? 0;
  }

  private wordsOf(outcome: unknown): number[] | undefined {
    this.current = outcome;
    try {
      const words = this.columns.map((wordAt) => wordAt(0));
      return words.includes(MISSING) ? undefined : words;
    } catch {
      return undefined;
    }
  }
}
