import type { Ruleset } from '../duel/ruleset.ts';
import { BUILT_IN_NAMES } from '../rulesets/source.ts';
import { describeField, type FieldDescription, meaningOf } from '../schema/describe.ts';
import { cellFields } from './paths.ts';
import { DEFAULT_DUELS, DEFAULT_SEED } from './sampling.ts';
import { MEASURES } from './scenario.ts';

export interface JsonSchema {
  readonly [keyword: string]: unknown;
  readonly description?: string;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
}

/** Numbers may be typed as text, such as `1,000` or `50%`. */
const NUMBER = { type: ['number', 'string'], pattern: '\\d' };
const SPREADSHEET = { pattern: '\\.[ctCT][sS][vV]$' };

const record = (properties: Record<string, JsonSchema>, required?: string[]): JsonSchema => ({
  type: 'object',
  properties,
  ...(required && { required }),
  additionalProperties: false,
});

const RANGE = record(
  {
    from: { ...NUMBER, description: 'The first value' },
    to: { ...NUMBER, description: 'The last value' },
    step: { ...NUMBER, description: 'The gap between values; 1 for whole numbers' },
  },
  ['from', 'to'],
);

const side = (description: string): JsonSchema => ({
  description: `${description}: a fighter, a list of them, or counts such as { goblin: 4 }`,
  type: ['string', 'number', 'array', 'object'],
});

const MATCHUP = record({ a: side('The side whose wins are reported'), b: side('Its foes') }, ['a', 'b']);

const EXPECTATION = record(
  {
    measure: { description: "What to judge: a rate of side a's, or the mean length", enum: MEASURES },
    between: { description: 'The lower and the upper bound', type: 'array', items: NUMBER, minItems: 2, maxItems: 2 },
    at_least: { ...NUMBER, description: 'The lower bound' },
    at_most: { ...NUMBER, description: 'The upper bound' },
    where: { description: 'Judge only the cells with these sides and these values of axes', type: 'object' },
  },
  ['measure'],
);

const TUNE = record(
  {
    target: { ...NUMBER, description: 'The win rate to aim for', default: '50%' },
    tolerance: { ...NUMBER, description: 'How close every cell must come', default: '1%' },
    adjust: {
      description: 'The numbers that may change, by path, each with a range or a list',
      type: 'object',
      additionalProperties: { anyOf: [RANGE, { type: 'array' }] },
    },
  },
  ['adjust'],
);

/** The JSON Schema of a scenario for one ruleset. It serves editors; `parseScenario` checks much more. */
export function scenarioSchema(ruleset: Ruleset): JsonSchema {
  const cell = describeField(cellFields(ruleset), ruleset.rules.parse());
  const properties: Record<string, JsonSchema> = {
    title: { description: 'The question that this scenario asks', type: 'string' },
    ruleset: {
      description: 'A built-in system, or the path of a rules file or a TypeScript ruleset',
      type: 'string',
      examples: BUILT_IN_NAMES,
    },
    seed: { ...NUMBER, description: 'Another seed rolls other dice', default: DEFAULT_SEED },
    duels: { ...NUMBER, description: 'How many duels each cell plays', default: DEFAULT_DUELS },
    precision: { ...NUMBER, description: 'Play each cell until its win rate is known this closely, such as 0.1%' },
    ...schemaOf(cell, '#').properties,
    matchups: {
      description: 'Who fights whom: a list, or round-robin for every pair',
      anyOf: [{ const: 'round-robin' }, { type: 'array', items: MATCHUP }],
    },
    vary: {
      description: 'Axes: a path with a list or a range, or a name with labels that each set several paths',
      type: ['object', 'null'],
      additionalProperties: { anyOf: [{ type: 'array' }, RANGE, { type: 'object' }] },
    },
    baseline: { description: 'The values of axes that other cells are compared against', type: ['object', 'null'] },
    expect: { description: 'What `tiltyard check` judges', type: ['array', 'null'], items: EXPECTATION },
    tune: { description: 'What `tiltyard tune` searches', ...TUNE },
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `A Tiltyard scenario for ${ruleset.name}`,
    ...record(properties, ['ruleset', 'fighters', 'matchups']),
    patternProperties: { '^x-': { description: 'A place for anchors' } },
  };
}

/** `pointer` is where the schema stands, so that a table's built-in entries can share the schema of new ones. */
function schemaOf(field: FieldDescription, pointer: string): JsonSchema {
  const description = field.formula ? `${meaningOf(field)}. By default: ${field.formula}` : meaningOf(field);
  if (field.fields) {
    const entries = Object.entries(field.fields).map(([key, inner]) => {
      const step = encodeURIComponent(key.replaceAll('~', '~0').replaceAll('/', '~1'));
      return [key, schemaOf(inner, `${pointer}/properties/${step}`)];
    });
    return { description, ...record(Object.fromEntries(entries)), type: ['object', 'string', 'null'], ...SPREADSHEET };
  }
  if (field.item && field.kind === 'list') {
    return { description, type: ['array', 'object', 'string'], items: schemaOf(field.item, `${pointer}/items`) };
  }
  if (field.item) {
    const $ref = `${pointer}/additionalProperties`;
    const properties = Object.fromEntries(Object.keys(field.default ?? {}).map((name) => [name, { $ref }]));
    return {
      description,
      type: ['object', 'string', 'null'],
      ...SPREADSHEET,
      properties,
      additionalProperties: schemaOf(field.item, $ref),
    };
  }
  return {
    description,
    ...scalarSchema(field),
    ...(field.default !== undefined && field.default !== '' && { default: field.default }),
  };
}

function scalarSchema({ kind, min, max, choices }: FieldDescription): JsonSchema {
  if (kind === 'flag') return { enum: [true, false, 'yes', 'no'] };
  if (kind === 'choice') return { enum: choices };
  if (kind === 'entry') return { type: ['string', 'number'], examples: choices };
  if (kind !== 'whole' && kind !== 'decimal') return { type: ['string', 'number', 'boolean'] };
  return {
    ...NUMBER,
    ...(kind === 'whole' && { type: ['integer', 'string'] }),
    ...(min !== undefined && { minimum: min }),
    ...(max !== undefined && { maximum: max }),
  };
}
