import { cellLabel, count } from '../labels.ts';
import type { CellResult, Facts, Finding } from '../result.ts';

export function stalemateFindings({ cells, method, max_rounds }: Facts): Finding[] {
  const stuck = cells.filter(({ rounds }) => rounds === null);
  if (stuck.length === 0) return [];
  const limit = `within ${count(max_rounds)} rounds`;
  const why =
    method === 'exact'
      ? `no duel ends ${limit}`
      : `none of ${count(stuck[0].duels)} duels ended ${limit}${stuck[0].stalemate ? ', so no more were played' : ''}`;
  return [{ kind: 'stalemate', text: `Nobody can win in ${which(stuck)}: ${why}.` }];
}

export function impreciseFindings({ cells, precision }: Facts): Finding[] {
  const wide = cells.filter(({ win, stalemate }) => !stalemate && (win.high - win.low) / 2 > 1.01 * (precision ?? 1));
  if (wide.length === 0) return [];
  const most = count(wide[0].duels);
  const text = `The precision asked for was not reached in ${which(wide)}: raise "duels" above ${most}.`;
  return [{ kind: 'imprecise', text }];
}

export function noiseFindings({ cells, method }: Facts): Finding[] {
  const level = cells.filter(({ noise }) => noise);
  if (level.length === 0) return [];
  const text =
    method === 'exact'
      ? `The win rate is the same as the baseline's in ${which(level)}.`
      : `The change from the baseline is noise in ${which(level)}: it cannot be told from no change at all.`;
  return [{ kind: 'noise', text }];
}

function which(cells: readonly CellResult[]): string {
  const label = cellLabel(cells[0]);
  return cells.length === 1 ? label : `${count(cells.length)} cells, such as ${label}`;
}
