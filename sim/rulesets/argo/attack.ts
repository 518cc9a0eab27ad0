import { resolveCritical } from './criticals.ts';
import type { Form, Guard } from './form.ts';
import { describeAttack } from './narration.ts';
import { CERTAIN, HOPELESS, rollBlow, rollWithBlow } from './rolls.ts';
import { type Character, type Combat, penaltyOf } from './stats.ts';

/**
 * One attack. `aim` is added to its target, and `feint` is taken off the defense's.
 * Most of a run is spent here, so the outcome is applied by arithmetic, and only what is rare takes a branch.
 */
export function attack(
  duel: Combat,
  fighter: Character,
  form: Form,
  foe: Character,
  guard: Guard,
  aim: number,
  feint: number,
): void {
  const attackTarget = form.target + aim - guard.toHit - penaltyOf(fighter, form.pool);
  const defenseTarget = guard.target - feint - penaltyOf(foe, guard.pool);
  duel.tell?.(describeAttack(fighter, form, attackTarget, foe, guard, defenseTarget));
  duel.noteStrike(fighter);
  const blow = rollBlow(duel, form.blow, guard.cover, atLeastHopeless(attackTarget), atLeastHopeless(defenseTarget));
  const shed = guard.martialArts === 0 ? 0 : moveWithBlow(duel, foe, guard, blow.damage);
  const damage = blow.damage - shed;

  fighter.fatigue += form.effort;
  foe.fatigue += Math.imul(guard.effort, blow.defenses);
  foe.damage_level -= damage;
  const { counts } = fighter;
  counts.attacks += 1;
  counts.hits += blow.hits;
  counts.damage += damage;
  foe.counts.soaked += blow.soaked + shed;

  if (foe.damage_level < foe.stats.lowestLevel) duel.knockOut(foe);
  if (blow.critical !== 0) resolveCritical(duel, fighter, foe, blow.critical > 0);
}

function atLeastHopeless(target: number): number {
  return Math.max(HOPELESS, target);
}

function moveWithBlow(duel: Combat, artist: Character, guard: Guard, damage: number): number {
  if (damage === 0) return 0;
  const target = guard.martialTarget - penaltyOf(artist, guard.pool);
  duel.tell?.(`${artist.name} tries to move with the blow, needing ${target} or less.`);
  const shed = Math.min(damage, rollWithBlow(duel, Math.min(CERTAIN, atLeastHopeless(target)), guard.martialArts));
  duel.tell?.(shed > 0 ? `${artist.name} sheds ${shed} of the ${damage} damage.` : `${artist.name} takes it in full.`);
  return shed;
}
