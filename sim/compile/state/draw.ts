import { FIRST_HINT, GUIDE_SIZE, type Odds } from '../../dice/odds.ts';
import type { Stream } from '../../dice/stream.ts';
import { type Pure, rememberOf } from '../values/derive.ts';
import { codeOf, type Keyed, type Operand, type Value } from '../values/value.ts';
import { access, block, constant, get, jump, set } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import { MISSING, Passage, type Writer } from '../wasm/writer.ts';

/** Where a duel's stream stands, and the bits of its next draw that index a guide. */
export interface Luck {
  readonly key: Operand;
  readonly drawn: Operand;
  readonly slice: Operand;
}

/**
 * One place in the rules where a draw is made. For each set of odds that turns up there it lays out a table: a guide,
 * then a row for each outcome, with a column for each number that the rules go on to work out from the outcome.
 */
export class Draw {
  readonly outcome: Keyed;
  /** The local that holds how many draws have been made after this one. */
  readonly drawn: number;
  private readonly writer: Writer;
  private readonly stream: Stream;
  private readonly columns: ((row: number) => number)[] = [];
  private readonly tables = new Map<Odds<unknown>, number>();
  private readonly oddsByTable = new Map<number, Odds<unknown>>();
  /** The outcome whose row is being written. */
  private current: unknown;

  /** `oddsOf` is a pure function of `args`. */
  constructor(writer: Writer, stream: Stream, luck: Luck, args: readonly Value[], oddsOf: Pure) {
    this.writer = writer;
    this.stream = stream;
    const table = get(rememberOf(writer, args, (...values) => this.tableOf(oddsOf(...values) as Odds<unknown>)));
    const hint = get(writer.keep(table, codeOf(luck.slice), OP.add, access(OP.loadByte)));
    const rowBytes = () => constant(4 * this.columns.length);
    const row = writer.keep(table, hint, rowBytes, OP.multiply, OP.add, constant(GUIDE_SIZE), OP.add);
    this.drawn = writer.keep(codeOf(luck.drawn), constant(1), OP.add);

    const [guided, unguided] = [{}, new Passage()];
    writer.within(unguided, () => {
      writer.ask([table, codeOf(luck.key), codeOf(luck.drawn)], (numbers) => this.drawUnguided(numbers), row);
      writer.perform(constant(0), access(OP.load), set(this.drawn));
    });
    writer.perform(block(guided, [hint, jump(guided, OP.jumpIf), unguided.code]));
    const addColumn = (wordAt: (row: number) => number): number => 4 * (this.columns.push(wordAt) - 1);
    this.outcome = { kind: 'keyed', key: row, valueAt: () => this.current, inexact: false, addColumn };
  }

  private tableOf(odds: Odds<unknown>): number {
    const known = this.tables.get(odds);
    if (known !== undefined) return known;
    const { arena } = this.writer;
    const table = arena.take(GUIDE_SIZE + 4 * this.columns.length * (FIRST_HINT + odds.guidedOutcomes));
    const isSound = (position: number): boolean =>
      this.writeRow(table, FIRST_HINT + position, odds.outcomes[position]) !== MISSING;
    odds.writeGuide(arena.bytes, table, isSound);
    this.tables.set(odds, table);
    this.oddsByTable.set(table, odds);
    return table;
  }

  /** Draws as JavaScript would, into the table's spare row, and leaves the stream's new position in `numbers`. */
  private drawUnguided(numbers: Int32Array): number {
    const { stream } = this;
    const table = numbers[0];
    stream.key = numbers[1];
    stream.drawn = numbers[2];
    const outcome = stream.draw(this.oddsByTable.get(table) as Odds<unknown>);
    numbers[0] = stream.drawn;
    return this.writeRow(table, 0, outcome);
  }

  private writeRow(table: number, hint: number, outcome: unknown): number {
    const { columns } = this;
    const { words } = this.writer.arena;
    const row = table + GUIDE_SIZE + 4 * columns.length * hint;
    this.current = outcome;
    try {
      for (let column = 0; column < columns.length; column++) {
        const word = columns[column](row);
        if (word === MISSING) return MISSING;
        words[(row >> 2) + column] = word;
      }
    } catch {
      return MISSING;
    }
    return row;
  }
}
