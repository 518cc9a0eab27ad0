import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import * as authoring from '../../authoring.ts';
import { claimRevealed, revealingFooter } from '../../compile/reveal.ts';
import type { Ruleset } from '../../duel/ruleset.ts';
import { InputError } from '../../errors.ts';
import { type Bundle, PACKAGE_VARIABLE, RANDOM_VARIABLE } from './bundle.ts';
import { SCRIPT_NAME } from './places.ts';

const REQUIRED = {
  name: 'string',
  rules: 'object',
  sheet: 'object',
  tracks: 'object',
  prepare: 'function',
  start: 'function',
};

/** Runs a bundle's code, and gives its default export. */
export function evaluate({ code, path }: Bundle): unknown {
  const module: { exports: { default?: unknown } } = { exports: {} };
  const parameters = ['module', 'exports', 'require', PACKAGE_VARIABLE, RANDOM_VARIABLE];
  const run = compileFunction(code + revealingFooter(code), parameters, { filename: SCRIPT_NAME });
  run(module, module.exports, createRequire(path), authoring, refuseRandom);
  claimRevealed((module.exports.default as Partial<Ruleset> | undefined)?.start);
  return module.exports.default;
}

function refuseRandom(): never {
  throw new Error(
    "Math.random is hidden state: a duel that uses it cannot be replayed or solved. Roll the duel's dice, as in duel.roll('luck', die(100)) <= 20.",
  );
}

/** Types are not checked when a file is bundled, so the export may be anything. */
export function asRuleset(exported: unknown, { file }: Bundle): Ruleset {
  if (typeof exported !== 'object' || exported === null) {
    throw new InputError([
      { file, message: 'This file exports no ruleset. Write: export default defineRuleset({ ... });' },
    ]);
  }
  const parts = exported as Record<string, unknown>;
  const missing = Object.entries(REQUIRED).filter(([part, type]) => typeof parts[part] !== type || !parts[part]);
  if (missing.length === 0) return exported as Ruleset;
  const names = missing.map(([part]) => `"${part}"`).join(', ');
  throw new InputError([{ file, message: `The default export is not a whole ruleset: it lacks ${names}.` }]);
}
