import { BETWEEN_ROUNDS, type Fight, NEVER } from '../duel/fight.ts';
import { notWhole } from './gauges.ts';
import { grown } from './grown.ts';

const FIRST_CAPACITY = 256;
/** Before each fighter's own numbers come his `due` and his `place`. */
const HEADER = 2;

/**
 * The distinct states that one fight has been in, numbered from 0. The fallen are forgotten, so that fights which differ
 * only in how someone fell are one state. With `keepFallenTracks`, the sum of their tracks is kept for the curves.
 */
export class States {
  count = 0;
  /** How many numbers make one state. */
  readonly width: number;
  private readonly fight: Fight;
  private readonly keptTracks: number;
  private readonly current: Float64Array;
  private stored: Int32Array;
  /** Open addressing: a state's number plus one, then its hash. */
  private slots = new Int32Array(FIRST_CAPACITY * 4);

  constructor(fight: Fight, keepFallenTracks: boolean) {
    const { layout, fighters } = fight;
    this.fight = fight;
    this.keptTracks = keepFallenTracks ? layout.tracks.length : 0;
    this.width = 1 + layout.shared.size + fighters.length * (HEADER + layout.fighter.size);
    this.current = new Float64Array(this.width);
    this.stored = new Int32Array(FIRST_CAPACITY * this.width);
  }

  /** The number of the state that the fight is in, which is stored if it is new. */
  identify(): number {
    const state = this.tryIdentify(Infinity);
    if (state >= 0) return state;
    throw notWhole('A number of the fight', this.current.find((value) => value !== (value | 0)) ?? Number.NaN);
  }

  /** As `identify`, but gives -1 for a state that is not all 32-bit integers, or that would go past `mostNumbers`. */
  tryIdentify(mostNumbers: number): number {
    this.capture();
    const { current, width, slots, stored } = this;
    let hash = 0;
    for (let at = 0; at < width; at++) {
      const value = current[at] | 0;
      if (value !== current[at]) return -1;
      hash = Math.imul((hash << 13) ^ (hash >>> 19) ^ value, 0x9e3779b1 | 0);
    }
    const mask = slots.length - 2;
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 2) & mask) {
      const state = slots[slot] - 1;
      if (state < 0) return this.count * width < mostNumbers ? this.store(slot, hash) : -1;
      if (slots[slot + 1] !== hash) continue;
      let same = 0;
      while (same < width && stored[state * width + same] === current[same]) same++;
      if (same === width) return state;
    }
  }

  restore(state: number): void {
    const { fight, stored } = this;
    const { layout, fighters } = fight;
    let at = state * this.width;
    fight.raiseAll();
    fight.phase = stored[at];
    layout.shared.load(fight.shared, stored, at + 1);
    at += 1 + layout.shared.size;
    for (let index = 0; index < fighters.length; index++, at += HEADER + layout.fighter.size) {
      const fighter = fighters[index];
      fighter.due = stored[at];
      fighter.place = stored[at + 1];
      layout.fighter.load(fighter, stored, at + HEADER);
    }
    for (let index = 0; index < fighters.length; index++) {
      if (fighters[index].due === NEVER) fight.knockOut(fighters[index]);
    }
  }

  isBetweenRounds(state: number): boolean {
    return this.stored[state * this.width] === BETWEEN_ROUNDS;
  }

  /** How many combinations of tracks lie within the ranges seen so far. */
  breadth(): number {
    const { layout, fighters } = this.fight;
    let product = 1;
    for (let index = 0; index < fighters.length; index++) {
      for (let track = 0; track < layout.tracks.length; track++) {
        const at = 1 + layout.shared.size + index * (HEADER + layout.fighter.size) + HEADER + track;
        const seen = Array.from({ length: this.count }, (_, state) => this.stored[state * this.width + at]);
        product *=
          1 +
          seen.reduce((most, value) => Math.max(most, value), 0) -
          seen.reduce((least, value) => Math.min(least, value), 0);
      }
    }
    return product;
  }

  private capture(): void {
    const { fight, current } = this;
    const { layout, fighters } = fight;
    current[0] = fight.phase;
    layout.shared.save(fight.shared, current, 1);
    let at = 1 + layout.shared.size;
    let firstFallen = 0;
    for (let index = 0; index < fighters.length; index++, at += HEADER + layout.fighter.size) {
      const fighter = fighters[index];
      if (index === fight.a.fighters.length) firstFallen = 0;
      current[at] = fighter.out ? NEVER : Math.min(fighter.due, NEVER - 1);
      current[at + 1] = fighter.out ? 0 : fighter.place;
      layout.fighter.save(fighter, current, at + HEADER);
      if (!fighter.out) continue;
      firstFallen ||= at + HEADER;
      this.forget(at + HEADER, firstFallen);
    }
  }

  /** Clears a fallen fighter's numbers, moving the tracks that are kept to the first of his side who fell. */
  private forget(at: number, firstFallen: number): void {
    const { current } = this;
    for (let field = 0; field < this.fight.layout.fighter.size; field++) {
      const value = current[at + field];
      current[at + field] = 0;
      if (field < this.keptTracks) current[firstFallen + field] += value;
    }
  }

  private store(slot: number, hash: number): number {
    const { current, width } = this;
    const state = this.count++;
    this.stored = grown(this.stored, this.count * width);
    for (let at = 0; at < width; at++) this.stored[state * width + at] = current[at];
    this.slots[slot] = state + 1;
    this.slots[slot + 1] = hash;
    if (this.count * 4 > this.slots.length) this.rehash();
    return state;
  }

  private rehash(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      const hash = old[from + 1];
      let slot = (hash ^ (hash >>> 15)) & mask;
      while (slots[slot] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = hash;
    }
    this.slots = slots;
  }
}
