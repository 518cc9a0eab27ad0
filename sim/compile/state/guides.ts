import type { Odds } from '../../dice/odds.ts';
import { FINEST_LUCK } from '../../dice/stream.ts';
import type { Arena } from '../wasm/arena.ts';
import type { Rows } from './rows.ts';

/** A fork is a threshold in 32 bits, then an entry for the words under it and one for those over it. */
export const FORK = { threshold: 0, under: 4, bytes: 8 } as const;
/** Outcomes that are together rarer than this are not worth laying out. */
const RARE = 2 ** -14;

/** As long as an entry can reach. */
const entries = new Int16Array(1 << 14);
const thresholds = new Int32Array(entries.buffer);

/**
 * The guides of one draw in the rules: one for each set of odds that turns up there. The top bits of the draw's word
 * index a guide. An entry is the key of a row; or, if negative, the offset of a fork; or 0, which leaves the draw to
 * the host.
 */
export class Guides {
  private readonly arena: Arena;
  private readonly rows: Rows;
  private readonly slices: number;
  private readonly addresses = new Map<Odds<unknown>, number>();
  private readonly byAddress = new Map<number, Odds<unknown>>();
  /** How many bytes of `entries` the guide being written has taken. */
  private end = 0;

  constructor(arena: Arena, rows: Rows, bits: number) {
    this.arena = arena;
    this.rows = rows;
    this.slices = 1 << bits;
  }

  oddsAt(address: number): Odds<unknown> {
    return this.byAddress.get(address) as Odds<unknown>;
  }

  addressOf(odds: Odds<unknown>): number {
    let address = this.addresses.get(odds);
    if (address === undefined) {
      this.write(odds);
      address = this.arena.take(this.end);
      this.arena.shorts.set(entries.subarray(0, this.end >> 1), address >> 1);
      this.addresses.set(odds, address);
      this.byAddress.set(address, odds);
    }
    return address;
  }

  private write(odds: Odds<unknown>): void {
    const { slices } = this;
    this.end = 2 * slices;
    entries.fill(0, 0, slices);
    for (let slice = 0; slice < slices && odds.listed; ) {
      const first = odds.positionAt(slice / slices);
      const last = odds.positionAt((slice + 1) / slices - FINEST_LUCK);
      const end = Math.max(slice + 1, Math.floor(odds.ceilingOf(first) * slices));
      entries.fill(this.entryFor(odds, first, last), slice, end);
      slice = end;
    }
  }

  private entryFor(odds: Odds<unknown>, first: number, last: number): number {
    if (odds.ceilingOf(last) - odds.ceilingOf(first - 1) < RARE) return 0;
    if (first === last) return this.rows.keep(odds.outcomes[first]);
    const fork = this.end;
    if (fork + FORK.bytes > entries.byteLength) return 0;
    this.end += FORK.bytes;
    const middle = (first + last) >> 1;
    thresholds[(fork + FORK.threshold) >> 2] = Math.floor(odds.ceilingOf(middle) * 2 ** 32);
    entries[(fork + FORK.under) >> 1] = this.entryFor(odds, first, middle);
    entries[((fork + FORK.under) >> 1) + 1] = this.entryFor(odds, middle + 1, last);
    return -fork;
  }
}
