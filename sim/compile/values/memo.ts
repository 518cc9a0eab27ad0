import { access, block, type Code, constant, get, jumpIf, set } from '../wasm/code.ts';
import { OP } from '../wasm/ops.ts';
import { MISSING, Passage, type Writer } from '../wasm/writer.ts';
import type { Range } from './value.ts';

const MOST_ENTRIES = 1 << 18;
/** A key with no more values than this has room for all of them from the start. */
export const FEW_VALUES = 64;

export interface Key extends Range {
  readonly local: number;
}

/** The stretch of a key's values that the table has room for. */
interface Side {
  readonly low: number;
  readonly size: number;
}

/**
 * Looks a function of some keys up in a table, which the host fills as keys turn up, and which grows to hold them.
 * Returns the local that holds the answer.
 */
export function remember(writer: Writer, keys: readonly Key[], answer: (keys: number[]) => number): number {
  const { arena } = writer;
  let sides: Side[] = keys.map((key) => (hasFew(key) ? { low: key.min, size: key.max - key.min + 1 } : NO_ROOM));
  // The header holds the table's address, then each side's low end, size and stride in bytes.
  const header = arena.take(4 + 12 * keys.length);
  const lay = (): void => {
    const entries = volumeOf(sides);
    const table = arena.take(4 * entries) >> 2;
    arena.words.fill(MISSING, table, table + entries);
    arena.words.set(
      [4 * table, ...sides.flatMap(({ low, size }, at) => [low, size, 4 * volumeOf(sides.slice(at + 1))])],
      header >> 2,
    );
  };
  lay();

  const fill = (numbers: Int32Array): number => {
    const values = keys.map((_, at) => numbers[at]);
    const found = answer(values);
    const wider = sides.map((side, at) => widened(side, values[at]));
    if (volumeOf(wider) > MOST_ENTRIES) return found;
    if (wider.some((side, at) => side !== sides[at])) {
      sides = wider;
      lay();
    }
    const entry = sides.reduce((sum, { low, size }, at) => sum * size + values[at] - low, 0);
    arena.words[(arena.words[header >> 2] >> 2) + entry] = found;
    return found;
  };

  const [done, missed, result] = [{}, {}, writer.newLocal()];
  const [lookUp, ask] = [new Passage(), new Passage()];
  const read = (word: number): Code => [constant(header + 4 * word), access(OP.load)];
  writer.within(lookUp, () => {
    const steps = keys.map((key, at): Code => {
      const offset = get(writer.keep(get(key.local), hasFew(key) ? constant(key.min) : read(1 + 3 * at), OP.subtract));
      if (!hasFew(key)) writer.perform(offset, read(2 + 3 * at), OP.atLeastUnsigned, jumpIf(missed, 'seldom'));
      const stride = keys.slice(at + 1).every(hasFew) ? constant(4 * volumeOf(sides.slice(at + 1))) : read(3 + 3 * at);
      return [offset, stride, OP.multiply, OP.add];
    });
    writer.perform(read(0), steps, access(OP.load), set(result));
    writer.perform(get(result), constant(MISSING), OP.unequal, jumpIf(done, 'mostly'));
  });
  const numbers = keys.map(({ local }) => get(local));
  writer.within(ask, () => writer.ask(numbers, fill, result));
  writer.perform(block(done, [block(missed, lookUp.code), ask.code]));
  return result;
}

const NO_ROOM: Side = { low: 0, size: 0 };

function hasFew({ min, max }: Range): boolean {
  return max - min < FEW_VALUES;
}

function volumeOf(sides: readonly Side[]): number {
  return sides.reduce((product, { size }) => product * size, 1);
}

function widened(side: Side, value: number): Side {
  const { low, size } = side;
  if (size === 0) return { low: value - 4, size: 8 };
  if (value < low) return { low: value - (size >> 1), size: low + size - value + (size >> 1) };
  return value < low + size ? side : { low, size: value - low + 1 + (size >> 1) };
}
