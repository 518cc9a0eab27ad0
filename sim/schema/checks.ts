import type { FieldProblem, Ruleset } from '../duel/ruleset.ts';
import { InputError, messageOf, RuleError } from '../errors.ts';
import { quote } from '../text/names.ts';
import type { Spec } from './kinds.ts';
import { noEntryOf } from './reader.ts';
import { entryAt, referencesIn } from './references.ts';

/** Mistakes in whole rules that no single field shows. */
export function problemsOfRules(ruleset: Ruleset, rules: unknown): FieldProblem[] {
  return problemsOf(ruleset.rules, rules, rules, () => ruleset.checkRules?.(rules));
}

export function problemsOfSheet(ruleset: Ruleset, sheet: unknown, rules: unknown): FieldProblem[] {
  return problemsOf(ruleset.sheet, sheet, rules, () => ruleset.checkSheet?.(sheet, rules));
}

function problemsOf(
  spec: Spec,
  value: unknown,
  rules: unknown,
  check: () => FieldProblem[] | undefined,
): FieldProblem[] {
  const missing = referencesIn(spec, value).filter((reference) => entryAt(rules, reference) === undefined);
  if (missing.length > 0) {
    return missing.map(({ path, catalog, name }) => ({
      path,
      message: `${noEntryOf(catalog)} is called ${quote(name)}.`,
    }));
  }
  try {
    return check() ?? [];
  } catch (thrown) {
    if (thrown instanceof InputError) throw thrown;
    const message =
      thrown instanceof RuleError ? thrown.message : `The ruleset's own check failed: ${messageOf(thrown)}`;
    return [{ path: [], message }];
  }
}
