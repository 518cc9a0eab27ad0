import { hpShareOf } from './blow.ts';
import { rollCheck, SUCCESS } from './checks.ts';
import { type Combat, type Combatant, SHOT, SPENT, UNUSED } from './state.ts';

/** Leaves a weapon in the foe it impaled this round. A fighter holds one such weapon at a time. */
export function lodgeWeapon(duel: Combat, fighter: Combatant): void {
  const victim = duel.fighters[fighter.impaling - 1];
  fighter.impaling = 0;
  if (victim.impaledBy > 0) return;
  duel.tell?.(`${fighter.name}'s weapon sticks in ${victim.name}.`);
  victim.impaledBy = fighter.index + 1;
  if (fighter.action === SHOT) victim.impaledByMissile = 1;
  else fighter.stuckIn = victim.index + 1;
}

/** The wielder spends an attack on pulling the weapon out. */
export function freeWeapon(duel: Combat, fighter: Combatant): void {
  duel.tell?.(`${fighter.name} tries to free the stuck weapon.`);
  fighter.action = SPENT;
  if (rollCheck(duel, fighter.stats.freeWeapon) < SUCCESS) return;
  const victim = duel.fighters[fighter.stuckIn - 1];
  fighter.stuckIn = 0;
  if (!victim.out) victim.impaledBy = 0;
}

/** What a victim does first in a round: nothing, keep still, or spend the attack on pulling the weapon out. */
export function tendImpalement(duel: Combat, victim: Combatant): void {
  if (keepsStill(victim)) {
    duel.tell?.(`${victim.name} keeps still.`);
    victim.exposed = 1;
    if (victim.action === UNUSED) victim.action = SPENT;
  } else if (victim.stats.sheet.when_impaled === 'pull_free' && victim.action === UNUSED) {
    duel.tell?.(`${victim.name} tries to pull the weapon out of the wound.`);
    victim.action = SPENT;
    if (rollCheck(duel, victim.stats.freeSelf) < SUCCESS) return;
    const wielder = duel.fighters[victim.impaledBy - 1];
    if (!victim.impaledByMissile && !wielder.out) wielder.stuckIn = 0;
    victim.impaledBy = 0;
    victim.impaledByMissile = 0;
  }
}

export function keepsStill(fighter: Combatant): boolean {
  return fighter.impaledBy > 0 && fighter.stats.sheet.when_impaled === 'keep_still';
}

/** A weapon left in the wound for a whole round does its damage again, past any armor. */
export function sufferImpalement(duel: Combat, victim: Combatant): void {
  if (keepsStill(victim)) return;
  const { melee, shot } = duel.fighters[victim.impaledBy - 1].stats;
  const damage = Math.max(0, duel.roll('stuck weapon', (victim.impaledByMissile ? shot : melee).damage));
  duel.tell?.(`The weapon stuck in ${victim.name} does ${damage} damage.`);
  victim.spLoss += damage;
  victim.hpLoss += hpShareOf(damage, victim.stats.undefended);
}
