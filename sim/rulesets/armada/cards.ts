import { type Dice, die, type Fixed, tabled } from '../../authoring.ts';
import { chooseFoe } from '../targeting.ts';
import { holds } from './initiative.ts';
import { advance, foremostOf, gapBetween, withdraw } from './movement.ts';
import type { Combat, Combatant } from './state.ts';
import type { Segment } from './stats.ts';

const pickPlan = tabled((dice: Dice, { weights }: Fixed<{ weights: readonly number[] }>) => {
  let lot = dice.roll('plan', die(weights.reduce((sum, weight) => sum + weight)));
  let plan = 0;
  while (lot > weights[plan]) lot -= weights[plan++];
  return plan;
});

export function declareCards(duel: Combat, fighter: Combatant): void {
  const { plans, mix } = fighter.stats;
  if (plans.length > 1) fighter.plan = pickPlan(duel, mix);
  duel.tell?.(`${fighter.name} declares: ${spoken(plans[fighter.plan].cards.join(', '))}.`);
}

/** Plays this segment's card. What it does to anyone waits for the segment's end. */
export function playCard(duel: Combat, fighter: Combatant): void {
  const segment = segmentOf(duel, fighter);
  if (segment.kind !== 'attack') {
    playOtherCard(duel, fighter, segment);
    return;
  }
  const { reach, sheet } = fighter.stats;
  const nearest = foremostOf(fighter.enemies);
  if (gapBetween(duel, fighter, nearest) > reach) advance(duel, fighter, reach);
  else if (!segment.acts) duel.tell?.(`${fighter.name} winds up: ${spoken(segment.card)}.`);
  else {
    const chosen = chooseFoe(duel, fighter.enemies, sheet.target, healthOf);
    attack(duel, fighter, gapBetween(duel, fighter, chosen) > reach ? nearest : chosen, segment);
  }
}

export function healthOf({ stats, damage }: Combatant): number {
  return stats.outAt - damage;
}

function segmentOf(duel: Combat, fighter: Combatant): Segment {
  return fighter.stats.plans[fighter.plan].segments[duel.now];
}

function attack(duel: Combat, fighter: Combatant, foe: Combatant, segment: Segment): void {
  const { stats, counts } = fighter;
  const { initiative } = duel.rules;
  duel.tell?.(
    `Segment ${duel.now + 1}: ${fighter.name}'s ${spoken(segment.card)} at ${foe.name}'s ${segment.location}.`,
  );
  const condition = stats.chart[fighter.injury].modifier + stats.mentalModifiers[fighter.fear];
  const value =
    segment.attack + condition + initiative.attack * holds(duel, fighter) + duel.roll('attack', stats.weaponDice);
  const defense = segmentOf(duel, foe).defense[segment.locationIndex] + initiative.defense * holds(duel, foe);
  const damage = Math.max(0, value - defense) * segment.multiplier;
  duel.tell?.(`Attack ${value} against defense ${defense}: ${describeDamage(damage, segment)}.`);

  counts.attacks += 1;
  counts.hits += +(damage > 0);
  counts.damage += damage;
  foe.incoming = Math.min(foe.incoming + damage, healthOf(foe));
  foe.frightened |= +(damage >= foe.stats.sheet.nerve);
}

function describeDamage(damage: number, { multiplier, location }: Segment): string {
  if (damage === 0) return 'no damage';
  if (multiplier === 1) return `${damage} damage`;
  return `${damage / multiplier}, times ${multiplier} for the ${location}, is ${damage} damage`;
}

function playOtherCard(duel: Combat, fighter: Combatant, segment: Segment): void {
  duel.tell?.(
    `Segment ${duel.now + 1}: ${fighter.name} ${segment.acts ? 'plays' : 'prepares'} ${spoken(segment.card)}.`,
  );
  if (!segment.acts) return;
  // Guards and dodges are already part of the segment's defense.
  if (segment.kind === 'advance') advance(duel, fighter, 0);
  else if (segment.kind === 'withdraw') withdraw(duel, fighter);
  else if (segment.kind === 'rally') fighter.rallied = 1;
  else if (segment.kind === 'taunt') taunt(duel, fighter, segment);
}

function taunt(duel: Combat, fighter: Combatant, segment: Segment): void {
  const foe = chooseFoe(duel, fighter.enemies, fighter.stats.sheet.target, healthOf);
  const { nerve } = foe.stats.sheet;
  const total = duel.roll('taunt', fighter.stats.tauntDice) + segment.attack;
  duel.tell?.(`Taunt ${total} against ${foe.name}'s nerve of ${nerve}: it ${total >= nerve ? 'works' : 'fails'}.`);
  foe.frightened |= +(total >= nerve);
}

function spoken(name: string): string {
  return name.replaceAll('_', ' ');
}
