import { defineRuleset } from '../../authoring.ts';
import { declareCards, healthOf, playCard } from './cards.ts';
import { endSegment } from './harm.ts';
import { contest, holds, reviewInitiative } from './initiative.ts';
import { checkRules, MOST_SEGMENTS, rules } from './rules.ts';
import { checkSheet, sheet } from './sheet.ts';
import { type Combat, type Combatant, counters, shared, state, tracks } from './state.ts';
import { prepare } from './stats.ts';

export const armada = defineRuleset({
  name: 'armada',
  description: 'Action cards played at once, segment by segment, with an initiative that is held until it is lost.',
  rules,
  sheet,
  tracks,
  state,
  shared,
  counters,
  checkRules,
  checkSheet,
  prepare,
  ticksPerRound: () => MOST_SEGMENTS,
  steadyPlaces: true,
  health: (fighter) => healthOf(fighter),

  start: (duel) => contest(duel),

  startRound(duel) {
    for (let index = 0; index < duel.fighters.length; index++) {
      const fighter = duel.fighters[index];
      if (fighter.out) continue;
      fighter.counts.initiative += holds(duel, fighter);
      declareCards(duel, fighter);
    }
  },

  turn(duel, fighter) {
    playCard(duel, fighter);
    if (duel.now + 1 < fighter.stats.sheet.segments) duel.schedule(fighter, duel.now + 1);
    if (actsLast(duel, fighter)) endSegment(duel);
  },

  endRound(duel) {
    for (let index = 0; index < duel.fighters.length; index++) {
      if (!duel.fighters[index].out) duel.fighters[index].plan = 0;
    }
    reviewInitiative(duel);
  },

  survive(fighter) {
    fighter.counts.injured_survivors += +(fighter.injury > 0);
  },
});

function actsLast({ fighters, now }: Combat, fighter: Combatant): boolean {
  for (let index = fighter.index + 1; index < fighters.length; index++) if (fighters[index].due === now) return false;
  return true;
}
