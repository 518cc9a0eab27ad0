import { defineRuleset, orderBy } from '../../authoring.ts';
import { fightHandToHand, shoot } from './attacks.ts';
import { resolveDamage } from './damage.ts';
import { keepsStill, tendImpalement } from './impaling.ts';
import { move, reviewSkirmish } from './movement.ts';
import { checkRules, rules } from './rules.ts';
import { checkSheet, sheet } from './sheet.ts';
import { type Combat, type Combatant, counters, healthOf, shared, state, tracks } from './state.ts';
import { prepare } from './stats.ts';

/** The first four phases are the ticks of a round. The fifth, damage, is its end. */
const READIED_MISSILES = 0;
const MOVEMENT = 1;
const MISSILES = 2;
const MELEE = 3;

export const fangs = defineRuleset({
  name: 'fangs',
  description: 'FANGS Simple Combat: d20 checks in five phases, parries that absorb, and damage that lands at once.',
  rules,
  sheet,
  tracks,
  state,
  shared,
  counters,
  cost: { unit: 'silver in armor', of: ({ armor }, rules) => (armor === 'none' ? 0 : rules.armor[armor].cost) },
  checkRules,
  checkSheet,
  prepare,
  ticksPerRound: () => MELEE + 1,
  steadyPlaces: true,
  health: (fighter) => healthOf(fighter),

  start(duel) {
    for (let index = 0; index < duel.fighters.length; index++) equip(duel.fighters[index]);
    orderBy<Combatant>(duel, agilityOf);
    duel.shared.skirmish = 1;
    reviewSkirmish(duel);
  },

  startRound(duel) {
    for (let index = 0; index < duel.fighters.length; index++) {
      const fighter = duel.fighters[index];
      if (fighter.out) continue;
      if (fighter.impaledBy > 0) tendImpalement(duel, fighter);
      duel.schedule(fighter, !duel.shared.skirmish ? MELEE : fighter.ready ? READIED_MISSILES : MOVEMENT);
    }
  },

  turn(duel, fighter) {
    if (duel.now === MELEE) fightHandToHand(duel, fighter);
    else skirmish(duel, fighter);
  },

  endRound(duel) {
    resolveDamage(duel);
    if (duel.shared.skirmish && !duel.over) reviewSkirmish(duel);
  },
});

function equip(fighter: Combatant): void {
  const { sheet, missile, weaponStructure, shieldStructure } = fighter.stats;
  fighter.hp = sheet.hp;
  fighter.sp = sheet.sp;
  fighter.weapon = weaponStructure;
  fighter.shield = shieldStructure;
  fighter.shots = missile.shots;
  fighter.ready = +(sheet.readied || missile.kind === 'modern');
}

function agilityOf(fighter: Combatant): number {
  return fighter.stats.sheet.agility;
}

/** A fighter's part in one of the phases before melee. */
function skirmish(duel: Combat, fighter: Combatant): void {
  if (duel.now !== MOVEMENT) {
    if (fighter.ready || fighter.stats.sheet.shoot === 'every_round') shoot(duel, fighter);
  } else if (!keepsStill(fighter)) move(duel, fighter);
  const next = duel.now + 1;
  duel.schedule(fighter, next === MISSILES && fighter.shots === 0 ? MELEE : next);
}
