import { defineRuleset, drawLots } from '../../authoring.ts';
import { checkRules, rules } from './rules.ts';
import { checkSheet, pointsOf, sheet } from './sheet.ts';
import { type Character, type Combat, counters, health, prepare, state, tracks } from './stats.ts';
import { takeTurn } from './turn.ts';

export const argo = defineRuleset({
  name: 'argo',
  description: 'Roll-under 3d6, in which each fighter has a turn length of his own and tires as he fights.',
  rules,
  sheet,
  tracks,
  state,
  counters,
  cost: { unit: 'character points', of: pointsOf },
  checkRules,
  checkSheet,
  prepare,
  ticksPerRound: (rules) => rules.turn_length,
  steadyPlaces: true,
  start(duel) {
    for (let index = 0; index < duel.fighters.length; index++) {
      const fighter = duel.fighters[index];
      fighter.damage_level = fighter.stats.fullLevel;
      if (!fighter.stats.plain) applyStart(duel, fighter);
    }
    drawLots(duel);
  },
  turn: takeTurn,
  health,
  survive(fighter) {
    fighter.counts.survivors += 1;
    fighter.counts.days_to_heal += (fighter.stats.fullLevel - fighter.damage_level) * fighter.stats.daysAPoint;
  },
});

function applyStart(duel: Combat, fighter: Character): void {
  const { sheet, firstCondition, donningTurns } = fighter.stats;
  fighter.condition = firstCondition;
  fighter.donning = donningTurns;
  fighter.shots_left = sheet.shots;
  fighter.fatigue = sheet.start.fatigue;
  fighter.damage_level -= sheet.start.damage;
  fighter.stun = sheet.start.stun;
  duel.schedule(fighter, sheet.start.delay);
}
