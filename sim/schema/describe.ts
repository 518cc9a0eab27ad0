import type { CounterSpec, Ruleset, TrackSpec } from '../duel/ruleset.ts';
import { mappingOf, valueAt } from '../text/values.ts';
import { NONE, type Spec } from './kinds.ts';
import { parseAlone } from './resolve.ts';
import { leavesIn } from './walk.ts';

/** A field as plain JSON, for manuals and for completion in editors. */
export interface FieldDescription {
  readonly kind: Spec['kind'];
  readonly description: string;
  /** A group has none, and neither has a field with a `formula`. */
  readonly default?: unknown;
  /** How the default follows from the other fields, in words. */
  readonly formula?: string;
  /** The other choice under which alone it is read, in words. */
  readonly only_with?: string;
  readonly assumed?: true;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  /** The words of a choice, or the built-in entries of `catalog`. */
  readonly choices?: readonly string[];
  readonly catalog?: string;
  /** What a group holds. */
  readonly fields?: Readonly<Record<string, FieldDescription>>;
  /** What each item of a list, or each entry of a table, is. */
  readonly item?: FieldDescription;
}

export interface RulesetDescription {
  readonly name: string;
  readonly description: string;
  readonly sheet: FieldDescription;
  readonly rules: FieldDescription;
  readonly tracks: Readonly<Record<string, Pick<TrackSpec, 'label'>>>;
  readonly counters: Readonly<Record<string, CounterSpec>>;
  readonly cost_unit?: string;
  /** The defaults that are ours and not the system's, by paths that start with `rules` or `sheet`. */
  readonly assumed: readonly string[];
}

export function describeRuleset(ruleset: Ruleset): RulesetDescription {
  const defaults = { sheet: parseAlone(ruleset.sheet, undefined), rules: parseAlone(ruleset.rules, undefined) };
  const assumed = (['sheet', 'rules'] as const).flatMap((part) =>
    leavesIn(ruleset[part], defaults[part]).flatMap((leaf) => (leaf.assumed ? [part, ...leaf.keys].join('.') : [])),
  );
  return {
    name: ruleset.name,
    description: ruleset.description,
    sheet: describeField(ruleset.sheet, defaults.rules),
    rules: describeField(ruleset.rules, defaults.rules),
    tracks: mappingOf(Object.entries(ruleset.tracks).map(([name, { label }]) => [name, { label }])),
    counters: ruleset.counters ?? {},
    ...(ruleset.cost && { cost_unit: ruleset.cost.unit }),
    assumed,
  };
}

/** `rules` are whole rules, whose catalogs give the choices. */
export function describeField(spec: Spec, rules: unknown): FieldDescription {
  const { kind, description, assumed, derived, needs } = spec;
  const common = {
    kind,
    description,
    ...(assumed && { assumed }),
    ...(derived && { formula: derived.formula }),
    ...(needs && { only_with: needs.what }),
  };
  if (spec.kind === 'group') {
    return {
      ...common,
      fields: mappingOf(Object.entries(spec.shape).map(([key, field]) => [key, describeField(field, rules)])),
    };
  }
  const described = derived ? common : { ...common, default: parseAlone(spec, undefined) };
  if (spec.kind === 'list' || spec.kind === 'table') return { ...described, item: describeField(spec.item, rules) };
  if (spec.kind === 'choice') return { ...described, choices: spec.words };
  if (spec.kind === 'entry') return { ...described, catalog: spec.catalog, choices: entryChoices(spec.catalog, rules) };
  const bounds = Object.entries(spec).filter(
    ([key, value]) => ['min', 'max', 'step'].includes(key) && value !== undefined,
  );
  return { ...described, ...Object.fromEntries(bounds) };
}

export function entryChoices(catalog: string, rules: unknown): string[] {
  return [...new Set([NONE, ...Object.keys(valueAt(rules, catalog.split('.')) ?? {})])];
}

export function meaningOf({ description, only_with }: FieldDescription): string {
  return only_with === undefined ? description : `${description}. Only with ${only_with}`;
}
