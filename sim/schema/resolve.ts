import type { Entrant, FieldProblem, Ruleset, Setup } from '../duel/ruleset.ts';
import { Given } from '../text/given.ts';
import { Mistakes } from '../text/mistakes.ts';
import { problemsOfRules, problemsOfSheet } from './checks.ts';
import { Filler } from './filler.ts';
import type { Spec } from './kinds.ts';
import { Reader } from './reader.ts';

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
  { a = {}, b = {}, rules: typed = {}, maxRounds = DEFAULT_MAX_ROUNDS }: SetupInput,
): Setup {
  const mistakes = new Mistakes();
  const reader = new Reader(mistakes, ruleset);
  const filler = new Filler(mistakes);
  const written = Given.labeled(typed, 'rules');
  reader.foresee(written);
  const rules = filler.fill(ruleset.rules, reader.read(ruleset.rules, written, ['rules']));
  const entrants = (name: string, sheets: object): Entrant[] =>
    Given.labeled(sheets, name)
      .items()
      .map((given) => ({ name, sheet: filler.fill(ruleset.sheet, reader.read(ruleset.sheet, given, ['sheet'])) }));
  const setup = { rules, a: entrants('a', a), b: entrants('b', b), maxRounds };

  const report = (label: string, problems: FieldProblem[]): void => {
    for (const { path, message } of problems) mistakes.add({ file: [label, ...path].join('.'), message });
  };
  mistakes.throwIfAny();
  report('rules', problemsOfRules(ruleset, rules));
  mistakes.throwIfAny();
  for (const { name, sheet } of [...setup.a, ...setup.b]) report(name, problemsOfSheet(ruleset, sheet, rules));
  mistakes.throwIfAny();
  return setup;
}

/** One field's whole value, with no ruleset around it. */
export function parseAlone(spec: Spec, typed: unknown): unknown {
  const mistakes = new Mistakes();
  const layer = typed === undefined ? undefined : new Reader(mistakes).read(spec, Given.labeled(typed, 'value'), []);
  const value = new Filler(mistakes).fill(spec, layer);
  mistakes.throwIfAny();
  return value;
}
