import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../sim/errors.ts';
import { parseScenario, type SourceInput } from '../../sim/scenario/parse.ts';
import type { Scenario } from '../../sim/scenario/scenario.ts';
import { valueAt } from '../../sim/text/values.ts';
import { ROOT } from '../support/cli.ts';

export type Extras = Partial<SourceInput>;

export const parse = (text: string, extras: Extras = {}) => parseScenario({ file: 'duel.yaml', text, ...extras });

/** The knight stands on line 3, and `rest` starts on line 7. */
export const duel = (knight = '{}', rest = '', ruleset = 'd6') =>
  `ruleset: ${ruleset}\nfighters:\n  knight: ${knight}\n  goblin: {}\nmatchups:\n  - { a: knight, b: goblin }\n${rest}`;

/** What the user would read, or '' if the scenario is accepted. */
export function refusal(text: string, extras: Extras = {}) {
  return parse(text, extras).then(
    () => '',
    (thrown) => {
      if (thrown instanceof InputError) return thrown.message;
      throw thrown;
    },
  );
}

/** All that a scenario means, with nothing of how it was written. */
export function meaning({ title, seed, duels, precision, rules, fighters, cells, expect, tune }: Scenario) {
  const bounds = expect.map(({ place: _, ...rest }) => rest);
  const tuned = tune && [tune.target, tune.tolerance, tune.adjust.map(({ path, values }) => [path, values])];
  return { title, seed, duels, precision, rules, fighters, cells, bounds, tuned };
}

export const at = (value: unknown, path: string) => valueAt(value, path.split('.'));

export const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('');

export const SHIPPED = readdirSync(join(ROOT, 'scenarios'), { recursive: true, encoding: 'utf8' })
  .filter((name) => (name.startsWith('games') ? name.endsWith('-study.yaml') : name.endsWith('.yaml')))
  .sort()
  .map((name) => join(ROOT, 'scenarios', name));
