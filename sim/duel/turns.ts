import type { Fighter } from './fighter.ts';

/** Finds whose turn comes soonest: by tick, then by place, then in listed order. */
export interface Turns {
  next(): Fighter;
  /** Call it when a fighter's `due` has changed. That of the last whom `next` gave may change with no call. */
  noteMove(fighter: Fighter): void;
  /** Call it when anyone's `due` or `place` may have changed. */
  forget(): void;
}

/** Up to this many fighters, looking at each is quicker than keeping them in order. */
const MOST_SEARCHED = 8;

/** With `steadyPlaces`, no `place` changes in a turn, so an order can be kept from one to the next. */
export function turnsOf(fighters: readonly Fighter[], steadyPlaces: boolean): Turns {
  return steadyPlaces && fighters.length > MOST_SEARCHED ? new Tournament(fighters) : new Search(fighters);
}

class Search implements Turns {
  private readonly fighters: readonly Fighter[];

  constructor(fighters: readonly Fighter[]) {
    this.fighters = fighters;
  }

  next(): Fighter {
    const { fighters } = this;
    let next = fighters[0];
    let { due, place } = next;
    for (let index = 1; index < fighters.length; index++) {
      const other = fighters[index];
      if (other.due < due + +(other.place < place)) {
        next = other;
        due = other.due;
        place = other.place;
      }
    }
    return next;
  }

  noteMove(): void {}

  forget(): void {}
}

const UNKNOWN = -1;

/** A tree in which each node holds the index of the sooner of its two children, so that a turn costs log n. */
class Tournament implements Turns {
  private readonly fighters: readonly Fighter[];
  /** The root is at 1, and the fighters are the second half. At 0 is whom `next` gave last, or `UNKNOWN`. */
  private readonly tree: Int32Array;

  constructor(fighters: readonly Fighter[]) {
    const { length } = fighters;
    this.fighters = fighters;
    this.tree = Int32Array.from({ length: 2 * length }, (_, node) => Math.max(UNKNOWN, node - length));
  }

  next(): Fighter {
    const { fighters, tree } = this;
    if (tree[0] === UNKNOWN) for (let node = fighters.length - 1; node > 0; node--) this.settle(node);
    else this.climb(tree[0]);
    tree[0] = tree[1];
    return fighters[tree[1]];
  }

  noteMove({ index }: Fighter): void {
    if (this.tree[0] !== UNKNOWN && this.tree[0] !== index) this.climb(index);
  }

  forget(): void {
    this.tree[0] = UNKNOWN;
  }

  private climb(index: number): void {
    for (let node = (this.fighters.length + index) >> 1; node > 0; node >>= 1) this.settle(node);
  }

  private settle(node: number): void {
    const { fighters, tree } = this;
    const left = tree[2 * node];
    const right = tree[2 * node + 1];
    const one = fighters[left];
    const other = fighters[right];
    const isSooner = other.due < one.due + +(other.place < one.place + +(right < left));
    tree[node] = left + ((right - left) & -isSooner);
  }
}
