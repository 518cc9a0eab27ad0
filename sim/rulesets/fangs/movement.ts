import { lowestOf } from '../../authoring.ts';
import { shootsAtCloseQuarters } from './sheet.ts';
import { type Combat, type Combatant, SPENT, UNUSED } from './state.ts';

export function gapBetween(duel: Combat, fighter: Combatant, foe: Combatant): number {
  return duel.rules.distance - fighter.ground - foe.ground;
}

export function nearestFoe(fighter: Combatant): Combatant {
  return lowestOf(fighter.enemies, groundOf, -1);
}

function groundOf(fighter: Combatant): number {
  return fighter.ground;
}

/** Closes to the range of the weapon in use, or gives ground. Going too far costs the attack, and then defense. */
export function move(duel: Combat, fighter: Combatant): void {
  const { stats } = fighter;
  const { reach, room } = duel.rules;
  const gap = gapBetween(duel, fighter, nearestFoe(fighter));
  const range = fighter.shots > 0 ? Math.max(reach, stats.missile.range) : reach;
  let paces = Math.min(stats.mostPaces, Math.max(0, gap - range));
  if (gap < range && fighter.shots > 0 && stats.sheet.give_ground) {
    const hasToShoot = fighter.action === UNUSED && (fighter.ready === 1 || stats.sheet.shoot === 'every_round');
    paces = 0 - Math.min(hasToShoot ? stats.attackPaces : stats.mostPaces, range - gap, room + fighter.ground);
  }
  if (paces === 0) return;

  fighter.ground += paces;
  const covered = Math.abs(paces);
  if (covered > stats.attackPaces && fighter.action === UNUSED) fighter.action = SPENT;
  if (covered > stats.defendPaces) fighter.exposed = 1;
  duel.tell?.(
    `${fighter.name} moves ${paces > 0 ? 'up' : 'back'} ${covered}, to ${gap - paces} from the nearest foe` +
      `${fighter.exposed ? ', and cannot attack or defend' : covered > stats.attackPaces ? ', and can only defend' : ''}.`,
  );
}

/** Once everyone is within reach of every foe and nobody means to shoot, where they stand no longer matters. */
export function reviewSkirmish(duel: Combat): void {
  const { fighters } = duel;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (fighter.out) continue;
    if (fighter.shots > 0 && shootsAtCloseQuarters(fighter.stats.sheet)) return;
    if (gapBetween(duel, fighter, lowestOf(fighter.enemies, groundOf)) > duel.rules.reach) return;
  }
  duel.shared.skirmish = 0;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (fighter.out) continue;
    fighter.ground = 0;
    fighter.shots = 0;
    fighter.ready = 0;
  }
}
