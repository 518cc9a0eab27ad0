import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import type { Ruleset } from '../../duel/ruleset.ts';
import { InputError } from '../../errors.ts';
import { type Compile, runBundle } from '../../rulesets/run-bundle.ts';
import type { Bundle } from './bundle.ts';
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
  const compile: Compile = (body, parameters) => compileFunction(body, parameters, { filename: SCRIPT_NAME });
  return runBundle(code, compile, createRequire(path));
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
