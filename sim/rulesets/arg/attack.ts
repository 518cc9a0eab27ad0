import { signed } from '../../authoring.ts';
import { blow, EXTRA } from './blow.ts';
import type { Combat, Combatant } from './stats.ts';
import { collapse, woundModifier } from './wounds.ts';

export function attack(duel: Combat, fighter: Combatant, foe: Combatant, modifier: number): void {
  const own = fighter.stats;
  const other = foe.stats;
  const offense = own.attack + fighter.attackShift + woundModifier(fighter) + own.shoots * other.cover + modifier;
  const defense = other.defense + foe.defenseShift + woundModifier(foe) + own.flexible * other.againstFlexible;
  duel.tell?.(announce(fighter, foe, offense, defense));
  duel.noteStrike(fighter);
  const { damage, hits, killing, soaked, spent, defended } = blow(
    duel,
    own.strike,
    other.guards[own.damageType],
    offense - defense,
    foe.used,
  );
  fighter.counts.attacks += 1;
  fighter.counts.hits += hits;
  fighter.counts.damage += damage;
  fighter.counts.killing += killing;
  foe.counts.soaked += soaked;
  foe.counts.defenses += (spent + 1) >> 1;
  foe.counts.defended += defended;
  foe.used |= spent;
  foe.wounds += damage;
  if (spent === EXTRA) payForExtra(duel, foe, other.defenseLag);
  if (foe.wounds > other.maxWounds && damage > 0) collapse(duel, foe);
}

export function attackAgain(duel: Combat, fighter: Combatant, foe: Combatant): void {
  duel.tell?.(`${fighter.name} takes an extra action to attack at ${signed(duel.rules.extra_action_modifier)}.`);
  payForExtra(duel, fighter, fighter.stats.attackLag);
  attack(duel, fighter, foe, duel.rules.extra_action_modifier);
}

function payForExtra(duel: Combat, fighter: Combatant, lag: number): void {
  fighter.used |= EXTRA;
  fighter.counts.extras += 1;
  if (lag === 0) return;
  if (fighter.stats.continuous) {
    duel.tell?.(`The extra action puts off the next attack of ${fighter.name} by ${lag}.`);
    if (fighter.delay > 0) fighter.delay += lag;
    else duel.schedule(fighter, fighter.due + lag);
  } else {
    duel.tell?.(`The extra action costs ${fighter.name} ${lag} initiative next round.`);
    fighter.lag = lag;
    duel.shared.lagging = 1;
  }
}

function announce(fighter: Combatant, foe: Combatant, offense: number, defense: number): string {
  const { shoots, weaponName } = fighter.stats;
  const deed = `${shoots ? 'shoots at' : 'attacks'} ${foe.name} with the ${weaponName.replaceAll('_', ' ')}`;
  const against = `${foe.stats.sheet.defense} ${signed(defense)}${forWounds(foe)}`;
  return `${fighter.name} ${deed}: attack ${signed(offense)}${forWounds(fighter)} against ${against}.`;
}

function forWounds(fighter: Combatant): string {
  const modifier = woundModifier(fighter);
  return modifier === 0 ? '' : ` (after ${signed(modifier)} for wounds)`;
}
