import type { Ruleset } from '../../duel/ruleset.ts';
import { RuleError } from '../../errors.ts';
import type { Bundle } from './bundle.ts';
import { placeOf } from './places.ts';

/** The functions of a ruleset that the engine calls. */
export const HOOKS = [
  'checkRules',
  'checkSheet',
  'prepare',
  'ticksPerRound',
  'start',
  'startRound',
  'turn',
  'endRound',
  'health',
  'survive',
] as const;
export type HookName = (typeof HOOKS)[number];

/** No hook takes more than two arguments. */
export type Hook = (first?: unknown, second?: unknown) => unknown;

/** How long one call of a hook may last. A duel is many calls, and may take any time. */
export const PATIENCE_MS = Number(process.env.TILTYARD_LOOP_SECONDS ?? 10) * 1000;

export function withHooks(ruleset: Ruleset, wrap: (hook: Hook, name: HookName) => Hook): Ruleset {
  const present = HOOKS.filter((name) => ruleset[name] !== undefined);
  return { ...ruleset, ...Object.fromEntries(present.map((name) => [name, wrap(ruleset[name] as Hook, name)])) };
}

export function endlessCall(name: string, hook: unknown, bundle: Bundle): RuleError {
  const message = `One call of ${name} has not returned after ${PATIENCE_MS / 1000} seconds. Look for a loop that never ends, in it or in what it calls.`;
  return new RuleError(message, placeOf(hook, bundle));
}
