import { type Initiative, lowestOf, rollInitiative, type Side } from '../../authoring.ts';
import type { Combat, Combatant } from './state.ts';

const NOBODY = -1;
const HOLDER_INJURED = 1;
const FOE_INJURED = 2;
const HOLDER_UNSETTLED = 4;

const initiative: Initiative<Combatant> = {
  dice: (fighter) => fighter.stats.initiativeDice,
  bonus: ({ stats, injury }) => stats.sheet.fitness + stats.chart[injury].modifier,
  ties: 'reroll',
};

/** 1 for the holder of the initiative, and 0 for everyone else. */
export function holds(duel: Combat, fighter: Combatant): number {
  return +(duel.shared.holder === fighter.index);
}

/** Everyone rolls, and the best of all, or the best of one side, takes the initiative. */
export function contest(duel: Combat, side?: Side<Combatant>): void {
  rollInitiative(duel, initiative);
  let winner = lowestOf(side ?? duel.a, placeOf);
  if (side === undefined && winner.place > 0) winner = lowestOf(duel.b, placeOf);
  duel.shared.holder = winner.index;
  if (duel.a.standing + duel.b.standing > 2) duel.tell?.(`${winner.name} has the initiative.`);
  // Everyone acts at once, so the order itself is not kept.
  for (let index = 0; index < duel.fighters.length; index++) {
    if (!duel.fighters[index].out) duel.fighters[index].place = index;
  }
}

function placeOf(fighter: Combatant): number {
  return fighter.place;
}

export function noteInjury(duel: Combat, fighter: Combatant): void {
  const { shared, rules, fighters } = duel;
  if (shared.holder === fighter.index) shared.upsets |= HOLDER_INJURED;
  else if (rules.initiative.when_lost === 'pass' && shared.holder !== NOBODY) {
    if (fighters[shared.holder].allies !== fighter.allies) shared.upsets |= FOE_INJURED;
  }
}

export function noteMentalChange(duel: Combat, fighter: Combatant): void {
  duel.shared.upsets |= HOLDER_UNSETTLED * holds(duel, fighter);
}

/** At the end of a round, the holder keeps the initiative unless injured or changed in mental state. */
export function reviewInitiative(duel: Combat): void {
  const { shared, rules } = duel;
  const { upsets } = shared;
  shared.upsets = 0;
  if (shared.holder === NOBODY) return;
  if (rules.initiative.lasts === 'first_round') {
    duel.tell?.('The bonuses for initiative end.');
    shared.holder = NOBODY;
    return;
  }
  const holder = duel.fighters[shared.holder];
  if (!holder.out && (upsets & ~FOE_INJURED) === 0) return;

  const bothInjured = (upsets & HOLDER_INJURED) !== 0 && (upsets & FOE_INJURED) !== 0;
  duel.tell?.(`${holder.name} loses hold of the initiative.`);
  if (rules.initiative.when_lost === 'roll_again' || bothInjured) contest(duel);
  else if (holder.enemies.standing > 1) contest(duel, holder.enemies);
  else {
    shared.holder = holder.enemies.first.index;
    duel.tell?.(`It passes to ${holder.enemies.first.name}.`);
  }
}
