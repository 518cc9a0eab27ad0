import type { Axis, Cell, Json, ScenarioSource } from '../scenario/scenario.ts';

/** What tells one cell from another. */
export interface CellName {
  readonly a: readonly string[];
  readonly b: readonly string[];
  readonly at: Readonly<Record<string, Json>>;
}

export function nameOf({ a, b, at }: Cell): CellName {
  return { a: a.map(({ name }) => name), b: b.map(({ name }) => name), at };
}

/** How many cells these axes make of each matchup. */
export function pointsOf(axes: readonly Axis[]): number {
  return axes.reduce((product, { values }) => product * values.length, 1);
}

/** "knight + 4 × goblin" */
export function sideLabel(names: readonly string[]): string {
  if (names.length === 1) return names[0];
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, times]) => (times === 1 ? name : `${times} × ${name}`)).join(' + ');
}

export function isSameSide(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((name, at) => name === other[at]);
}

export function isMirror({ a, b }: Pick<CellName, 'a' | 'b'>): boolean {
  return isSameSide(a, b);
}

export function matchupLabel({ a, b }: Pick<CellName, 'a' | 'b'>): string {
  return `${sideLabel(a)} vs ${sideLabel(b)}`;
}

/** A path without its first word: "knight.weapon" for `fighters.knight.weapon`. */
export function pathLabel(path: string): string {
  return path.replace(/^(fighters|rules)\./, '');
}

export function valueLabel(value: Json | undefined): string {
  return typeof value === 'string' || typeof value === 'number' ? `${value}` : (JSON.stringify(value) ?? 'not set');
}

/** "knight.weapon = mace, stances = bold" */
export function settingsLabel(at: CellName['at']): string {
  return Object.entries(at)
    .map(([axis, value]) => `${pathLabel(axis)} = ${valueLabel(value)}`)
    .join(', ');
}

/** "knight vs 2 × goblin, knight.weapon = mace" */
export function cellLabel(cell: CellName): string {
  return [matchupLabel(cell), settingsLabel(cell.at)].filter(Boolean).join(', ');
}

/** 1234567 as "1,234,567". `toLocaleString` would add milliseconds to every start. */
export function count(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 duel", "2,000 duels". */
export function plural(amount: number, noun: string): string {
  return `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

/** A rate from 0 to 1. Rounding never turns "rarely" into "never", or "nearly always" into "always". */
export function percent(rate: number, decimals = 1): string {
  if (rate === 0 || rate === 1) return `${rate * 100}%`;
  const step = 10 ** -decimals;
  if (rate > 0 && rate * 100 < step / 2) return `<${step.toFixed(decimals)}%`;
  if (rate < 1 && rate * 100 >= 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  return `${(rate * 100).toFixed(decimals)}%`;
}

/** The command that narrates a duel. `cell` and `duel` count from 0 here, and from 1 in the command. */
export function replayCommand(
  scenario: { readonly source: Pick<ScenarioSource, 'file' | 'settings'>; readonly seed: number },
  cell: number,
  duel: number,
  seed = scenario.seed,
): string {
  const { file, settings } = scenario.source;
  const { duels: _duels, precision: _precision, ...bearing } = settings;
  const sets = Object.entries({ ...bearing, ...(seed !== scenario.seed && { seed }) }).flatMap(([path, value]) =>
    path === 'seed' ? ['--seed', `${value}`] : ['--set', `${path}=${valueLabel(value)}`],
  );
  return ['tiltyard', 'replay', file, '--cell', `${cell + 1}`, '--duel', `${duel + 1}`, ...sets].map(quoted).join(' ');
}

export function quoted(word: string): string {
  return /^[\w./=:+,%@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
