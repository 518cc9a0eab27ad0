import { type Dice, type Fighter, lowestOf, oneOf, randomOf, type Side, type ValueOf } from '../authoring.ts';

/** The tactic that every built-in system offers for parties. */
export const targetField = oneOf(
  ['first', 'weakest', 'strongest', 'random'],
  'Whom to attack: the first foe standing, the nearest to falling, the farthest from it, or any by lot',
);

export type Targeting = ValueOf<typeof targetField>;

export function chooseFoe<F extends Fighter>(
  dice: Dice,
  foes: Side<F>,
  tactic: Targeting,
  health: (foe: F) => number,
): F {
  if (foes.standing === 1 || tactic === 'first') return foes.first;
  return tactic === 'random' ? randomOf(dice, foes) : lowestOf(foes, health, tactic === 'weakest' ? 1 : -1);
}
