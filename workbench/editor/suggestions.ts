import type { Completion } from '@codemirror/autocomplete';
import { parseDocument } from 'yaml';
import { FUNCTION_FORMS } from '../../sim/rulebook/check/formula.ts';
import { ACTION_KEYS, FILE_KEYS, IF_KEYS, ORDER_KEYS, REPEAT_KEYS } from '../../sim/rulebook/keys.ts';
import { ROLES } from '../../sim/rulebook/terms.ts';
import type { JsonSchema } from '../../sim/scenario/json-schema.ts';
import { flow } from '../../sim/text/edit-yaml.ts';
import { isMapping, own, valueAt } from '../../sim/text/values.ts';
import type { Outline } from '../engine/outline.ts';
import type { Cursor } from './cursor.ts';

/** Words that could replace the last `length` characters before the cursor. */
export interface Suggestions {
  readonly options: readonly Completion[];
  readonly length: number;
}

export type Suggest = (cursor: Cursor, text: string) => Suggestions;

const keyOption = (label: string, info?: string): Completion => ({ label, info, apply: `${label}: ` });
const wordOption = (word: unknown): Completion => ({ label: `${word}`, apply: flow(word) });

function branchesOf(root: JsonSchema, schema: unknown): JsonSchema[] {
  if (!isMapping(schema)) return [];
  const { $ref, anyOf = [] } = schema as { $ref?: string; anyOf?: unknown[] };
  if ($ref === undefined) return [schema, ...anyOf.flatMap((branch) => branchesOf(root, branch))];
  const steps = $ref.split('/').map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'));
  return branchesOf(root, valueAt(root, steps.slice(1)));
}

function schemasAt(root: JsonSchema, path: readonly string[]): JsonSchema[] {
  const inside = (schema: JsonSchema, key: string): unknown =>
    key === '-' ? schema.items : (own(schema.properties ?? {}, key) ?? schema.additionalProperties);
  return path.reduce((found, key) => found.flatMap((one) => branchesOf(root, inside(one, key))), [root]);
}

/** From the ruleset's schema, and from the fighters, entries and paths that the scenario had when it last was valid. */
export function scenarioSuggestions(schema: JsonSchema = {}, outline?: Outline): Suggest {
  const { knobs = [], fighters = [], axes = [] } = outline ?? {};

  function keysAt(path: readonly string[]): Completion[] {
    const at = path.join(' ');
    if (at === 'baseline') return axes.map((axis) => keyOption(axis));
    if (at === 'expect - where') return ['a', 'b', ...axes].map((axis) => keyOption(axis));
    if (at === 'tune adjust' || (path[0] === 'vary' && path.length % 2 === 1)) {
      const fitting = knobs.filter(({ value }) => path[0] === 'vary' || typeof value === 'number');
      return fitting.map((knob) => keyOption(knob.path, knob.description));
    }
    if (/^matchups - [ab]$/.test(at)) return fighters.map((name) => keyOption(name));
    return schemasAt(schema, path)
      .flatMap(({ properties = {} }) => Object.entries(properties))
      .map(([key, field]) => ({
        ...keyOption(key, field.description),
        ...(field.default !== undefined && { detail: flow(field.default) }),
      }));
  }

  function wordsAt(listed: readonly string[]): unknown[] {
    const path = listed.at(-1) === '-' ? listed.slice(0, -1) : listed;
    const last = path.at(-1) ?? '';
    if (last === 'like' || (['a', 'b'].includes(last) && path[0] !== 'rules')) return [...fighters];
    const knob = knobs.find((one) => one.path === last || one.path === path.join('.'));
    if (knob?.choices) return [...knob.choices];
    const fields = schemasAt(schema, knob?.keys ?? listed);
    const words = fields.flatMap((field) => field.enum ?? field.examples ?? field.const ?? []);
    return words.includes(true) ? [true, false] : words;
  }

  return ({ path, wants, typed }) => ({
    options: [...(wants === 'value' ? [] : keysAt(path)), ...(wants === 'key' ? [] : wordsAt(path).map(wordOption))],
    length: typed.length,
  });
}

const STEP_LISTS = ['do', 'then', 'else', 'cost', 'start_of_round', 'end_of_round'];
const TARGETS = ['first', 'random', 'all'];
const WORDS: Readonly<Record<string, readonly string[]>> = {
  order: ['random', 'listed', 'simultaneous', 'exchange'],
  rolled: ['once', 'each_round'],
  target: TARGETS,
  ally: TARGETS,
};
const FORMULA_WORDS: readonly Completion[] = [
  ...[...ROLES, 'rules', 'round_number', 'and', 'or', 'not'].map((label) => ({ label })),
  ...FUNCTION_FORMS.map((form) => ({ label: form, apply: form.replace(/\(.*/, '(') })),
];

function ruleKeysAt(path: readonly string[]): Readonly<Record<string, string>> {
  const [outer, last] = [path.at(-2) ?? '', path.at(-1) ?? ''];
  if (path.length === 0) return FILE_KEYS;
  if (last === 'order') return ORDER_KEYS;
  if (last === 'target' || last === 'ally') return { lowest: 'A formula', highest: 'A formula' };
  if (path[0] === 'sheet' && path.length === 2) return { one_of: 'The words that this stat can be' };
  if (last !== '-') return {};
  return outer === 'actions' ? ACTION_KEYS : STEP_LISTS.includes(outer) ? { ...IF_KEYS, ...REPEAT_KEYS } : {};
}

/** A rules file's keys, and in a formula its own stats and rules. */
export const rulesSuggestions: Suggest = ({ path, wants, typed }, text) => {
  const namesUnder = (keys: readonly string[]): Completion[] => {
    const items = (parseDocument(text).getIn(keys) as { items?: { key?: unknown }[] } | undefined)?.items ?? [];
    return items.flatMap(({ key }) => (key ? { label: `${key}` } : []));
  };
  const keys = wants === 'value' ? [] : Object.entries(ruleKeysAt(path)).map(([key, info]) => keyOption(key, info));
  const words = wants === 'value' ? own(WORDS, path.at(-1) ?? '') : undefined;
  if (words) return { options: words.map(wordOption), length: typed.length };
  if (path[0] === 'tracks') return { options: namesUnder(['sheet']), length: typed.length };
  const isProse = /^(?:name|description|actions -|actions - name)$| one_of -$/.test(path.join(' '));
  if (wants === 'key' || isProse || path[0] === 'rules') return { options: keys, length: typed.length };

  const parts = (/[\p{L}\d_.]*$/u.exec(typed)?.[0] ?? '').split('.');
  const { length } = parts.pop() as string;
  if (parts.length === 0) return { options: [...(length === typed.length ? keys : []), ...FORMULA_WORDS], length };
  return { options: namesUnder(parts[0] === 'rules' ? parts : ['sheet', ...parts.slice(1)]), length };
};
