import type { Setup } from '../../duel/ruleset.ts';
import type { RulesetSource } from '../../rulesets/source.ts';
import type { Axis, Json, Scenario, ScenarioSource } from '../../scenario/scenario.ts';
import { isMapping, keysOf, type Mapping, own, valueAt } from '../../text/values.ts';
import { readYaml } from '../../text/yaml.ts';
import { type Result, VERSION } from '../result.ts';
import type { InputChange } from './result.ts';

/** All that goes into the numbers, as one tree. */
export function inputsOf(study: Scenario | Result): Mapping {
  const stored = 'format' in study;
  return {
    version: stored ? study.version : VERSION,
    ruleset: rulesetInputs(stored ? study.ruleset.source : study.rulesetSource),
    ...numbersOf(study),
    vary: axisInputs(study.axes, stored ? study.scenario : study.source),
    seed: study.seed,
  };
}

/** The inputs that `Scenario.with` can set. */
export function numbersOf(study: Scenario | Result): Mapping {
  return {
    rules: study.rules,
    fighters: study.fighters,
    max_rounds: 'format' in study ? study.max_rounds : study.maxRounds,
  };
}

/** A rules file's own `rules` are left out, as they show in the scenario's. */
function rulesetInputs(source: RulesetSource): unknown {
  if (source.kind === 'built-in') return source.name;
  if (source.kind === 'module') return `code ${source.digest.slice(0, 12)}`;
  const { rules: _rules, ...game } = readYaml(source.file, source.text).value as Mapping;
  return game;
}

/** A named axis's labels say nothing of what they set, so those come from the text. */
function axisInputs(axes: readonly Axis[], { file, text }: ScenarioSource): Mapping {
  const written = axes.length > 0 ? valueAt(readYaml(file, text).value, ['vary']) : undefined;
  return Object.fromEntries(
    axes.map(({ name, values }) => {
      const labels = valueAt(written, [name]);
      return [name, isMapping(labels) && Object.hasOwn(labels, `${values[0]}`) ? labels : values];
    }),
  );
}

/** Whether one of the two can play the other's cells: they are the same game, give or take its numbers. */
export function isSameGame(old: RulesetSource, next: RulesetSource): boolean {
  if (old.kind !== 'rules-file' || next.kind !== 'rules-file') return isSame(rulesetInputs(old), rulesetInputs(next));
  const [before, after] = [old, next].map(({ file, text }) => readYaml(file, text).value);
  const kindOf = (value: unknown): string => `${typeof value} ${Number.isInteger(value)}`;
  return differences(before, after).every(
    (edit) => edit.path.startsWith('rules.') && typeof edit.old === 'number' && kindOf(edit.old) === kindOf(edit.new),
  );
}

export function isSame(old: unknown, next: unknown): boolean {
  return differences(old, next).length === 0;
}

/** The leaves that differ. A list is one value, except among a rules file's actions and steps. */
export function differences(old: unknown, next: unknown, path = ''): InputChange[] {
  if (old === next) return [];
  const inside = (key: string | number): string => (path === '' ? `${key}` : `${path}.${key}`);
  if (isMapping(old) && isMapping(next)) {
    const keys = [...new Set([...keysOf(old), ...keysOf(next)])];
    return keys.flatMap((key) => differences(own(old, key), own(next, key), inside(key)));
  }
  if (Array.isArray(old) && Array.isArray(next) && old.length === next.length) {
    const items = old.flatMap((item, index) => differences(item, next[index], inside(index + 1)));
    if (items.length === 0 || path.startsWith('ruleset.')) return items;
  }
  return [{ path, ...(old !== undefined && { old: old as Json }), ...(next !== undefined && { new: next as Json }) }];
}

export function isSameFight(old: Setup, next: Setup): boolean {
  return old.maxRounds === next.maxRounds && isSame([old.a, old.b, old.rules], [next.a, next.b, next.rules]);
}
