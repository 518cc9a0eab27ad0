import type { Cell, Json, Scenario } from '../scenario/scenario.ts';

/** What tells one cell from another. */
export interface CellName {
  readonly a: readonly string[];
  readonly b: readonly string[];
  readonly at: Readonly<Record<string, Json>>;
}

export function nameOf({ a, b, at }: Cell): CellName {
  return { a: a.map(({ name }) => name), b: b.map(({ name }) => name), at };
}

/** "knight + squire vs 4 × goblin, at fighters.knight.weapon = mace" */
export function cellLabel({ a, b, at }: CellName): string {
  const point = Object.entries(at).map(([axis, value]) => `${axis} = ${valueText(value)}`);
  return `${sideLabel(a)} vs ${sideLabel(b)}${point.length > 0 ? `, at ${point.join(', ')}` : ''}`;
}

function sideLabel(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count === 1 ? name : `${count} × ${name}`)).join(' + ');
}

export function valueText(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function countText(count: number): string {
  return count.toLocaleString('en-US');
}

/** The command that narrates a duel. `cell` and `duel` count from 0 here, and from 1 in the command. */
export function replayCommand(scenario: Scenario, cell: number, duel: number, seed = scenario.seed): string {
  const { file, settings } = scenario.source;
  const { duels: _duels, precision: _precision, ...bearing } = settings;
  const sets = Object.entries({ ...bearing, ...(seed !== scenario.seed && { seed }) }).flatMap(([path, value]) =>
    path === 'seed' ? ['--seed', `${value}`] : ['--set', `${path}=${valueText(value)}`],
  );
  return ['tiltyard', 'replay', file, '--cell', `${cell + 1}`, '--duel', `${duel + 1}`, ...sets].map(quoted).join(' ');
}

function quoted(word: string): string {
  return /^[\w./=:+,%@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
