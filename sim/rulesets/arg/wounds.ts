import { signed } from '../../authoring.ts';
import type { Combat, Combatant } from './stats.ts';

export function woundModifier({ wounds, stats }: Combatant): number {
  // The sign bit makes a mask of each comparison, since a branch here is hard to predict.
  return (
    (((stats.moderateAbove - wounds) >> 31) & stats.moderateStep) +
    (((stats.severeAbove - wounds) >> 31) & stats.severeStep) +
    (((stats.graveAbove - wounds) >> 31) & stats.graveStep)
  );
}

export function health({ wounds, stats }: Combatant): number {
  return Math.max(1, stats.maxWounds + 1 - wounds);
}

/** Settles a new wound that leaves a fighter past his maximum. */
export function collapse(duel: Combat, fighter: Combatant): void {
  if (duel.rules.endurance_roll) {
    const { maxWounds, sheet, skillDie } = fighter.stats;
    const excess = fighter.wounds - maxWounds;
    const bonus = sheet.endurance - excess;
    const difficulty = duel.rules.endurance_difficulty;
    duel.tell?.(
      `${fighter.name} is ${excess} past the maximum, and rolls endurance at ${signed(bonus)} to beat ${difficulty}.`,
    );
    if (duel.roll('endurance', skillDie) + bonus > difficulty) {
      duel.tell?.(`${fighter.name} stays conscious.`);
      return;
    }
  }
  duel.knockOut(fighter);
}

export function bleed(duel: Combat): void {
  const { fighters } = duel;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (fighter.out || fighter.wounds <= fighter.stats.graveAbove) continue;
    duel.tell?.(`${fighter.name} bleeds from grave wounds.`);
    fighter.wounds += duel.rules.bleeding;
    if (fighter.wounds > fighter.stats.maxWounds) collapse(duel, fighter);
  }
}
