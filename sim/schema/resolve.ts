import type { Ruleset, Setup } from '../duel/ruleset.ts';

export interface SetupInput {
  /** A sheet as a scenario would give it, or a list of them for a party. */
  readonly a?: object;
  readonly b?: object;
  readonly rules?: object;
  readonly maxRounds?: number;
}

export const DEFAULT_MAX_ROUNDS = 1000;

/** Makes a setup with no scenario file, for tests and programs. Defaults are filled in, and mistakes throw. */
export function setupOf(
  ruleset: Ruleset,
  { a = {}, b = {}, rules = {}, maxRounds = DEFAULT_MAX_ROUNDS }: SetupInput,
): Setup {
  const entrants = (name: string, sheets: object) =>
    (Array.isArray(sheets) ? sheets : [sheets]).map((sheet) => ({ name, sheet: ruleset.sheet.parse(sheet) }));
  return { rules: ruleset.rules.parse(rules), a: entrants('a', a), b: entrants('b', b), maxRounds };
}
