import type { Estimate } from '../../stats/intervals.ts';
import { count, isMirror, matchupLabel, percent, settingsLabel, sideLabel } from '../labels.ts';
import type { Evidence } from './evidence.ts';

/** A rate with a decimal only if its interval is narrow enough for one to mean something. */
export function rate({ value, low, high }: Estimate): string {
  return percent(value, high - low > 0.04 ? 0 : 1);
}

/** The size of a difference of rates: "2.3 points". */
export function gap(difference: number): string {
  const size = Math.abs(difference * 100);
  return `${size < 0.1 ? Number(size.toPrecision(1)) : size.toFixed(1)} points`;
}

/** "a, b and c", or "a, b, c and 4 more". */
export function listed(names: readonly string[], most = 4): string {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${count(names.length - most + 1)} more`] : names;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

/** What sets a cell apart from the others, leaving out the axes named. */
export function settingOf(evidence: Evidence, index: number, without: readonly string[] = []): string {
  const cell = evidence.cells[index];
  const at = Object.fromEntries(Object.entries(cell.at).filter(([axis]) => !without.includes(axis)));
  const { a, b } = evidence.varies;
  const matchup = a ? matchupLabel(cell) : b ? `vs ${sideLabel(cell.b)}` : '';
  return [matchup, settingsLabel(at)].filter(Boolean).join(', ');
}

/** "cell 7 (knight.weapon = mace)" */
export function cellName(evidence: Evidence, index: number): string {
  return evidence.cells.length === 1 ? 'this fight' : `cell ${index + 1} (${settingOf(evidence, index)})`;
}

/** "3 of 8 cells, such as cell 7 (knight.weapon = mace)" */
export function cellsName(
  evidence: Evidence,
  indices: readonly number[],
  example = indices[0],
  all = evidence.cells.length,
): string {
  const name = cellName(evidence, example);
  return indices.length === 1 ? name : `${shareOf(indices.length, all)}, such as ${name}`;
}

/** "3 of 8 cells", or "every cell". */
export function shareOf(some: number, all: number, noun = 'cell'): string {
  return some === all ? `every ${noun}` : `${count(some)} of ${count(all)} ${noun}s`;
}

/** A side's name if it is one fighter, the same in all these cells and unlike his foe, or else "side a". */
export function sideName(cells: Evidence['cells'], side: 'a' | 'b'): string {
  const [name] = cells[0][side];
  const isClear = cells.every((cell) => cell[side].length === 1 && cell[side][0] === name && !isMirror(cell));
  return isClear ? name : `side ${side}`;
}
