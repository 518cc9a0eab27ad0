import type { Dice } from '../dice/dice.ts';
import { die } from '../dice/distribution.ts';
import type { Fighter, Side } from './fighter.ts';

/** One of those standing, by lot. */
export function randomOf<F extends Fighter>(dice: Dice, side: Side<F>): F {
  if (side.standing === 1) return side.first;
  let toPass = dice.roll('target', die(side.standing));
  let position = -1;
  while (toPass > 0) if (!side.fighters[++position].out) toPass--;
  return side.fighters[position];
}

/** The one standing with the lowest score (or, with `sign` -1, the highest); the first listed among equals. */
export function lowestOf<F extends Fighter>(side: Side<F>, scoreOf: (fighter: F) => number, sign: 1 | -1 = 1): F {
  let chosen = side.first;
  if (side.standing === 1) return chosen;
  let lowest = sign * scoreOf(chosen);
  for (let position = 0; position < side.fighters.length; position++) {
    const fighter = side.fighters[position];
    if (fighter.out || fighter.index === side.first.index) continue;
    const score = sign * scoreOf(fighter);
    if (score < lowest) {
      lowest = score;
      chosen = fighter;
    }
  }
  return chosen;
}
