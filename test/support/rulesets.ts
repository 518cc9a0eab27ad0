import { expect, it } from 'vitest';
import { OUTCOMES, type Outcome, outcomeOf } from '../../sim/duel/outcome.ts';
import type { Ruleset } from '../../sim/duel/ruleset.ts';
import { sample } from '../../sim/play/sample.ts';
import { solve } from '../../sim/play/solve.ts';
import { type SetupInput, setupOf } from '../../sim/schema/resolve.ts';

/** The exact chance of each outcome for side a. */
export function oddsOf(ruleset: Ruleset, input: SetupInput): Record<Outcome, number> {
  const odds = { win: 0, loss: 0, draw: 0, unfinished: 0 };
  for (const { ending, count } of solve(ruleset, setupOf(ruleset, input)).endings) {
    odds[OUTCOMES[outcomeOf(ending)]] += count;
  }
  return odds;
}

/** A path that starts with `rules` or `a`, a new value for it, and the other paths to set so that it matters. */
export type Change = readonly [path: string, value: unknown, context?: Readonly<Record<string, unknown>>];

/** Tests that each change alters the duels or the cost, and that no setting is left off the list. */
export function testEverySetting(ruleset: Ruleset, base: SetupInput, catalogs: string[], changes: Change[]): void {
  const observe = (settings: object) => {
    const input = structuredClone(base);
    for (const [path, value] of Object.entries(settings)) set(input, path.split('.'), structuredClone(value));
    const setup = setupOf(ruleset, { maxRounds: 40, ...input });
    const { endings, detail } = sample(ruleset, { setup, seed: 1, from: 0, to: 300, detail: true });
    return [endings, detail?.counters, ruleset.cost?.of(setup.a[0].sheet, setup.rules)];
  };
  it('sees no change where there is none', () => {
    expect(observe({})).toEqual(observe({}));
  });

  it.each(changes)('%s set to %j changes something', (path, value, context = {}) => {
    expect(observe({ ...context, [path]: value })).not.toEqual(observe(context));
  });

  it('leaves no setting untested', () => {
    const anyEntry = (path: string) => path.replace(new RegExp(`^(rules\\.(?:${catalogs.join('|')}))\\.[^.]+`), '$1');
    const tested = new Set(changes.map(([path]) => anyEntry(path)));
    const all = [...leavesOf('rules', ruleset.rules.parse({})), ...leavesOf('a', ruleset.sheet.parse({}))];
    expect(all.filter((path) => !tested.has(anyEntry(path)))).toEqual([]);
  });
}

function set(owner: object, [key, ...rest]: string[], value: unknown): void {
  const fields = owner as Record<string, unknown>;
  if (rest.length === 0) fields[key] = value;
  else {
    fields[key] ??= {};
    set(fields[key] as object, rest, value);
  }
}

function leavesOf(path: string, value: unknown): string[] {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return [path];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(`${path}.${key}`, inner));
}
