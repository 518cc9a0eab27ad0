import { parseNotation } from '../dice/notation.ts';
import { entryChoices } from '../schema/describe.ts';
import { type Leaf, leavesIn } from '../schema/walk.ts';
import type { Assumption } from '../studies/result.ts';
import { decimalsOf } from '../text/numbers.ts';
import type { Json, Scenario } from './scenario.ts';

/** One value that a slider or a sensitivity study can change, with `scenario.with({ [path]: value })`. */
export interface Knob {
  readonly path: string;
  /** The path in parts, since a name may hold dots: `['fighters', 'knight', 'hp']`. */
  readonly keys: readonly string[];
  readonly kind: 'whole' | 'decimal' | 'flag' | 'dice' | 'choice';
  /** Before any axis is applied. */
  readonly value: number | boolean | string;
  readonly description: string;
  /** For numbers. A bound is left out where the ruleset gives none. */
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  readonly choices?: readonly string[];
  /** The file or a setting gives it, rather than a default. */
  readonly set: boolean;
  /** Setting it reaches some cell. It is false where an axis sets it in every cell, and `with` then refuses it. */
  readonly used: boolean;
  /** Some cell holds another value than `value`, through an axis. */
  readonly varied: boolean;
  readonly assumed: boolean;
}

/** Every number, flag, dice and choice of the rules and of those who fight, less those that no cell reads. */
export function knobsOf(scenario: Scenario): Knob[] {
  const { provenance } = scenario;
  return leavesInUse(scenario).flatMap((leaf) => {
    const control = controlOf(leaf, scenario.rules);
    if (control === undefined) return [];
    const { keys, spec, value, variants } = leaf;
    const set = provenance.isSet(keys);
    return {
      path: keys.join('.'),
      keys,
      ...control,
      value: value as Knob['value'],
      description: spec.description,
      set,
      used: provenance.variedBy(keys) === undefined,
      varied: variants.size > 1 || !variants.has(value),
      assumed: leaf.assumed && !set,
    };
  });
}

const MOST_NAMED = 3;

/** The assumed defaults that the cells use. One that many fighters share is listed once, as `fighters.*.FIELD`. */
export function assumptionsOf(scenario: Scenario): Assumption[] {
  const { provenance } = scenario;
  const alike = new Map<string, Leaf[]>();
  for (const leaf of leavesInUse(scenario)) {
    const { keys, value, variants } = leaf;
    if (!leaf.assumed || !variants.has(value) || provenance.isSet(keys) || provenance.variedBy(keys)) continue;
    const kind = JSON.stringify([keys[0] === 'fighters' ? keys.slice(2) : keys, value]);
    if (!alike.has(kind)) alike.set(kind, []);
    alike.get(kind)?.push(leaf);
  }
  return [...alike.values()]
    .flatMap((leaves) => (leaves.length > MOST_NAMED ? [{ ...leaves[0], keys: leaves[0].keys.with(1, '*') }] : leaves))
    .map(({ keys, value, spec }) => ({ path: keys.join('.'), value: value as Json, description: spec.description }));
}

function leavesInUse({ ruleset, rules, fighters, cells, provenance }: Scenario): Leaf[] {
  const sheets = new Map<string, Set<unknown>>();
  for (const party of new Set(cells.flatMap(({ a, b }) => [a, b]))) {
    for (const { name, sheet } of party) sheets.set(name, (sheets.get(name) ?? new Set()).add(sheet));
  }
  const under = (keys: readonly string[], leaves: Leaf[]): Leaf[] =>
    leaves.map((leaf) => ({ ...leaf, keys: [...keys, ...leaf.keys] }));
  const ofRules = under(
    ['rules'],
    leavesIn(
      ruleset.rules,
      rules,
      cells.map((cell) => cell.rules),
    ),
  );
  const ofSheets = [...sheets].flatMap(([name, variants]) =>
    under(['fighters', name], leavesIn(ruleset.sheet, fighters[name], variants)),
  );
  return [...ofRules, ...ofSheets].filter(({ keys }) => provenance.whyUnused(keys) === undefined);
}

function controlOf(
  { spec, value }: Leaf,
  rules: Json,
): Pick<Knob, 'kind' | 'min' | 'max' | 'step' | 'choices'> | undefined {
  if (spec.kind === 'choice') return { kind: 'choice', choices: spec.words };
  if (spec.kind === 'entry') return { kind: 'choice', choices: entryChoices(spec.catalog, rules) };
  if (typeof value === 'boolean') return { kind: 'flag' };
  if (typeof value !== 'number')
    return spec.kind === 'dice' || (spec.kind === 'custom' && isDice(`${value}`)) ? { kind: 'dice' } : undefined;
  const { min, max, step } = 'step' in spec || 'min' in spec || 'max' in spec ? spec : ({} as Knob);
  const isWhole =
    spec.kind === 'whole' || (spec.kind === 'custom' && Number.isInteger(value) && Number.isInteger(spec.initial));
  return {
    kind: isWhole ? 'whole' : 'decimal',
    ...(min !== undefined && { min }),
    ...(max !== undefined && { max }),
    step: step ?? (isWhole ? 1 : Number(`1e-${Math.min(6, Math.max(1, decimalsOf(value)))}`)),
  };
}

function isDice(text: string): boolean {
  try {
    return parseNotation(text).handfuls.length > 0;
  } catch {
    return false;
  }
}
