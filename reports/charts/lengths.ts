import type { LengthRow } from '../../sim/studies/result.ts';
import { count, decimal, percent } from '../format.ts';
import { tableOf } from '../table.ts';
import { type Chart, drawnBy, TOOLTIP } from './chart.ts';
import type { ChartedCell } from './charted-run.ts';
import { AXIS_MARGIN, numberAxis, valueAxis } from './guides.ts';
import { outcomeColors } from './outcomes.ts';

export const MOST_BARS = 60;
/** The longest duels are left out, up to this share, so that a thin tail does not squeeze the rest. */
const TAIL = 0.005;

function shareOf({ win, loss, draw }: LengthRow): number {
  return win + loss + draw;
}

/** Lengths in about `most` bins of `step` rounds. A row's `rounds` is its bin's last round. */
export function lengthBins(cell: ChartedCell, most: number): { step: number; rows: LengthRow[] } {
  const { lengths, length_step: merged } = cell;
  if (merged !== undefined) return { step: merged, rows: [...lengths] };
  const allowed = TAIL * (1 - cell.unfinished.value);
  let end = lengths.length;
  for (let tail = 0; end > 1 && tail + shareOf(lengths[end - 1]) <= allowed; ) tail += shareOf(lengths[--end]);
  const step = end === 0 ? 1 : Math.ceil((lengths[end - 1].rounds - lengths[0].rounds + 1) / most);
  if (step === 1) return { step, rows: lengths.slice(0, end) };
  const rows: LengthRow[] = [];
  for (const { rounds: exact, win, loss, draw } of lengths.slice(0, end)) {
    const rounds = Math.ceil(exact / step) * step;
    const bin = rows.at(-1)?.rounds === rounds ? rows.pop() : undefined;
    rows.push({ rounds, win: win + (bin?.win ?? 0), loss: loss + (bin?.loss ?? 0), draw: draw + (bin?.draw ?? 0) });
  }
  return { step, rows };
}

export function lengthsChart(cell: ChartedCell): Chart {
  const { step, rows } = lengthBins(cell, MOST_BARS);
  const span = ({ rounds }: LengthRow): string =>
    step === 1 || rounds === 0 ? count(rounds) : `${count(rounds - step + 1)}–${count(rounds)}`;
  const hasDraws = cell.draw.value > 0;
  const tail = 1 - cell.unfinished.value - rows.reduce((sum, row) => sum + shareOf(row), 0);
  const sentences = [
    cell.rounds && `A finished duel takes ${decimal(cell.rounds.value)} rounds on average.`,
    step > 1 && `Each bar covers ${step} rounds.`,
    tail >= 0.0005 && `The longest ${percent(tail)} are not shown.`,
    cell.unfinished.value > 0 && `${percent(cell.unfinished.value)} did not finish.`,
  ];
  return {
    id: 'lengths',
    title: 'How long duels last',
    caption: sentences.filter(Boolean).join(' '),
    small: true,
    table: () =>
      tableOf(rows, [
        { heading: 'Rounds', numeric: true, text: span },
        { heading: 'Side a wins', numeric: true, text: (row) => percent(row.win) },
        { heading: 'Side b wins', numeric: true, text: (row) => percent(row.loss) },
        hasDraws && { heading: 'Draws', numeric: true, text: (row) => percent(row.draw) },
      ]),
    spec: drawnBy(({ width, palette }) => {
      const plotWidth = width - AXIS_MARGIN;
      const shown = hasDraws ? (['win', 'draw', 'loss'] as const) : (['win', 'loss'] as const);
      const { keys, color } = outcomeColors([cell], shown, plotWidth, palette);
      const bars = rows.flatMap((row) => {
        const tip = {
          title: `Ends in round ${span(row)}`,
          'Side a wins': percent(row.win),
          'Side b wins': percent(row.loss),
          ...(hasDraws && { Draws: percent(row.draw) }),
        };
        const [left, right] = [row.rounds + 0.5 - step * 0.93, row.rounds + 0.5 - step * 0.07];
        let to = 0;
        return shown.map((outcome, position) => {
          const from = to;
          to += row[outcome];
          return { left, right, from, to, outcome: keys[position], tip };
        });
      });
      const { scale, axis } = numberAxis([], 'Rounds', plotWidth);
      return {
        width: plotWidth,
        height: 226,
        data: { name: 'bars' },
        datasets: { bars },
        mark: { type: 'rect', ...TOOLTIP },
        encoding: {
          x: { field: 'left', type: 'quantitative', scale: { ...scale, padding: rows.length < 4 ? 70 : 2 }, axis },
          x2: { field: 'right' },
          y: { field: 'from', type: 'quantitative', axis: valueAxis('rate', 'Share of duels', 360) },
          y2: { field: 'to' },
          color,
        },
      };
    }),
  };
}
