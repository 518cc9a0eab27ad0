import type { Json } from '../sim/scenario/scenario.ts';
import type { CellResult } from '../sim/studies/result.ts';

/** What tells one cell from another. */
export type CellKey = Pick<CellResult, 'a' | 'b' | 'at'>;

/** "knight + 4 × goblin" */
export function sideLabel(names: readonly string[]): string {
  if (names.length === 1) return names[0];
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count === 1 ? name : `${count} × ${name}`)).join(' + ');
}

export function matchupLabel({ a, b }: Pick<CellKey, 'a' | 'b'>): string {
  return `${sideLabel(a)} vs ${sideLabel(b)}`;
}

/** A path without its first word: "knight.weapon" for `fighters.knight.weapon`. */
export function pathLabel(path: string): string {
  return path.replace(/^(fighters|rules)\./, '');
}

export function valueLabel(value: Json | undefined): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? 'not set');
}

/** "knight.weapon = mace, stances = bold" */
export function settingsLabel(at: CellKey['at']): string {
  return Object.entries(at)
    .map(([axis, value]) => `${pathLabel(axis)} = ${valueLabel(value)}`)
    .join(', ');
}

/** "knight vs 2 × goblin, knight.weapon = mace" */
export function cellLabel(cell: CellKey): string {
  return [matchupLabel(cell), settingsLabel(cell.at)].filter(Boolean).join(', ');
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
