import { type Side, signed } from '../../authoring.ts';
import { ACTION, EXTRA } from './blow.ts';
import { type Combat, type Combatant, stanceOf } from './stats.ts';

/** Phases until the sides are in reach. If both would hold their ground, each side that needs to close does so. */
export function phasesToClose(duel: Combat): number {
  const { a, b, rules } = duel;
  const eager = +a.fighters.some(advances) + +b.fighters.some(advances);
  const walkers = eager || +a.fighters.some(fightsInMelee) + +b.fighters.some(fightsInMelee);
  if (walkers === 0) return 0;
  const phases = Math.ceil((rules.distance * rules.phases_per_yard) / walkers);
  duel.tell?.(
    `The sides are ${rules.distance} yards apart. With ${walkers === 2 ? 'both' : 'one'} walking, they meet after ${phases} phases.`,
  );
  return phases;
}

function fightsInMelee({ stats }: Combatant): boolean {
  return stats.shoots === 0;
}

function advances(fighter: Combatant): boolean {
  return fightsInMelee(fighter) && !fighter.stats.sheet.hold_ground;
}

export function chooseStance(duel: Combat, fighter: Combatant): void {
  const { stance, stance_when_hurt: whenHurt, stance_when_foe_hurt: whenFoeHurt } = fighter.stats.sheet;
  let chosen = stance;
  if (whenHurt !== 'usual' && seemsHurt(fighter, fighter)) chosen = whenHurt;
  else if (whenFoeHurt !== 'usual' && anySeemsHurt(fighter.enemies, fighter)) chosen = whenFoeHurt;
  duel.tell?.(`${fighter.name} takes the ${chosen} stance.`);
  const usual = stanceOf(stance, duel.rules);
  const now = stanceOf(chosen, duel.rules);
  fighter.attackShift = now.attack - usual.attack;
  fighter.defenseShift = now.defense - usual.defense;
}

export function mayAttackAgain(fighter: Combatant): boolean {
  return fighter.stats.attacksAgain && (fighter.used & EXTRA) === 0;
}

export function wantsToAttackAgain(fighter: Combatant, foe: Combatant): boolean {
  return mayAttackAgain(fighter) && (fighter.stats.sheet.extra_attack === 'always' || seemsHurt(foe, fighter));
}

function seemsHurt(fighter: Combatant, judge: Combatant): boolean {
  return fighter.wounds * 100 > judge.stats.sheet.hurt_above * fighter.stats.maxWounds;
}

function anySeemsHurt({ fighters }: Side<Combatant>, judge: Combatant): boolean {
  for (let index = 0; index < fighters.length; index++) {
    if (!fighters[index].out && seemsHurt(fighters[index], judge)) return true;
  }
  return false;
}

/** Makes the opening maneuver, if it is still to come. Returns whether the fighter may go on to attack. */
export function getsThroughManeuver(duel: Combat, fighter: Combatant): boolean {
  const { maneuver, sheet, skillDie } = fighter.stats;
  if (maneuver === undefined || fighter.maneuvering === 0) return true;
  fighter.maneuvering = 0;
  const { difficulty } = maneuver;
  duel.tell?.(
    `${fighter.name} makes the maneuver "${sheet.maneuver}"${difficulty > 0 ? ` at ${signed(sheet.maneuver_skill)}, to beat ${difficulty}` : ''}.`,
  );
  const succeeds = difficulty === 0 || duel.roll('maneuver', skillDie) + sheet.maneuver_skill > difficulty;
  const modifier = succeeds ? maneuver.on_success : maneuver.on_failure;
  fighter.attackShift += modifier;
  fighter.defenseShift += modifier;
  duel.tell?.(`It ${succeeds ? 'succeeds' : 'fails'}${modifier === 0 ? '' : `, for ${signed(modifier)} this round`}.`);
  if (succeeds || !maneuver.failure_ends_round) return true;
  duel.tell?.(`${fighter.name} can do nothing more this round.`);
  fighter.used |= ACTION | EXTRA;
  return false;
}
