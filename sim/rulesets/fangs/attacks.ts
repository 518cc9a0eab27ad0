import type { Fixed } from '../../authoring.ts';
import { chooseFoe } from '../targeting.ts';
import { type Attack, type Defense, rollBlow } from './blow.ts';
import { freeWeapon } from './impaling.ts';
import { gapBetween, nearestFoe } from './movement.ts';
import { type Combat, type Combatant, healthOf, SHOT, STRUCK, UNUSED } from './state.ts';

/** Shoots, if the fighter is able, has a foe in range, and would not rather fight hand to hand. */
export function shoot(duel: Combat, fighter: Combatant): void {
  if (fighter.shots === 0 || fighter.action !== UNUSED || fighter.stuckIn > 0) return;
  const { sheet, missile, shot } = fighter.stats;
  if (sheet.in_melee === 'fight' && gapBetween(duel, fighter, nearestFoe(fighter)) <= duel.rules.reach) return;
  const foe = foeWithin(duel, fighter, missile.range);
  if (foe === undefined) return;
  duel.tell?.(`${fighter.name} attacks ${foe.name} with ${fighter.ready ? 'readied ' : ''}${spoken(sheet.missile)}.`);
  fighter.action = SHOT;
  fighter.shots -= 1;
  fighter.counts.shots += 1;

  if (missile.kind === 'thrown' && foe.shield > 0 && canParry(duel, foe)) {
    foe.parries += strike(duel, fighter, foe, shot, foe.stats.parry, foe.shield);
  } else {
    const defense = foe.exposed || foe.dodged ? foe.stats.undefended : foe.stats.dodge;
    const dodges = strike(duel, fighter, foe, shot, defense, 0);
    if (duel.rules.dodge.against === 'one_shot') foe.dodged |= dodges;
  }
}

export function fightHandToHand(duel: Combat, fighter: Combatant): void {
  if (fighter.action !== UNUSED) return;
  if (fighter.stuckIn > 0) {
    freeWeapon(duel, fighter);
    return;
  }
  const { stats } = fighter;
  if (fighter.shots > 0 && stats.sheet.in_melee === 'shoot') return;
  const foe = foeWithin(duel, fighter, duel.rules.reach);
  if (foe === undefined) return;
  const armed = fighter.weapon >= stats.soundFrom;
  duel.tell?.(`${fighter.name} attacks ${foe.name} with ${spoken(armed ? stats.sheet.weapon : 'none')}.`);
  fighter.action = STRUCK;

  const structure = canParry(duel, foe) ? foe.shield || (foe.stuckIn > 0 ? 0 : foe.weapon) : 0;
  const defense = structure > 0 ? foe.stats.parry : foe.stats.undefended;
  foe.parries += strike(duel, fighter, foe, armed ? stats.melee : stats.unarmed, defense, structure);
}

/** The foe that the fighter's tactic picks, or the nearest if that one is too far off. */
function foeWithin(duel: Combat, fighter: Combatant, range: number): Combatant | undefined {
  const { enemies, stats } = fighter;
  if (!duel.shared.skirmish) return chooseFoe(duel, enemies, stats.sheet.target, healthOf);
  const nearest = nearestFoe(fighter);
  if (gapBetween(duel, fighter, nearest) > range) return undefined;
  const chosen = chooseFoe(duel, enemies, stats.sheet.target, healthOf);
  return gapBetween(duel, fighter, chosen) > range ? nearest : chosen;
}

function canParry(duel: Combat, fighter: Combatant): boolean {
  return fighter.exposed === 0 && fighter.parries < duel.rules.parries;
}

/** Rolls a blow and sets its effects aside for the round's end. Returns 1 if the foe tried to defend. */
function strike(
  duel: Combat,
  fighter: Combatant,
  foe: Combatant,
  attack: Fixed<Attack>,
  defense: Fixed<Defense>,
  structure: number,
): number {
  const blow = rollBlow(duel, attack, defense, structure);
  fighter.fumbled |= blow.fumbles;
  fighter.impaling = blow.sticks * (foe.index + 1);
  foe.fumbled |= blow.defenseFumbles;
  foe.hpLoss += blow.hpLoss;
  foe.spLoss += blow.spLoss;
  foe.wear += blow.wear;
  foe.shocks += blow.shocks;

  const { counts } = fighter;
  counts.attacks += 1;
  counts.hits += blow.hits;
  counts.specials += blow.specials;
  counts.criticals += blow.criticals;
  counts.fumbles += blow.fumbles;
  counts.damage += blow.spLoss;
  foe.counts.fumbles += blow.defenseFumbles;
  foe.counts.soaked += blow.soaked;
  foe.counts.defenses += blow.defenses;
  foe.counts.defended += blow.defended;
  return blow.defenses;
}

function spoken(item: string): string {
  return item === 'none' ? 'bare hands' : item.replaceAll('_', ' ');
}
