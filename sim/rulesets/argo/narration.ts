import type { Form, Guard } from './form.ts';
import { type Character, positive } from './stats.ts';

const VERBS = { melee: 'attacks', thrown: 'throws at', shot: 'shoots at' };

export function describeAttack(
  fighter: Character,
  form: Form,
  attackTarget: number,
  foe: Character,
  guard: Guard,
  defenseTarget: number,
): string {
  const attack = `${fighter.name} ${VERBS[form.delivery]} ${foe.name} with ${form.weapon}`;
  const defense =
    guard.mode === 'none' ? 'has no active defense' : `can ${guard.mode} on ${need(foe, guard.pool, defenseTarget)}`;
  return `${attack}, needing ${need(fighter, form.pool, attackTarget)}. ${foe.name} ${defense}.`;
}

/** A target number, with what fatigue and wounds have taken off it. */
export function need(fighter: Character, pool: number, target: number): string {
  const penalties = Object.entries({
    fatigue: positive(fighter.fatigue - pool),
    wounds: positive(-fighter.damage_level),
  })
    .filter(([, penalty]) => penalty > 0)
    .map(([cause, penalty]) => `-${penalty} for ${cause}`);
  return `${target} or less${penalties.length > 0 ? ` (after ${penalties.join(' and ')})` : ''}`;
}

export function turns(count: number): string {
  return count === 1 ? '1 turn' : `${count} turns`;
}
