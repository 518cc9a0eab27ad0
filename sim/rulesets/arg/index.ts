import { defineRuleset } from '../../authoring.ts';
import { ACTION } from './blow.ts';
import { reorient, rollFirstTicks, takeTick } from './continuous.ts';
import { drawTies, orderRound, orderSides, TICKS_BEYOND_PHASES, takeTurn } from './rounds.ts';
import { checkRules, rules } from './rules.ts';
import { checkSheet, sheet } from './sheet.ts';
import { counters, shared, state } from './state.ts';
import { type Combat, prepare } from './stats.ts';
import { chooseStance, phasesToClose } from './tactics.ts';
import { bleed, health } from './wounds.ts';

export const arg = defineRuleset({
  name: 'arg',
  description:
    'The ARG System: a d20 against a defense skill, and damage that is the margin times a weapon multiplier.',
  rules,
  sheet,
  tracks: { wounds: { label: 'Wounds' } },
  state,
  shared,
  counters,
  checkRules,
  checkSheet,
  prepare,
  ticksPerRound: (rules) => rules.phases_per_round + (rules.initiative === 'continuous' ? 0 : TICKS_BEYOND_PHASES),
  steadyPlaces: true,
  start,
  startRound,
  turn: (duel, fighter) => (fighter.stats.continuous ? takeTick(duel, fighter) : takeTurn(duel, fighter)),
  endRound,
  health,
});

function start(duel: Combat): void {
  const { fighters } = duel;
  const { continuous } = duel.a.first.stats;
  const walk = duel.rules.distance === 0 ? 0 : phasesToClose(duel);
  if (!continuous) drawTies(duel);
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const { maneuver, preparation, sheet, shoots } = fighter.stats;
    fighter.delay = preparation + (shoots ? 0 : walk) + (maneuver?.phases ?? 0);
    fighter.maneuvering = maneuver === undefined ? 0 : 1;
    if (fighter.stats.eventful || fighter.delay > 0) duel.shared.eventful = 1;
    if (continuous) continue;
    fighter.lot = fighter.place;
    if (sheet.ambush) duel.shared.ambush = 1;
  }
  if (continuous) rollFirstTicks(duel);
}

function startRound(duel: Combat): void {
  if (duel.shared.eventful !== 0) planRound(duel);
  else if (duel.a.first.stats.sidesRoll) orderSides(duel);
}

function planRound(duel: Combat): void {
  const { fighters } = duel;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (fighter.stats.changesStance && !fighter.out) chooseStance(duel, fighter);
  }
  if (!duel.a.first.stats.continuous) orderRound(duel);
}

function endRound(duel: Combat): void {
  const { fighters } = duel;
  const { continuous } = duel.a.first.stats;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (fighter.out) continue;
    fighter.attackShift = 0;
    fighter.defenseShift = 0;
    // With no rounds, a defense roll costs the next attack whenever that falls.
    fighter.used &= continuous ? ACTION : 0;
    if (!continuous) fighter.place = fighter.lot;
  }
  if (duel.rules.bleeding === 0) return;
  bleed(duel);
  if (continuous) reorient(duel);
}
