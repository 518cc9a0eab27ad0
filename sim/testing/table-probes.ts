import { rollByHand } from '../dice/dice.ts';
import type { Odds } from '../dice/odds.ts';
import { Stream } from '../dice/stream.ts';

/** A table is played by hand with this many sets of dice, and with a few of them again whenever it is drawn from. */
const PROBES = { kept: 128, again: 4 };
/** A game may have thousands of tables, and a few of each cell's show a roll's fault as well as all would. */
const MOST_NEW_TABLES = 24;

const probed = new WeakMap<object, { readonly outcomes: readonly string[]; next: number }>();
const luck = new Stream(2);

/** Tells whether the code behind a `tabled` roll still gives, for the same dice, what it gave when first seen. */
export class TableProbes {
  private newTables = 0;

  agreeWith(odds: Odds<unknown>): boolean {
    if (!probed.has(odds) && odds.listed && this.newTables++ < MOST_NEW_TABLES) {
      probed.set(odds, { outcomes: Array.from({ length: PROBES.kept }, (_, number) => probe(odds, number)), next: 0 });
    }
    const known = probed.get(odds);
    for (let made = 0; known !== undefined && made < PROBES.again; made++) {
      known.next = (known.next + 1) % PROBES.kept;
      if (probe(odds, known.next) !== known.outcomes[known.next]) return false;
    }
    return true;
  }
}

function probe(odds: Odds<unknown>, number: number): string {
  luck.seek(number);
  return JSON.stringify(rollByHand(odds, luck));
}
