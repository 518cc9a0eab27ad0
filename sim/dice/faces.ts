import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Handful, Notation } from './notation.ts';

/** One die of a roll. An exploding die shows several faces. */
export interface RolledDie {
  readonly faces: readonly number[];
  /** What it adds to the total: 0 if it was dropped. */
  readonly adds: number;
  readonly dropped: boolean;
}

const MOST_DICE_TRIED = 2_000_000;

/**
 * The batch draws a total, not dice. This finds dice that give it, each set as likely as at the table, by rolling until
 * they do. A total too rare to turn up gets no dice.
 */
export function facesFor({ handfuls, bonus }: Notation, total: number, generator: RandomGenerator): RolledDie[] {
  for (let tried = 0; tried < MOST_DICE_TRIED; ) {
    const rolled = handfuls.flatMap((handful) => rollHandful(handful, generator));
    if (rolled.reduce((sum, { adds }) => sum + adds, bonus) === total) return rolled;
    tried += rolled.length + 1;
  }
  return [];
}

function rollHandful({ sign, count, sides, explodes, keep }: Handful, generator: RandomGenerator): RolledDie[] {
  const rolled = Array.from({ length: count }, () => {
    const faces: number[] = [];
    do faces.push(sides === 'F' ? uniformInt(generator, -1, 1) : uniformInt(generator, 1, sides));
    while (explodes && faces.at(-1) === sides);
    return { faces, sum: faces.reduce((sum, face) => sum + face) };
  });
  const direction = keep?.which === 'lowest' ? 1 : -1;
  const kept = new Set(rolled.toSorted((one, other) => direction * (one.sum - other.sum)).slice(0, keep?.count));
  return rolled.map((die) => ({ faces: die.faces, adds: kept.has(die) ? sign * die.sum : 0, dropped: !kept.has(die) }));
}
