import { chooseFoe } from '../targeting.ts';
import { attack } from './attack.ts';
import { giveUpWeapon, loseMark } from './criticals.ts';
import { ALTERED, EMPTY_HANDED, type Form, NO_ARMOR, NO_SHIELD, OFF_GUARD } from './form.ts';
import { need, turns } from './narration.ts';
import { type Character, type Combat, formNow, health, penaltyOf, positive, THREE_DICE } from './stats.ts';

export function takeTurn(duel: Combat, fighter: Character): void {
  const { stats } = fighter;
  if (fighter.condition !== 0 || !stats.plain) {
    takeFullTurn(duel, fighter);
    return;
  }
  // What the full turn comes to for a fighter with nothing amiss and nothing to decide.
  const foe = fighter.enemies.first;
  fighter.fatigue = positive(fighter.fatigue - stats.recovery);
  duel.schedule(fighter, duel.now + stats.usual.attackTime);
  attack(duel, fighter, stats.usual, foe, formNow(foe).guard, 0, 0);
}

function takeFullTurn(duel: Combat, fighter: Character): void {
  if (fighter.stats.sheet.action === 'none') return;
  if (fighter.stun > 0) recoverFromStun(duel, fighter);
  else {
    recover(duel, fighter);
    if (!pause(duel, fighter) && !seeToGear(duel, fighter)) {
      takeOffensive(duel, fighter);
      return;
    }
    loseMark(fighter);
  }
  duel.schedule(fighter, duel.now + formNow(fighter).turnTime);
}

function recoverFromStun(duel: Combat, fighter: Character): void {
  fighter.counts.stunned += 1;
  fighter.stun -= 1;
  if (fighter.stun === 0) fighter.condition &= ~OFF_GUARD;
  duel.tell?.(`${fighter.name} is stunned, ${fighter.stun > 0 ? `for ${turns(fighter.stun)} more` : 'but comes to'}.`);
}

function recover(duel: Combat, fighter: Character): void {
  fighter.fatigue = positive(fighter.fatigue - fighter.stats.recovery);
  fighter.condition &= ~OFF_GUARD;
  if (fighter.condition < ALTERED) return;
  fighter.condition -= ALTERED;
  duel.tell?.(`${fighter.name}'s stats ${fighter.condition < ALTERED ? 'are back to' : 'move a point toward'} normal.`);
}

/** Rests or waits, if he wants to or must. Returns whether that took the turn. */
function pause(duel: Combat, fighter: Character): boolean {
  const { sheet } = fighter.stats;
  const { rules } = duel;
  const { pool } = formNow(fighter);
  if (sheet.pause_at > 0 && fighter.fatigue - pool >= sheet.pause_at) fighter.pausing = 1;
  else if (fighter.fatigue <= positive(pool - sheet.resume_with)) fighter.pausing = 0;
  const exhausted = rules.exhaustion && fighter.fatigue >= rules.exhausted_at * pool;
  if (sheet.action === 'attack' && fighter.pausing === 0 && !exhausted) return false;

  const rests = (sheet.action === 'attack' ? sheet.recover_by : sheet.action) === 'rest';
  duel.tell?.(`${fighter.name} ${exhausted ? 'is exhausted, and ' : ''}${rests ? 'rests, off guard' : 'waits'}.`);
  fighter.counts.pauses += 1;
  if (rests) {
    fighter.fatigue = positive(fighter.fatigue - rules.rest_recovery);
    fighter.condition |= OFF_GUARD;
  }
  return true;
}

/** Dons, readies or loads whatever needs it first. Returns whether that took the turn. */
function seeToGear(duel: Combat, fighter: Character): boolean {
  const { sheet } = fighter.stats;
  const { condition } = fighter;
  if (fighter.donning > 0) {
    if (--fighter.donning === 0) fighter.condition &= ~NO_ARMOR;
    duel.tell?.(`${fighter.name} puts on armor${toGo(fighter.donning)}.`);
  } else if (condition & EMPTY_HANDED && sheet.readies_weapon && fighter.weapon_gone === 0) {
    ready(duel, fighter, EMPTY_HANDED);
  } else if (condition & NO_SHIELD && sheet.readies_shield && fighter.shield_gone === 0) {
    ready(duel, fighter, NO_SHIELD);
  } else if (fighter.loading > 0 && !(condition & EMPTY_HANDED)) {
    fighter.loading -= 1;
    duel.tell?.(`${fighter.name} loads ${formNow(fighter).weapon}${toGo(fighter.loading)}.`);
  } else return false;
  return true;
}

