import { signed } from '../../authoring.ts';
import { noteInjury, noteMentalChange } from './initiative.ts';
import { makeMoves } from './movement.ts';
import type { Combat, Combatant } from './state.ts';

const MENTAL_STATES = ['steady', 'shaken', 'panicked'];

/** Lands all that was done in a segment at once, so that two can fell each other. */
export function endSegment(duel: Combat): void {
  const { fighters } = duel;
  let moved = false;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (fighter.out) continue;
    moved ||= fighter.stride !== 0;
    if (fighter.frightened + fighter.rallied > 0) changeMentalState(duel, fighter);
    takeDamage(duel, fighter);
  }
  if (moved && !duel.over) makeMoves(duel);
}

function takeDamage(duel: Combat, fighter: Combatant): void {
  const { chart, outAt } = fighter.stats;
  const { incoming, injury } = fighter;
  fighter.damage += incoming;
  fighter.incoming = 0;
  let level = 0;
  for (let next = 1; next < chart.length; next++) level += +(fighter.damage >= chart[next].damage);
  fighter.injury = level;
  fighter.counts.injuries += level - injury;

  const out = fighter.damage >= outAt;
  if (level > injury || out || (duel.rules.initiative.injury === 'any_damage' && incoming > 0))
    noteInjury(duel, fighter);
  if (out) duel.knockOut(fighter);
  else if (level > injury) duel.tell?.(`${fighter.name} is ${chart[level].name}, at ${signed(chart[level].modifier)}.`);
}

function changeMentalState(duel: Combat, fighter: Combatant): void {
  const fear = Math.min(Math.max(0, fighter.fear + fighter.frightened - fighter.rallied), MENTAL_STATES.length - 1);
  fighter.frightened = 0;
  fighter.rallied = 0;
  if (fear === fighter.fear) return;
  duel.tell?.(`${fighter.name} is now ${MENTAL_STATES[fear]}.`);
  fighter.counts.frights += +(fear > fighter.fear);
  fighter.fear = fear;
  noteMentalChange(duel, fighter);
}
