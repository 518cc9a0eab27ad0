import { rollCheck, SUCCESS } from './checks.ts';
import { lodgeWeapon, sufferImpalement } from './impaling.ts';
import { type Combat, type Combatant, FUMBLED, SPENT, STUNNED, UNUSED } from './state.ts';

/** The last phase: all the round's blows land at once, so that two can fell each other. */
export function resolveDamage(duel: Combat): void {
  const { fighters } = duel;
  let impalings = 0;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (fighter.out) continue;
    if (fighter.impaledBy > 0) sufferImpalement(duel, fighter);
    impalings += fighter.impaling;
  }
  for (let index = 0; impalings > 0 && index < fighters.length; index++) {
    if (!fighters[index].out && fighters[index].impaling > 0) lodgeWeapon(duel, fighters[index]);
  }
  for (let index = 0; index < fighters.length; index++) if (!fighters[index].out) takeLosses(duel, fighters[index]);
}

function takeLosses(duel: Combat, fighter: Combatant): void {
  fighter.hp -= fighter.hpLoss;
  fighter.sp -= fighter.spLoss;
  if (fighter.wear > 0) wearItem(duel, fighter);
  if (fighter.hp <= 0 || fighter.sp <= 0) {
    fall(duel, fighter);
    return;
  }
  if (duel.shared.skirmish) fighter.ready = +isReadied(fighter);
  fighter.action = fighter.shocks + fighter.fumbled > 0 ? nextAction(duel, fighter) : UNUSED;
  fighter.hpLoss = 0;
  fighter.spLoss = 0;
  fighter.shocks = 0;
  fighter.fumbled = 0;
  fighter.exposed = 0;
  fighter.parries = 0;
  fighter.dodged = 0;
}

/** A round with no attack readies a missile weapon. One lost to stun or a fumble leaves it as it was. */
function isReadied({ shots, action, ready, stats }: Combatant): boolean {
  if (shots === 0) return false;
  if (stats.missile.kind === 'modern' || action === UNUSED || action === SPENT) return true;
  return ready === 1 && (action === STUNNED || action === FUMBLED);
}

function nextAction(duel: Combat, fighter: Combatant): number {
  for (let shock = 0; shock < fighter.shocks && fighter.action !== STUNNED; shock++) {
    duel.tell?.(`${fighter.name} reels from the blow.`);
    if (rollCheck(duel, fighter.stats.resistStun) >= SUCCESS) continue;
    duel.tell?.(`${fighter.name} is stunned, and loses next round's attack.`);
    fighter.counts.stuns += 1;
    return STUNNED;
  }
  if (!fighter.fumbled) return UNUSED;
  duel.tell?.(`${fighter.name} loses next round's attack to the fumble.`);
  return FUMBLED;
}

function wearItem(duel: Combat, fighter: Combatant): void {
  const { name, wear, weapon, shield, stats, counts } = fighter;
  fighter.wear = 0;
  if (shield > 0) {
    fighter.shield = Math.max(0, shield - wear);
    if (fighter.shield > 0) return;
    duel.tell?.(`${name}'s shield shatters.`);
    counts.breakages += 1;
    return;
  }
  fighter.weapon = Math.max(0, weapon - wear);
  const breaks = weapon >= stats.soundFrom && fighter.weapon < stats.soundFrom;
  counts.breakages += +breaks;
  if (fighter.weapon === 0) duel.tell?.(`${name}'s weapon shatters.`);
  else if (breaks) duel.tell?.(`${name}'s weapon is too damaged to attack with.`);
}

const FATES = { deaths: 'dead', dying: 'dying', comas: 'in a coma', unconscious: 'unconscious' };

function fall(duel: Combat, fighter: Combatant): void {
  const fate = fateOf(fighter);
  duel.tell?.(`At ${fighter.hp} hit points and ${fighter.sp} stun points, ${fighter.name} is ${FATES[fate]}.`);
  fighter.counts[fate] += 1;
  fighter.hp = Math.max(0, fighter.hp);
  fighter.sp = Math.max(0, fighter.sp);
  duel.knockOut(fighter);
}

function fateOf({ hp, sp, stats: { sheet } }: Combatant): keyof typeof FATES {
  if (hp <= 0) return hp <= -sheet.size ? 'deaths' : 'dying';
  return -sp > sheet.constitution ? 'comas' : 'unconscious';
}
