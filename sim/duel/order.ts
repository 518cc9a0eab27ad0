import { AGAIN, type Dice } from '../dice/dice.ts';
import { type Distribution, die } from '../dice/distribution.ts';
import { tabled } from '../dice/tabled.ts';
import { LIMITS } from '../limits.ts';
import type { Duel } from './duel.ts';
import type { Fighter } from './fighter.ts';

/** Each of these sets `place` for the fighters who are standing, which orders the turns that fall on one tick. */

export interface Initiative<F> {
  dice(fighter: F): Distribution;
  bonus(fighter: F): number;
  /** With `reroll`, two who tie roll again. Three or more who tie always draw lots. */
  readonly ties: 'reroll' | 'lot';
}

const COIN = die(2);

// Scratch space, so that ordering a round allocates nothing: fighters' indices, and their scores.
const ranked = new Int32Array(2 * LIMITS.fightersASide);
const scores = new Float64Array(ranked.length);

/** Puts the fighters in a random order. */
export function drawLots<F extends Fighter>(duel: Duel<F>): void {
  if (isOneOnOne(duel)) {
    placePair(duel, duel.roll('lot', COIN) - 1);
    return;
  }
  const count = gatherStanding(duel);
  shuffle(duel, 0, count);
  assignPlaces(duel, count);
}

/** Orders the fighters by score, highest first and ties by lot. `scoreOf` is called once for each, and may roll. */
export function orderBy<F extends Fighter>(duel: Duel<F>, scoreOf: (fighter: F) => number): void {
  const count = gatherStanding(duel);
  for (let rank = 0; rank < count; rank++) insert(rank, scoreOf(duel.fighters[ranked[rank]]));
  settleTies(duel, count, undefined);
  assignPlaces(duel, count);
}

/** Has every fighter roll dice plus a bonus, highest first. Between two fighters it takes a single draw. */
export function rollInitiative<F extends Fighter>(duel: Duel<F>, initiative: Initiative<F>): void {
  if (isOneOnOne(duel)) {
    placePair(duel, rankOfFirst(duel, initiative, duel.a.first, duel.b.first));
    return;
  }
  const count = gatherStanding(duel);
  for (let rank = 0; rank < count; rank++) {
    const fighter = duel.fighters[ranked[rank]];
    duel.tell?.(`${fighter.name} rolls for initiative at ${signed(initiative.bonus(fighter))}.`);
    insert(rank, duel.roll('initiative', initiative.dice(fighter)) + initiative.bonus(fighter));
  }
  settleTies(duel, count, initiative.ties === 'reroll' ? initiative : undefined);
  assignPlaces(duel, count);
}

export function signed(modifier: number): string {
  return modifier < 0 ? `${modifier}` : `+${modifier}`;
}

const contest = tabled((dice: Dice, first: Distribution, second: Distribution, lead: number, reroll: boolean) => {
  const margin = dice.roll('initiative', first) + lead - dice.roll('initiative', second);
  if (margin !== 0) return margin > 0 ? 0 : 1;
  const tieIsCertain = first.min === first.max && second.min === second.max;
  if (reroll && !tieIsCertain) return AGAIN;
  dice.tell?.('A tie, settled by lot.');
  return dice.roll('lot', COIN) - 1;
});

function rankOfFirst<F extends Fighter>(dice: Dice, initiative: Initiative<F>, first: F, second: F): number {
  const firstBonus = initiative.bonus(first);
  const secondBonus = initiative.bonus(second);
  dice.tell?.(`Initiative: ${first.name} at ${signed(firstBonus)} against ${second.name} at ${signed(secondBonus)}.`);
  const reroll = initiative.ties === 'reroll';
  return contest(dice, initiative.dice(first), initiative.dice(second), firstBonus - secondBonus, reroll);
}

export function isOneOnOne({ fighters, a, b }: Duel<Fighter>): boolean {
  return fighters.length === 2 || (a.standing === 1 && b.standing === 1);
}

function placePair({ a, b, tell }: Duel<Fighter>, placeOfA: number): void {
  a.first.place = placeOfA;
  b.first.place = 1 - placeOfA;
  tell?.(`${(placeOfA === 0 ? a : b).first.name} goes first.`);
}

function gatherStanding({ fighters }: Duel<Fighter>): number {
  let count = 0;
  for (let index = 0; index < fighters.length; index++) if (!fighters[index].out) ranked[count++] = index;
  return count;
}

/** One step of an insertion sort, highest first: moves the fighter at `rank` up among those already scored. */
function insert(rank: number, score: number): void {
  const fighter = ranked[rank];
  let to = rank;
  for (; to > 0 && scores[to - 1] < score; to--) {
    ranked[to] = ranked[to - 1];
    scores[to] = scores[to - 1];
  }
  ranked[to] = fighter;
  scores[to] = score;
}

function settleTies<F extends Fighter>(duel: Duel<F>, count: number, reroll: Initiative<F> | undefined): void {
  for (let from = 0, to = 1; from < count; from = to++) {
    while (to < count && scores[to] === scores[from]) to++;
    if (reroll === undefined || to - from !== 2) shuffle(duel, from, to);
    else swap(from, from + rankOfFirst(duel, reroll, duel.fighters[ranked[from]], duel.fighters[ranked[from + 1]]));
  }
}

function shuffle(dice: Dice, from: number, to: number): void {
  for (let rank = from; rank < to - 1; rank++) swap(rank, rank + dice.roll('lot', die(to - rank)) - 1);
}

function swap(rank: number, other: number): void {
  const fighter = ranked[rank];
  ranked[rank] = ranked[other];
  ranked[other] = fighter;
}

function assignPlaces({ fighters, tell }: Duel<Fighter>, count: number): void {
  for (let rank = 0; rank < count; rank++) fighters[ranked[rank]].place = rank;
  tell?.(`The order is ${namesInOrder(fighters, count)}.`);
}

function namesInOrder(fighters: readonly Fighter[], count: number): string {
  return Array.from(ranked.subarray(0, count), (index) => fighters[index].name).join(', ');
}
