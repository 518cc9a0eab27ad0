import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { InputError } from '../errors.ts';
import type { Tally } from '../stats/tally.ts';

/** Works out a cell with no sampling. Throws an `InputError` that says what to do if the fight has too many states. */
export function solve(_ruleset: Ruleset, _setup: Setup): Tally {
  throw new InputError('The solver is not built yet.');
}
