import { lowestOf, type Side } from '../../authoring.ts';
import { holds } from './initiative.ts';
import type { Combat, Combatant } from './state.ts';

export function gapBetween(duel: Combat, fighter: Combatant, foe: Combatant): number {
  return duel.rules.distance - fighter.ground - foe.ground;
}

/** The fighter of a side who is nearest to the other side. */
export function foremostOf(side: Side<Combatant>): Combatant {
  return lowestOf(side, groundOf, -1);
}

function groundOf(fighter: Combatant): number {
  return fighter.ground;
}

/** Moves toward the nearest foe, and stops `shortBy` feet from him. */
export function advance(duel: Combat, fighter: Combatant, shortBy: number): void {
  const gap = gapBetween(duel, fighter, foremostOf(fighter.enemies));
  fighter.stride = Math.min(feetAMove(duel, fighter), Math.max(0, gap - shortBy));
  fighter.counts.moves += +(fighter.stride > 0);
  duel.tell?.(`${fighter.name}, ${gap} feet from the nearest foe, advances ${fighter.stride} feet.`);
}

export function withdraw(duel: Combat, fighter: Combatant): void {
  const feet = Math.min(feetAMove(duel, fighter), duel.rules.room + fighter.ground);
  fighter.stride = 0 - feet;
  fighter.counts.moves += +(feet > 0);
  duel.tell?.(feet > 0 ? `${fighter.name} withdraws ${feet} feet.` : `${fighter.name} cannot withdraw.`);
}

function feetAMove(duel: Combat, fighter: Combatant): number {
  return fighter.stats.sheet.move + duel.rules.initiative.move * holds(duel, fighter);
}

/** Makes a segment's moves all at once. Foes who would pass each other meet halfway. */
export function makeMoves(duel: Combat): void {
  const { fighters } = duel;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (fighter.out) continue;
    fighter.ground += fighter.stride;
    fighter.stride = 0;
  }
  const frontOfA = foremostOf(duel.a).ground;
  const frontOfB = foremostOf(duel.b).ground;
  const overshoot = Math.max(0, Math.ceil((frontOfA + frontOfB - duel.rules.distance) / 2));
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const front = fighter.allies === duel.a ? frontOfA : frontOfB;
    if (!fighter.out) fighter.ground = Math.min(fighter.ground, front - overshoot);
  }
}
