import { drawLots, signed } from '../../authoring.ts';
import { chooseFoe } from '../targeting.ts';
import { attack, attackAgain } from './attack.ts';
import { ACTION } from './blow.ts';
import type { Combat, Combatant } from './stats.ts';
import { getsThroughManeuver, mayAttackAgain, wantsToAttackAgain } from './tactics.ts';
import { health } from './wounds.ts';

/** The initiative method with no rounds. Players count ticks from 1, and the engine from 0. */
export function rollFirstTicks(duel: Combat): void {
  const { fighters } = duel;
  duel.tell?.('Lots are drawn for attacks that fall on one tick.');
  drawLots(duel);
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    pickFoe(duel, fighter);
    const tick = (fighter.stats.sheet.ambush ? 1 : rollDelay(duel, fighter)) + fighter.delay;
    fighter.preparing = +(fighter.delay > 0);
    fighter.delay = 0;
    duel.tell?.(`${fighter.name} can first attack on ${tickInWords(duel, tick - 1)}.`);
    duel.schedule(fighter, tick - 1);
  }
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const foe = fighters[fighter.foe];
    if (!fighter.stats.waits || foe.stats.waits || foe.due < fighter.due) continue;
    duel.tell?.(`${fighter.name} waits for ${foe.name} to act.`);
    duel.schedule(fighter, foe.due + 1);
  }
}

function tickInWords({ rules }: Combat, tick: number): string {
  return `tick ${(tick % rules.phases_per_round) + 1} of round ${Math.floor(tick / rules.phases_per_round) + 1}`;
}

function pickFoe(duel: Combat, fighter: Combatant): void {
  fighter.foe = chooseFoe(duel, fighter.enemies, fighter.stats.target, health).index;
}

function rollDelay(duel: Combat, { name, stats }: Combatant): number {
  duel.tell?.(`${name} rolls for initiative at ${signed(stats.initiative)}.`);
  const roll = duel.roll('initiative', stats.initiativeDie) + stats.initiative;
  return Math.max(1, duel.rules.phases_per_round + 1 - roll);
}

export function takeTick(duel: Combat, fighter: Combatant): void {
  const foe = duel.fighters[fighter.foe];
  duel.tell?.(`It is tick ${duel.now + 1}.`);
  fighter.preparing = 0;
  if (fighter.stats.plain) {
    duel.schedule(fighter, duel.now + fighter.stats.interval);
    if (hasAction(duel, fighter)) attack(duel, fighter, foe, 0);
  } else takeTacticalTick(duel, fighter, foe);
  if (foe.out) reorient(duel);
}

function takeTacticalTick(duel: Combat, fighter: Combatant, foe: Combatant): void {
  if (fighter.delay > 0) {
    duel.schedule(fighter, fighter.delay);
    fighter.delay = 0;
    if (wantsToAttackAgain(fighter, foe)) attackAgain(duel, fighter, foe);
    return;
  }
  const lastTick = duel.rules.phases_per_round - 1;
  const next = duel.now + fighter.stats.interval;
  const acts = hasAction(duel, fighter);
  if (acts && !getsThroughManeuver(duel, fighter)) {
    // His action stays spent until this empty turn at the end of the round.
    duel.schedule(fighter, lastTick);
    return;
  }
  if (next > lastTick && mayAttackAgain(fighter)) fighter.delay = next;
  duel.schedule(fighter, fighter.delay > 0 ? lastTick : next);
  if (acts) attack(duel, fighter, foe, 0);
}

function hasAction(duel: Combat, fighter: Combatant): boolean {
  if ((fighter.used & ACTION) === 0) return true;
  duel.tell?.(`${fighter.name} has already spent this action.`);
  fighter.used &= ~ACTION;
  return false;
}

/** Everyone whose foe has fallen picks another, and rolls for how long it takes to turn to him. */
export function reorient(duel: Combat): void {
  const { fighters } = duel;
  if (duel.over) return;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (fighter.out || !fighters[fighter.foe].out) continue;
    pickFoe(duel, fighter);
    const delay = rollDelay(duel, fighter);
    duel.tell?.(`${fighter.name} needs ${delay} ticks to turn to ${fighters[fighter.foe].name}.`);
    // A new target cannot cut short a walk or the loading of a bow.
    const busyUntil = fighter.preparing || fighter.stats.shoots ? fighter.due : 0;
    duel.schedule(fighter, Math.max(duel.now + delay, busyUntil));
    fighter.delay = 0;
  }
}
