import { type Duel, defineRuleset, type Fighter, type Initiative, rollInitiative } from '../../authoring.ts';
import { chooseFoe } from '../targeting.ts';
import { blows } from './blows.ts';
import { rules } from './rules.ts';
import { checkSheet, experienceOf, type Sheet, sheet } from './sheet.ts';
import { prepare, type Stats } from './stats.ts';

type Combatant = Fighter<Stats, 'hp' | 'defending', 'attacks' | 'hits' | 'damage' | 'soaked' | 'full_defenses'>;

const initiative: Initiative<Combatant> = {
  dice: (fighter) => fighter.stats.initiativeDice,
  bonus: (fighter) => fighter.stats.initiative,
  ties: 'reroll',
};

export const d6 = defineRuleset({
  name: 'd6',
  description: 'Opposed d6 rolls to hit, armor that soaks damage, and penalties for fighting with two weapons.',
  rules,
  sheet,
  tracks: { hp: { label: 'Hit points' } },
  state: { defending: '1 while in full defense' },
  counters: {
    attacks: { label: 'attacks' },
    hits: { label: 'hits', per: 'attacks', role: 'hit' },
    damage: { label: 'points of damage dealt', per: 'hits' },
    soaked: { label: 'points of damage soaked' },
    full_defenses: { label: 'rounds in full defense' },
  },
  cost: { unit: 'experience', of: experienceOf },
  checkSheet,
  prepare,
  steadyPlaces: true,
  health: (fighter) => fighter.hp,

  start({ fighters }) {
    for (let index = 0; index < fighters.length; index++) fighters[index].hp = fighters[index].stats.sheet.hp;
  },

  startRound(duel) {
    for (let index = 0; index < duel.fighters.length; index++) {
      const fighter = duel.fighters[index];
      if (!fighter.out && fighter.stats.sheet.full_defense !== 'never') declareDefense(duel, fighter);
    }
    rollInitiative(duel, initiative);
  },

  turn(duel, fighter) {
    if (fighter.defending) return;
    // When the main hand fells a foe, the off hand goes on to the next.
    let hand = 0;
    while (hand < fighter.stats.hands.attacks.length && !duel.over) hand += attack(duel, fighter, hand);
  },
});

function hpOf(fighter: Combatant): number {
  return fighter.hp;
}

/** Full defense is declared before anyone strikes, and lasts the round. */
function declareDefense(duel: Duel<Combatant>, fighter: Combatant): void {
  const { full_defense: tactic, hurt_at } = fighter.stats.sheet;
  const defends =
    tactic === 'always' ||
    (tactic === 'hurt' && fighter.hp <= hurt_at) ||
    (tactic === 'with_allies' && fighter.allies.standing > 1);
  if (defends) duel.tell?.(`${fighter.name} goes into full defense and gives up attacking this round.`);
  fighter.defending = +defends;
  fighter.counts.full_defenses += +defends;
}

/** Attacks one foe, and returns how many blows that took. */
function attack(duel: Duel<Combatant>, fighter: Combatant, firstHand: number): number {
  const { stats, counts } = fighter;
  const foe = chooseFoe(duel, fighter.enemies, stats.sheet.target, hpOf);
  duel.tell?.(`${fighter.name} attacks ${foe.name} with ${armsOf(stats.sheet, firstHand)}.`);
  duel.noteStrike(fighter);

  const defense = foe.defending ? foe.stats.fullDefense : foe.stats.defense;
  // Capping the hit points lets all foes who are far from falling share one table.
  const struck = blows(duel, stats.hands, firstHand, defense, Math.min(foe.hp, stats.sureToStand));
  counts.attacks += struck.attacks;
  counts.hits += struck.hits;
  counts.damage += struck.damage;
  foe.counts.soaked += struck.soaked;

  foe.hp = Math.max(0, foe.hp - struck.damage);
  if (foe.hp === 0) duel.knockOut(foe);
  return struck.attacks;
}

function armsOf({ weapon, off_hand }: Sheet, firstHand: number): string {
  const held = [weapon, off_hand].slice(firstHand).filter((name) => name !== 'none');
  return held.join(' and ').replaceAll('_', ' ') || 'bare hands';
}
