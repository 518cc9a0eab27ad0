import type { CurveRow } from '../../sim/stats/tally.ts';
import { cellLabel } from '../../sim/studies/labels.ts';
import type { CellResult, Result } from '../../sim/studies/result.ts';
import { changeText, decimal, decimalsFor, percent, rateText } from '../format.ts';
import type { NumberedCell } from '../tables.ts';
import type { Tip } from './chart.ts';

export type CurvePoint = Omit<CurveRow, 'median'>;

export type ChartedCell = Omit<CellResult, 'curves' | 'first_strike' | 'comebacks' | 'baseline_cell'> & {
  readonly curves: readonly CurvePoint[];
  /** Each row of `lengths` covers this many rounds, where a big report has merged them. */
  readonly length_step?: number;
};

/** The part of a result that its charts need, which is all that a page carries. */
export interface ChartedRun
  extends Pick<Result, 'method' | 'round_robin' | 'axes' | 'target' | 'findings' | 'rosters'> {
  readonly ruleset: Omit<Result['ruleset'], 'source'>;
  readonly cells: readonly ChartedCell[];
  /** A round-robin's heat map is left unsorted, so that its rows stay put while the numbers move. */
  readonly as_listed?: boolean;
}

export function cellTip(cell: NumberedCell): Tip {
  const decimals = decimalsFor([cell.win]);
  return {
    title: cellLabel(cell),
    'Side a wins': rateText(cell.win),
    'Side b wins': percent(cell.loss.value, decimals),
    ...(cell.draw.value > 0 && { Draws: percent(cell.draw.value, decimals) }),
    ...(cell.unfinished.value > 0 && {
      Unfinished: cell.stalemate ? 'all: a stalemate' : percent(cell.unfinished.value, decimals),
    }),
    ...(cell.change && { Change: changeText(cell.change) }),
    ...(cell.rounds && { 'Mean rounds': decimal(cell.rounds.value) }),
    Cell: String(cell.number),
  };
}

export function targetNote({ target }: Pick<ChartedRun, 'target'>): string {
  if (target === undefined) return '';
  const [low, high] = [target.low, target.high].map((rate) => Number((rate * 100).toFixed(3)));
  return ` The green band is the target, ${low}% to ${high}%.`;
}
