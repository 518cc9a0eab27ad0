import { FIRST_HINT, GUIDE_SIZE, type Odds } from '../../dice/odds.ts';
import type { Stream } from '../../dice/stream.ts';
import { type Pure, rememberOf } from '../values/derive.ts';
import { codeOf, type Keyed, type Operand, type Value } from '../values/value.ts';
import { access, block, type Code, constant, get, jump, set } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import { Passage, type Writer } from '../wasm/writer.ts';
import { Rows } from './rows.ts';

const FINE_BITS = 4;
const FINE_SIZE = 1 << FINE_BITS;
const COARSE_SIZE = GUIDE_SIZE >> FINE_BITS;

const hints = new Uint8Array(GUIDE_SIZE);
const entries = new Int16Array(COARSE_SIZE + GUIDE_SIZE);

/** Where a duel's stream stands, and the bits of its next draw that index a guide. */
export interface Luck {
  readonly key: Operand;
  readonly drawn: Operand;
  readonly slice: Operand;
}

/**
 * One place in the rules where a draw is made. Each set of odds that turns up there gets a guide in two levels, since
 * hundreds of whole guides overflow the processor's cache. An entry is the offset of a row; or, if negative, of a finer
 * guide; or, in a finer guide, 0 for a slice that only the host can settle.
 */
export class Draw {
  readonly outcome: Keyed;
  /** The local that holds how many draws have been made after this one. */
  readonly drawn: number;
  private readonly writer: Writer;
  private readonly stream: Stream;
  private readonly rows: Rows;
  private readonly guides = new Map<Odds<unknown>, number>();
  private readonly oddsByGuide = new Map<number, Odds<unknown>>();

  /** `oddsOf` is a pure function of `args`. */
  constructor(writer: Writer, stream: Stream, luck: Luck, args: readonly Value[], oddsOf: Pure) {
    const rows = new Rows(writer.arena);
    this.writer = writer;
    this.stream = stream;
    this.rows = rows;
    const guide = get(rememberOf(writer, args, (...values) => this.guideOf(oddsOf(...values) as Odds<unknown>)));
    const entryAt = (...index: Code[]): Code => [index, constant(1), OP.shiftLeft, OP.add, access(OP.loadShort)];
    const slice = codeOf(luck.slice);
    const row = writer.keep(guide, entryAt(slice, constant(FINE_BITS), OP.shiftRight));
    this.drawn = writer.keep(codeOf(luck.drawn), constant(1), OP.add);

    const [found, finer] = [{}, new Passage()];
    const stopIfFound = [get(row), constant(0), OP.more, jump(found, OP.jumpIf)];
    writer.within(finer, () => {
      writer.perform(guide, get(row), OP.subtract, entryAt(slice, constant(FINE_SIZE - 1), OP.and), set(row));
      writer.perform(stopIfFound);
      writer.ask([guide, codeOf(luck.key), codeOf(luck.drawn)], (numbers) => this.drawUnguided(numbers), row);
      writer.perform(constant(0), access(OP.load), set(this.drawn));
    });
    writer.perform(block(found, [stopIfFound, finer.code]));
    this.outcome = {
      kind: 'keyed',
      key: writer.keep(get(row), constant(rows.address), OP.add),
      valueAt: () => rows.current,
      inexact: false,
      addColumn: (wordAt) => rows.addColumn(wordAt),
    };
  }

  private guideOf(odds: Odds<unknown>): number {
    const known = this.guides.get(odds);
    if (known !== undefined) return known;
    odds.writeGuide(hints, 0);
    const offsets: number[] = [0];
    const rowAt = (slice: number): number => {
      const hint = hints[slice];
      offsets[hint] ??= this.rows.keep(odds.outcomes[hint - FIRST_HINT]);
      return offsets[hint];
    };
    let end = COARSE_SIZE;
    for (let coarse = 0, slice = 0; coarse < COARSE_SIZE; coarse++, slice += FINE_SIZE) {
      entries[coarse] = hints[slice] === hints[slice + FINE_SIZE - 1] ? rowAt(slice) : 0;
      if (entries[coarse] !== 0) continue;
      entries[coarse] = -2 * end;
      for (let fine = 0; fine < FINE_SIZE; fine++) entries[end++] = rowAt(slice + fine);
    }
    const { arena } = this.writer;
    const guide = arena.take(2 * end);
    arena.shorts.set(entries.subarray(0, end), guide >> 1);
    this.guides.set(odds, guide);
    this.oddsByGuide.set(guide, odds);
    return guide;
  }

  /** Draws as JavaScript would, and leaves the stream's new position in `numbers`. */
  private drawUnguided(numbers: Int32Array): number {
    const { stream } = this;
    stream.key = numbers[1];
    stream.drawn = numbers[2];
    const outcome = stream.drawUnguided(this.oddsByGuide.get(numbers[0]) as Odds<unknown>);
    numbers[0] = stream.drawn;
    return this.rows.lend(outcome);
  }
}