function ready(duel: Combat, fighter: Character, lack: number): void {
  const left = duel.rules.ready_turns - ++fighter.readying;
  const readied = fighter.condition & ~lack;
  duel.tell?.(
    `${fighter.name} readies ${lack === NO_SHIELD ? 'the shield' : fighter.stats.forms[readied].weapon}${toGo(left)}.`,
  );
  if (left > 0) return;
  fighter.condition = readied;
  fighter.readying = 0;
}

function toGo(left: number): string {
  return left > 0 ? `, with ${turns(left)} to go` : '';
}

function takeOffensive(duel: Combat, fighter: Character): void {
  if (fighter.mark !== 0 && duel.fighters[fighter.mark - 1].out) loseMark(fighter);
  const foe =
    fighter.mark !== 0
      ? duel.fighters[fighter.mark - 1]
      : chooseFoe(duel, fighter.enemies, fighter.stats.sheet.target, health);
  const form = formNow(fighter);
  if (form.delivery === 'melee') fightHandToHand(duel, fighter, form, foe);
  else if (fighter.aim < fighter.stats.sheet.aim_turns) takeAim(duel, fighter, form, foe);
  else shoot(duel, fighter, form, foe);
}

function fightHandToHand(duel: Combat, fighter: Character, form: Form, foe: Character): void {
  const { guard } = formNow(foe);
  const { feint } = fighter;
  const feintAt = fighter.stats.sheet.feint_at;
  duel.schedule(fighter, duel.now + form.attackTime);
  if (feintAt > 0 && fighter.mark === 0 && guard.target - penaltyOf(foe, guard.pool) >= feintAt) {
    makeFeint(duel, fighter, form, foe);
    return;
  }
  loseMark(fighter);
  attack(duel, fighter, form, foe, guard, 0, feint);
}

function makeFeint(duel: Combat, fighter: Character, form: Form, foe: Character): void {
  const target = form.target - penaltyOf(fighter, form.pool);
  duel.tell?.(`${fighter.name} feints at ${foe.name}, needing ${need(fighter, form.pool, target)}.`);
  const margin = target - duel.roll('feint', THREE_DICE);
  fighter.mark = foe.index + 1;
  fighter.feint = margin < 0 ? 0 : margin + duel.rules.feint_bonus;
  fighter.fatigue += form.effort;
  fighter.counts.feints += 1;
  duel.tell?.(
    margin < 0 ? `${foe.name} is not fooled.` : `${foe.name} will defend the next blow at -${fighter.feint}.`,
  );
}

function takeAim(duel: Combat, fighter: Character, form: Form, foe: Character): void {
  fighter.mark = foe.index + 1;
  fighter.aim += 1;
  fighter.counts.aims += 1;
  duel.tell?.(`${fighter.name} aims at ${foe.name}, for +${aimBonus(duel, fighter)} so far.`);
  duel.schedule(fighter, duel.now + form.turnTime);
}

function aimBonus({ rules }: Combat, fighter: Character): number {
  return Math.min(rules.aim_limit, positive(fighter.aim - 1) * rules.aim_bonus);
}

function shoot(duel: Combat, fighter: Character, form: Form, foe: Character): void {
  const aim = aimBonus(duel, fighter);
  const { guard, guardAgainstShots } = formNow(foe);
  duel.schedule(fighter, duel.now + form.attackTime);
  fighter.loading = form.reload;
  if (fighter.shots_left > 0 && --fighter.shots_left === 0) {
    duel.tell?.(`${fighter.name} is down to one last ${form.delivery === 'shot' ? 'shot' : 'throw'}.`);
    giveUpWeapon(fighter);
  }
  attack(duel, fighter, form, foe, form.delivery === 'shot' ? guardAgainstShots : guard, aim, 0);
}
