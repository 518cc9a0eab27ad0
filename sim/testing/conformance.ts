import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { setupOf } from '../schema/resolve.ts';
import { checkChunks, checkMirror, checkNoCarry } from './checks/batches.ts';
import { checkReplays } from './checks/replays.ts';
import { checkSolver } from './checks/solver.ts';
import { findHiddenState } from './hidden-state.ts';

export interface ConformanceOptions {
  /** Two sheets, as a scenario would give them. Unlike ones that use much of the game test the most. */
  readonly a?: object;
  readonly b?: object;
  readonly rules?: object;
  /** The default is 100. */
  readonly maxRounds?: number;
  /** How many duels a mirror match plays. The other checks do work in proportion. The default is 20,000. */
  readonly duels?: number;
  /** Say false if the rules favor a side, as when side a always attacks first. It leaves out the mirror match. */
  readonly even?: boolean;
}

export interface Check {
  readonly name: string;
  /** Throws if the ruleset fails. It returns "skipped" for a fight of which not even the opening can be solved. */
  readonly run: () => 'passed' | 'skipped';
}

/** What every ruleset must pass, one against one and three against three. Hand each check to any test framework. */
export function conformance(ruleset: Ruleset, options: ConformanceOptions = {}): Check[] {
  const { a = {}, b = {}, rules, maxRounds = 100, duels = 20_000, even = true } = options;
  const sizes = {
    'one against one': [[a], [b]],
    'three against three': [
      [a, b, a],
      [b, a, b],
    ],
  };
  return Object.entries(sizes).flatMap(([size, [ours, theirs]]) => {
    const check = (name: string, test: (setup: Setup) => unknown, foes = theirs): Check => ({
      name: `${size}: ${name}`,
      run: () => (test(setupOf(ruleset, { a: ours, b: foes, rules, maxRounds })) === 'skipped' ? 'skipped' : 'passed'),
    });
    return [
      check('no hidden state', (setup) => {
        // A copy is new to the search, which then tries its hardest.
        const found = findHiddenState({ ...ruleset }, setup);
        if (found !== undefined) throw found;
      }),
      check('no state carried between duels', (setup) => checkNoCarry(ruleset, setup, duels)),
      check('the same tallies however the duels are chunked', (setup) => checkChunks(ruleset, setup, duels)),
      check('replays add up to the batch', (setup) => checkReplays(ruleset, setup, duels)),
      check('the sampler agrees with the solver', (setup) => checkSolver(ruleset, setup, duels)),
      ...(even ? [check('a mirror match is even', (setup) => checkMirror(ruleset, setup, duels), ours)] : []),
    ];
  });
}
