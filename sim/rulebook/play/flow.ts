import { type Dice, type Duel, die, type Fighter } from '../../authoring.ts';
import { equal, shown } from './arithmetic.ts';

/** The next one standing on a fighter's side, in listed order. */
export function nextStanding({ allies: { fighters }, index }: Fighter): Fighter | undefined {
  for (let position = index - fighters[0].index + 1; position < fighters.length; position++) {
    if (!fighters[position].out) return fighters[position];
  }
  return undefined;
}

/** Whether everyone has had this tick's turn. The last listed is the likeliest not to have. */
export function allHaveActed({ fighters, now }: Duel): boolean {
  for (let before = 1; before <= fighters.length; before++) {
    if (fighters[fighters.length - before].due <= now) return false;
  }
  return true;
}

export function contest(dice: Dice, first: number, second: number): number {
  dice.tell?.(`That makes ${shown(first)} against ${shown(second)}.`);
  if (!equal(first, second)) return first > second ? 0 : 1;
  dice.tell?.('A tie, settled by lot.');
  return dice.roll('lot', die(2)) - 1;
}
