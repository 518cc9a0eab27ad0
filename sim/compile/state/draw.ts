import type { Odds } from '../../dice/odds.ts';
import { SALTS, type Stream } from '../../dice/stream.ts';
import { type Pure, rememberOf } from '../values/derive.ts';
import { codeOf, type Keyed, type Operand, type Value } from '../values/value.ts';
import { access, block, type Code, constant, get, jump, jumpIf, set } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import { Passage, type Writer } from '../wasm/writer.ts';
import { FORK, Guides } from './guides.ts';
import { Rows } from './rows.ts';

/** A fine guide seldom forks, but hundreds of them would overflow the processor's cache. */
const GUIDE_BITS = { fixedOdds: 11, changingOdds: 8 };
const SALT_BYTES = Int32Array.BYTES_PER_ELEMENT;

/** Where a duel's stream stands. A kernel counts `next` in bytes. */
export interface Position {
  readonly key: Operand;
  readonly mate: Operand;
  readonly next: Operand;
}

/** One place in the rules where a draw is made: `Stream.draw`, for a kernel. */
export class Draw {
  readonly outcome: Keyed;
  /** The locals that hold the stream's position after this draw. */
  readonly key: number;
  readonly next: number;
  private readonly stream: Stream;
  private readonly rows: Rows;
  private readonly guides: Guides;

  /** `oddsOf` is a pure function of `args`. */
  constructor(writer: Writer, stream: Stream, before: Position, args: readonly Value[], oddsOf: Pure) {
    const { arena } = writer;
    const bits = args.every(({ kind }) => kind === 'known') ? GUIDE_BITS.fixedOdds : GUIDE_BITS.changingOdds;
    const rows = new Rows(arena);
    this.stream = stream;
    this.rows = rows;
    this.guides = new Guides(arena, rows, bits);
    const guide = get(
      rememberOf(writer, args, (...values) => this.guides.addressOf(oddsOf(...values) as Odds<unknown>)),
    );
    const [key, mate, next] = [before.key, before.mate, before.next].map(codeOf);
    const salt = (at: number): Code => [next, access(OP.load, arena.share(stream.salts) + at * SALT_BYTES)];
    const entry = writer.newLocal();
    const [found, unguided, fork] = [{}, {}, {}];
    const [guided, asking] = [new Passage(), new Passage()];
    this.key = writer.keep(key);
    this.next = writer.newLocal();

    writer.within(guided, () => {
      writer.perform(next, constant(SALTS * SALT_BYTES), OP.equal, jumpIf(unguided, 'seldom'));
      const word = get(writer.keep(key, salt(0), OP.add, mate, salt(1), OP.add, OP.multiply));
      const slice = [word, constant(32 - bits), OP.shiftRightUnsigned];
      writer.perform(guide, slice, constant(1), OP.shiftLeft, OP.add, access(OP.loadShort), set(entry));
      const stopIfFound = [get(entry), constant(0), OP.more, jumpIf(found, 'mostly')];
      const at = [guide, get(entry), OP.subtract];
      const threshold = [at, access(OP.load, FORK.threshold)];
      const side = [word, threshold, OP.moreUnsigned, constant(1), OP.shiftLeft];
      const forking = [
        [get(entry), OP.isZero, jumpIf(unguided), word, threshold, OP.equal, jumpIf(unguided)],
        [at, side, OP.add, access(OP.loadShort, FORK.under), set(entry), stopIfFound, jump(fork)],
      ];
      writer.perform(stopIfFound, block(fork, forking, OP.loop));
    });
    const done = {};
    writer.within(asking, () => {
      writer.ask([guide, key, mate, next], (numbers) => this.drawUnguided(numbers), entry);
      writer.perform([this.key, this.next].map((local, at) => [constant(0), access(OP.load, 4 * at), set(local)]));
      writer.perform(jump(done));
    });
    const drawing = block(found, [block(unguided, guided.code), asking.code]);
    writer.perform(block(done, [drawing, next, constant(2 * SALT_BYTES), OP.add, set(this.next)]));
    this.outcome = {
      kind: 'keyed',
      key: entry,
      valueAt: () => rows.current,
      inexact: false,
      addColumn: (wordAt) => rows.addColumn(get(entry), wordAt),
    };
  }

  /** Draws as JavaScript would, and leaves the stream's new position in `numbers`. */
  private drawUnguided(numbers: Int32Array): number {
    const { stream } = this;
    const odds = this.guides.oddsAt(numbers[0]);
    stream.key = numbers[1];
    stream.mate = numbers[2];
    stream.next = numbers[3] / SALT_BYTES;
    const outcome = stream.drawUnguided(odds);
    numbers[0] = stream.key;
    numbers[1] = stream.next * SALT_BYTES;
    return this.rows.lend(outcome);
  }
}
