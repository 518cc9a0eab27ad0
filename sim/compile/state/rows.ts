import type { Arena } from '../wasm/arena.ts';
import { access, type Code, constant } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import { MISSING } from '../wasm/writer.ts';

/** Room for the rows, in words. Once it is used up, further outcomes take turns in the first row. */
const MOST_WORDS = 1 << 11;
/** Added to a lone number, to bring the usual ones among a guide's positive entries. */
const BIAS = 1 << 14;

/**
 * The outcomes of one draw in the rules: a row for each, with a column for each number that the rules take from it. A
 * row's key is its offset, unless there is only one column: then it is that number itself, which spares a load.
 */
export class Rows {
  private readonly address: number;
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

  private get isLone(): boolean {
    return this.columns.length === 1;
  }

  /** Returns code that reads the column in the row with this key. All columns are added before any row is. */
  addColumn(key: Code, wordAt: (key: number) => number): Code {
    const offset = 4 * (this.columns.push(wordAt) - 1);
    return () =>
      this.isLone ? [key, constant(BIAS), OP.subtract] : [key, constant(this.address), OP.add, access(OP.load, offset)];
  }

  /** The key of the outcome's own row, or 0 if it cannot have one. */
  keep(outcome: unknown): number {
    let offset = this.byOutcome.get(outcome);
    if (offset === undefined) {
      const words = this.wordsOf(outcome);
      offset = words === undefined ? 0 : this.place(words);
      this.byOutcome.set(outcome, offset);
    }
    return offset;
  }

  /** The key of a row that holds the outcome until the next draw here. */
  lend(outcome: unknown): number {
    const kept = this.byOutcome.get(outcome);
    if (kept) return kept;
    const words = this.wordsOf(outcome);
    if (words === undefined) return MISSING;
    if (this.isLone) return words[0] + BIAS;
    this.arena.words.set(words, this.address >> 2);
    return 0;
  }

  private place(words: readonly number[]): number {
    if (this.isLone) return Math.abs(words[0]) < BIAS ? words[0] + BIAS : 0;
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
