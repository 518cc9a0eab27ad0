import { isMapping, own } from '../../text/values.ts';

/**
 * What a stored value must look like: a JavaScript type's name, a list of some shape, or a mapping with at least
 * these keys. A key that ends in `?` may be missing, and one in `|null` may be null. `*` stands for every key.
 * Other keys are let through, so a format can gain some.
 */
export type Shape = 'number' | 'string' | 'boolean' | 'any' | readonly [Shape] | { readonly [key: string]: Shape };

const ESTIMATE = { value: 'number', low: 'number', high: 'number' } as const;
const SIDES = { a: 'number', b: 'number' } as const;
const NAME = { a: ['string'], b: ['string'], at: {} } as const;
const SOURCE = { file: 'string', text: 'string', attachments: { '*': 'string' }, settings: {} } as const;
const RANGE = { from: 'number', to: 'number' } as const;
const SHIFT = {
  measure: 'string',
  'old|null': 'number',
  'new|null': 'number',
  'change|null': ESTIMATE,
  moved: 'boolean',
} as const;

const END = { outcome: 'string', rounds: 'number', replay: 'string' } as const;
const STRIKES = { duels: 'number', won: 'number', lost: 'number' } as const;
const CURVES = [
  { track: 'string', side: 'string', round: 'number', mean: 'number', q1: 'number', q3: 'number', fighting: 'number' },
] as const;

const CELL: Shape = {
  ...NAME,
  duels: 'number',
  win: ESTIMATE,
  loss: ESTIMATE,
  draw: ESTIMATE,
  unfinished: ESTIMATE,
  'rounds|null': ESTIMATE,
  'change?': ESTIMATE,
  lengths: [{ rounds: 'number', win: 'number', loss: 'number', draw: 'number' }],
  remarkable: { '*': 'number' },
  watched_duels: 'number',
  curves: CURVES,
  counters: { '*': SIDES },
  'cost?': SIDES,
};

/** By the `study` tag. */
export const SHAPES: Readonly<Record<string, Shape>> = {
  run: {
    method: 'string',
    seed: 'number',
    max_rounds: 'number',
    ruleset: {
      name: 'string',
      source: { kind: 'string' },
      tracks: { '*': { label: 'string' } },
      counters: { '*': { label: 'string', 'per?': 'string' } },
    },
    round_robin: 'boolean',
    'target?': { low: 'number', high: 'number' },
    scenario: SOURCE,
    rules: 'any',
    fighters: {},
    assumptions: [{ path: 'string', description: 'string' }],
    axes: [{ name: 'string', values: ['any'] }],
    findings: [{ kind: 'string', text: 'string', 'figures?': [{ ...ESTIMATE, cell: 'number' }] }],
    rosters: [{ title: 'string', ranking: [{ option: 'string', score: ESTIMATE, equilibrium: 'number' }] }],
    cells: [CELL],
    replays: [
      {
        cell: 'number',
        duel: 'number',
        outcome: 'string',
        rounds: 'number',
        'remarkable?': 'string',
        events: [{ round: 'number', type: 'string', text: 'string' }],
      },
    ],
  },
  shard: {
    shard: { index: 'number', of: 'number' },
    method: 'string',
    ruleset: { kind: 'string' },
    scenario: SOURCE,
    parts: [
      {
        cell: 'number',
        from: 'number',
        to: 'number',
        total: 'number',
        tally: {
          duels: 'number',
          endings: [{ ending: 'number', count: 'number' }],
          'paired?': { '*': 'number' },
          'detail?': {
            duels: 'number',
            curves: CURVES,
            counters: { '*': SIDES },
            'firstStrike?': { a: STRIKES, b: STRIKES },
            'comebacks?': { duels: 'number', decided: 'number' },
          },
        },
      },
    ],
  },
  check: {
    verdict: 'string',
    risk: 'number',
    counts: { pass: 'number', fail: 'number', open: 'number' },
    files: [
      {
        file: 'string',
        cap: 'number',
        duels: 'number',
        expectations: [
          {
            measure: 'string',
            text: 'string',
            verdict: 'string',
            cells: [{ ...NAME, cell: 'number', duels: 'number', verdict: 'string', 'estimate|null': ESTIMATE }],
          },
        ],
      },
    ],
  },
  tune: {
    reached: 'boolean',
    values: {},
    target: 'number',
    tolerance: 'number',
    search: { tried: 'number', duels: 'number' },
    numbers: [
      {
        path: 'string',
        allowed: RANGE,
        as_good: RANGE,
        'on_target|null': RANGE,
        cells: ['number'],
        probes: [{ value: 'number', wins: [ESTIMATE] }],
      },
    ],
    cells: [{ ...NAME, win: ESTIMATE, before: ESTIMATE }],
  },
  sensitivity: {
    cells: [{ ...NAME, win: ESTIMATE }],
    steps: [{ path: 'string', by: 'number', change: ESTIMATE, 'per_cost?': ESTIMATE, cells: [{ change: ESTIMATE }] }],
    skipped: [{ path: 'string', reason: 'string' }],
  },
  diff: {
    old: { file: 'string' },
    new: { file: 'string' },
    inputs: [{ path: 'string' }],
    cells: [
      {
        ...NAME,
        new_cell: 'number',
        moved: 'boolean',
        win: SHIFT,
        others: [SHIFT],
        'causes?': [{ path: 'string', 'change|null': ESTIMATE }],
        'example?': { duel: 'number', old: END, new: END },
      },
    ],
    changed: 'boolean',
    risk: 'number',
    untouched: 'number',
    added: [NAME],
    removed: [NAME],
  },
};

/** The path to the first value that is not of its shape, with list items counted from 1. */
export function misfitIn(value: unknown, shape: Shape): (string | number)[] | undefined {
  if (typeof shape === 'string')
    return (shape === 'any' ? value !== undefined : typeof value === shape) ? undefined : [];
  if (Array.isArray(shape)) {
    if (!Array.isArray(value)) return [];
    for (let index = 0; index < value.length; index++) {
      const misfit = misfitIn(value[index], shape[0]);
      if (misfit) return [index + 1, ...misfit];
    }
    return undefined;
  }
  if (!isMapping(value)) return [];
  if ('*' in shape) {
    for (const name in value) {
      const misfit = misfitIn(value[name], shape['*']);
      if (misfit) return [name, ...misfit];
    }
    return undefined;
  }
  for (const key in shape) {
    const isOptional = key.endsWith('?');
    const isNullable = !isOptional && key.endsWith('|null');
    const name = key.slice(0, isOptional ? -1 : isNullable ? -5 : undefined);
    const inner = own(value, name);
    if ((isOptional && inner === undefined) || (isNullable && inner === null)) continue;
    const misfit = misfitIn(inner, (shape as Record<string, Shape>)[key]);
    if (misfit) return [name, ...misfit];
  }
  return undefined;
}
