import { InputError } from '../../errors.ts';
import { type Knob, knobsOf } from '../../scenario/knobs.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { foldName, nearestName, quote } from '../../text/names.ts';
import { count, pathLabel } from '../labels.ts';

/** What to step, and where. */
export interface Narrowing {
  /** Paths or runs of their parts, in which `*` is any one part: `knight`, `rules.weapons`, `fighters.*.hp`. */
  readonly only?: string | readonly string[];
  /** Cell numbers, from 1. The default is all. */
  readonly cells?: number | readonly number[];
  /** How many steps to take at once; -1 is one step down. The default is 1. */
  readonly steps?: number;
}

export function chosenCells({ cells: all, source: { file } }: Scenario, { cells }: Narrowing): number[] {
  const numbers = [...new Set([cells ?? []].flat())].sort((one, other) => one - other);
  const stray = numbers.find((number) => all[number - 1] === undefined);
  if (stray === undefined) return numbers.length > 0 ? numbers.map((number) => number - 1) : [...all.keys()];
  const choice = all.length === 1 ? 'It has only cell 1.' : `Choose from 1 to ${count(all.length)}.`;
  throw new InputError([{ file, message: `This scenario has no cell ${stray}. ${choice}` }]);
}

export function chosenSteps({ steps = 1 }: Narrowing): number {
  if (Number.isSafeInteger(steps) && steps !== 0) return steps;
  throw new InputError('The number of steps must be whole and not 0, such as 2, or -1 for one step down.');
}

/** The numbers and dice in use that any of the patterns matches. */
export function chosenKnobs(scenario: Scenario, patterns: readonly string[]): Knob[] {
  const knobs = knobsOf(scenario).filter(({ kind }) => kind !== 'flag' && kind !== 'choice');
  const idle = patterns.filter((pattern) => !knobs.some((knob) => matches(pattern, knob)));
  if (idle.length > 0) {
    const names = new Set(knobs.flatMap(({ path, keys }) => [path, pathLabel(path), ...keys]));
    const { file } = scenario.source;
    throw new InputError(idle.map((pattern) => ({ file, message: explain(pattern, nearestName(pattern, names)) })));
  }
  return patterns.length === 0 ? knobs : knobs.filter((knob) => patterns.some((pattern) => matches(pattern, knob)));
}

function matches(pattern: string, { path }: Knob): boolean {
  const [wanted, parts] = [pattern, path].map((text) => text.split('.').map(foldName));
  return parts.some((_, start) =>
    wanted.every((part, at) => start + at < parts.length && (part === '*' || part === parts[start + at])),
  );
}

function explain(pattern: string, nearest: string | undefined): string {
  const advice = nearest
    ? `Did you mean ${quote(nearest)}?`
    : 'Name a fighter, a stat or a part of the rules. Words and switches have no steps: try them under "vary".';
  return `No number that these cells use matches ${quote(pattern)}. ${advice}`;
}
