import * as authoring from '../authoring.ts';
import { claimRevealed, revealingFooter } from '../compile/reveal.ts';
import type { Ruleset } from '../duel/ruleset.ts';

/** The variable through which a bundle is handed this very package, wherever the ruleset's file may be. */
export const PACKAGE_VARIABLE = '__tiltyard';

/** What a bundle calls in place of `Math.random`, which refuses. */
export const RANDOM_VARIABLE = '__random';

export type Compile = (body: string, parameters: string[]) => CallableFunction;

/** Runs the bundled code of a TypeScript ruleset, in Node or in a browser, and gives its default export. */
export function runBundle(code: string, compile: Compile, requireModule?: unknown): unknown {
  const module: { exports: { default?: Partial<Ruleset> } } = { exports: {} };
  const parameters = ['module', 'exports', 'require', PACKAGE_VARIABLE, RANDOM_VARIABLE];
  const run = compile(code + revealingFooter(code), parameters);
  Reflect.apply(run, undefined, [module, module.exports, requireModule, authoring, refuseRandom]);
  claimRevealed(module.exports.default?.start);
  return module.exports.default;
}

function refuseRandom(): never {
  throw new Error(
    "Math.random is hidden state: a duel that uses it cannot be replayed or solved. Roll the duel's dice, as in duel.roll('luck', die(100)) <= 20.",
  );
}
