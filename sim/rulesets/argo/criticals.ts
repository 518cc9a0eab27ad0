import { EMPTY_HANDED, NO_SHIELD, OFF_GUARD, ON_SIDEARM } from './form.ts';
import { turns } from './narration.ts';
import { rollCriticalEffect } from './rolls.ts';
import { type Character, type Combat, formNow } from './stats.ts';

/** A critical success brings an effect on the foe, and a critical failure one on the attacker. */
export function resolveCritical(duel: Combat, fighter: Character, foe: Character, success: boolean): void {
  if (success) fighter.counts.criticals += 1;
  else fighter.counts.fumbles += 1;
  const victim = success ? foe : fighter;
  if (victim.out) return;
  const { effect, amount } = rollCriticalEffect(duel, victim.stats.criticalEffects);
  if (effect === 'extra_damage') {
    duel.tell?.(`${victim.name} takes ${amount} extra damage, which nothing reduces.`);
    if (success) fighter.counts.damage += amount;
    victim.damage_level -= amount;
    if (victim.damage_level < victim.stats.lowestLevel) duel.knockOut(victim);
  } else if (effect === 'stun') stun(duel, victim, amount);
  else if (effect === 'drop_weapon' || effect === 'break_weapon') disarm(duel, victim, effect === 'break_weapon');
  else if (effect !== 'none') unshield(duel, victim, effect === 'break_shield');
}

function stun(duel: Combat, victim: Character, length: number): void {
  victim.stun = Math.max(victim.stun, length);
  if (victim.stun > 0) victim.condition |= OFF_GUARD;
  duel.tell?.(`${victim.name} is stunned for ${turns(victim.stun)}.`);
}

function disarm(duel: Combat, victim: Character, breaks: boolean): void {
  if (victim.stats.sheet.weapon === 'none' || victim.condition & EMPTY_HANDED) {
    duel.tell?.(`${victim.name} holds no weapon to ${breaks ? 'break' : 'drop'}.`);
    return;
  }
  duel.tell?.(`${victim.name} ${breaks ? 'breaks' : 'drops'} ${formNow(victim).weapon}.`);
  victim.condition |= EMPTY_HANDED;
  victim.readying = 0;
  loseMark(victim);
  if (breaks) giveUpWeapon(victim);
}

function unshield(duel: Combat, victim: Character, breaks: boolean): void {
  if (victim.stats.sheet.shield === 'none' || victim.condition & NO_SHIELD) {
    duel.tell?.(`${victim.name} holds no shield to ${breaks ? 'break' : 'drop'}.`);
    return;
  }
  duel.tell?.(`${victim.name} ${breaks ? 'breaks' : 'drops'} the shield.`);
  victim.condition |= NO_SHIELD;
  if (breaks) victim.shield_gone = 1;
}

/** The weapon in his hand is broken or spent, which leaves him a sidearm to ready, or nothing. */
export function giveUpWeapon(fighter: Character): void {
  if (fighter.stats.sheet.sidearm === 'none' || fighter.condition & ON_SIDEARM) fighter.weapon_gone = 1;
  else fighter.condition |= ON_SIDEARM;
  fighter.condition |= EMPTY_HANDED;
  fighter.loading = 0;
  fighter.shots_left = 0;
  loseMark(fighter);
}

export function loseMark(fighter: Character): void {
  fighter.mark = 0;
  fighter.aim = 0;
  fighter.feint = 0;
}
