import type { AGAIN, Dice } from './dice.ts';
import { type Argument, Shelf } from './shelf.ts';
import type { Flat } from './tabulate.ts';

/** One for each argument that a roll may have. */
const MULTIPLIERS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f, 0x165667b1, 0xd3a2646d, 0xfd7046c5, 0xb55a4f09];

let compiled = 0;
const lookUps = new WeakSet<object>();

export function isTabled(callee: unknown): boolean {
  return lookUps.has(callee as object);
}

/**
 * Turns a piece of rule code that rolls dice into one quick draw. The first call with given arguments follows every
 * branch of the dice and stores the odds of each outcome; later calls look them up. A replay still tells each die.
 *
 * The code must depend on its arguments and its dice alone, and its arguments can have no defaults. Outcomes are ranked
 * by their fields in written order, so put first the field that matters most: comparisons between cells are then sharper.
 */
export function tabled<Args extends Argument[], Outcome extends Flat<Outcome>>(
  roll: (dice: Dice, ...args: Args) => Outcome | typeof AGAIN,
): (dice: Dice, ...args: Args) => Outcome {
  const arity = Math.max(0, roll.length - 1);
  if (arity > MULTIPLIERS.length) {
    throw new TypeError(
      `A tabled roll takes at most ${MULTIPLIERS.length} arguments. Gather the constant ones with fixed().`,
    );
  }
  const each = (write: (position: number) => string): string =>
    Array.from({ length: arity }, (_, position) => write(position)).join('');
  const args = each((i) => `arg${i}, `);
  // Each roll gets look-up code of its own, so that the JIT sees one kind of value at each argument.
  const source = `'use strict'; // ${compiled++}
    const { imul } = Math;
    const shelf = new Shelf(roll, (odds, hash, keys) => ({ odds, ${each((i) => `key${i}: keys[${i}], `)} hash, keys, next: undefined }));
    const find = (hash, ${args} extra) => {
      if (extra !== undefined) throw new TypeError('A tabled roll must name each of its arguments, with no defaults.');
      return shelf.find(hash, [${args}]);
    };
    return function lookUp(dice, ${args} extra) {
      ${each((i) => `const key${i} = +(arg${i}.id ?? arg${i});`)}
      const hash = (${each((i) => `imul(key${i} | 0, ${MULTIPLIERS[i] | 0}) + `)} 0) | 0;
      const entry = shelf.buckets[hash >>> shelf.shift];
      if (entry !== undefined ${each((i) => `&& entry.key${i} === key${i} `)}) return dice.draw(entry.odds);
      return dice.draw(find(hash, ${args} extra));
    };`;
  const lookUp = new Function('Shelf', 'roll', source)(Shelf, roll);
  lookUps.add(lookUp);
  return lookUp;
}
