import { AGAIN, type Dice, type Distribution, drawLots, orderBy, type Side, tabled } from '../../authoring.ts';
import { chooseFoe } from '../targeting.ts';
import { attack, attackAgain } from './attack.ts';
import { ACTION, IDLE } from './blow.ts';
import type { Combat, Combatant } from './stats.ts';
import { getsThroughManeuver, mayAttackAgain, wantsToAttackAgain } from './tactics.ts';
import { health } from './wounds.ts';

/**
 * The three initiative methods that go round by round. A turn's tick is the phases by which it is delayed, and
 * initiative orders the turns of one tick. After the last phase come those who waited, and then the extra attacks.
 */
const AFTER_WAITING = 1;
const EXTRA_ATTACKS = 2;
export const TICKS_BEYOND_PHASES = 3;

/** More than any initiative, for an ambusher or a readied missile. */
const HEAD_START = 1000;

export function drawTies(duel: Combat): void {
  const { fighters } = duel;
  if (duel.a.first.stats.sidesRoll) return;
  // Unless an extra action can shift the order, only those who are tied now need a lot.
  if (fighters.some(takesExtraActions)) {
    duel.tell?.('Lots are drawn for any tie of initiative.');
    drawLots(duel);
  } else {
    duel.tell?.(`Initiative: ${fighters.map(({ name, stats }) => `${name} has ${stats.initiative}`).join(', ')}.`);
    orderBy(duel, initiativeOf);
  }
}

function takesExtraActions({ stats }: Combatant): boolean {
  return stats.takesExtraActions;
}

function initiativeOf({ stats }: Combatant): number {
  return stats.initiative;
}

/** All that the start of a round needs in a fight with no delays and no changing tactics. */
export function orderSides(duel: Combat): void {
  const { fighters } = duel;
  const winner = rollForSides(duel);
  const firstOfB = duel.a.fighters.length;
  for (let index = firstOfB; index < fighters.length; index++) {
    if (!fighters[index].out) fighters[index].place = index - winner * fighters.length;
  }
}

export function orderRound(duel: Combat): void {
  const { fighters, shared } = duel;
  const winners = duel.a.first.stats.sidesRoll ? sideOf(duel, rollForSides(duel)) : undefined;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (fighter.out) continue;
    const { stats } = fighter;
    let score = winners === undefined ? stats.initiative - fighter.lag : +(fighter.allies === winners);
    if ((fighter.delay | stats.shoots | shared.ambush) !== 0) score += timeTurn(duel, fighter);
    fighter.place = fighter.lot - score * fighters.length;
    fighter.lag = 0;
  }
  if (winners === undefined && shared.lagging !== 0) duel.tell?.(tellOrder(fighters));
  shared.ambush = 0;
  shared.lagging = 0;
}

const sideContest = tabled((dice: Dice, die: Distribution, lead: number) => {
  const margin = dice.roll('initiative', die) + lead - dice.roll('initiative', die);
  if (margin !== 0) return margin > 0 ? 0 : 1;
  dice.tell?.('A tie, so both roll again.');
  return AGAIN;
});

/** Gives 0 if side a wins, and 1 if side b does. */
function rollForSides(duel: Combat): number {
  const { a, b } = duel;
  const lead = duel.shared.lagging === 0 ? 0 : worstLag(b) - worstLag(a);
  duel.tell?.(`Initiative: a die for ${withLag(a)}, then one for ${withLag(b)}.`);
  const winner = sideContest(duel, a.first.stats.initiativeDie, lead);
  duel.tell?.(`The initiative goes to ${nameOf(sideOf(duel, winner))}.`);
  return winner;
}

function sideOf(duel: Combat, number: number): Side<Combatant> {
  return number === 0 ? duel.a : duel.b;
}

function worstLag({ fighters }: Side<Combatant>): number {
  let worst = 0;
  for (let index = 0; index < fighters.length; index++) {
    if (!fighters[index].out) worst = Math.max(worst, fighters[index].lag);
  }
  return worst;
}

/** Puts off a turn by the phases that it still needs. Returns any head start over the others of its phase. */
function timeTurn(duel: Combat, fighter: Combatant): number {
  const phases = duel.rules.phases_per_round;
  const { delay, stats } = fighter;
  fighter.delay = Math.max(0, delay - phases);
  if (delay > phases) {
    duel.tell?.(`${fighter.name} needs ${delay} more phases, and cannot attack this round.`);
    duel.schedule(fighter, phases + TICKS_BEYOND_PHASES);
    if (duel.rules.active_defense) fighter.used = IDLE;
    return 0;
  }
  duel.schedule(fighter, delay);
  if (delay > 0) duel.tell?.(`${fighter.name} can attack in phase ${delay}.`);
  const ambushes = duel.shared.ambush !== 0 && stats.sheet.ambush;
  if (!ambushes && (stats.shoots === 0 || delay > 0)) return 0;
  duel.tell?.(`${fighter.name} goes first, ${ambushes ? 'from ambush' : 'with a missile at the ready'}.`);
  return ambushes ? 2 * HEAD_START : HEAD_START;
}

export function takeTurn(duel: Combat, fighter: Combatant): void {
  if (!fighter.stats.plain) takeTacticalTurn(duel, fighter);
  else if ((fighter.used & ACTION) === 0) {
    fighter.used |= ACTION;
    attack(duel, fighter, foeOf(duel, fighter), 0);
  }
}

function takeTacticalTurn(duel: Combat, fighter: Combatant): void {
  const phases = duel.rules.phases_per_round;
  const { stats } = fighter;
  if (duel.now === phases + EXTRA_ATTACKS) {
    const foe = foeOf(duel, fighter);
    if (wantsToAttackAgain(fighter, foe)) attackAgain(duel, fighter, foe);
    return;
  }
  if (mayAttackAgain(fighter)) duel.schedule(fighter, phases + EXTRA_ATTACKS);
  if ((fighter.used & ACTION) !== 0) return;

  const foe = foeOf(duel, fighter);
  if (stats.waits && foe.due <= phases && (foe.used & ACTION) === 0 && duel.now <= phases) {
    duel.tell?.(`${fighter.name} waits for ${foe.name} to act.`);
    duel.schedule(fighter, phases + AFTER_WAITING);
    return;
  }
  fighter.used |= ACTION;
  if (!getsThroughManeuver(duel, fighter)) return;
  // The rest of the round goes to loading and aiming again.
  fighter.delay = Math.max(0, stats.reload - Math.max(0, phases - duel.now));
  attack(duel, fighter, foe, 0);
}

function foeOf(duel: Combat, fighter: Combatant): Combatant {
  return chooseFoe(duel, fighter.enemies, fighter.stats.target, health);
}

function nameOf(side: Side<Combatant>): string {
  return side.fighters.length === 1 ? side.first.name : `side ${side.name}`;
}

function withLag(side: Side<Combatant>): string {
  return worstLag(side) === 0 ? nameOf(side) : `${nameOf(side)} at -${worstLag(side)}`;
}

function tellOrder(fighters: readonly Combatant[]): string {
  const standing = fighters.filter(({ out }) => !out).sort((one, other) => one.place - other.place);
  return `After the extra actions, this round's order is ${standing.map(({ name }) => name).join(', ')}.`;
}
