import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { countersTable } from '../../reports/cell-tables.ts';
import { cellCharts } from '../../reports/charts/run-charts.ts';
import { cellHeadHtml } from '../../reports/page/cell-section.ts';
import { tableHtml } from '../../reports/page/parts.ts';
import { cellLabel, count } from '../../sim/studies/labels.ts';
import type { Result } from '../../sim/studies/result.ts';
import type { Subject } from '../engine/questions.ts';
import { useAnswer } from '../engine/use-answer.ts';
import { NumberBox } from '../ui/number-box.tsx';
import { DuelView } from './duel-view.tsx';
import { Figures, Markup } from './figure.tsx';

interface Props {
  /** What the result was run on. */
  readonly subject: Subject;
  readonly result: Result;
  /** From 1. */
  readonly cell: number;
  onCell(cell: number): void;
}

const MOST_LISTED = 500;

export function CellView({ subject, result, cell, onCell }: Props): JSX.Element {
  const { cells } = result;
  const asked = useMemo(() => ({ ...subject, cell }), [subject, cell, result]);
  const { value: whole, answered } = useAnswer('cell', asked);
  const shown = answered?.cell === cell ? whole : undefined;
  const charts = useMemo(() => (whole ? cellCharts({ ...result, cells: [whole] }, 1) : []), [whole]);
  const counters = shown && countersTable(result, shown);
  const step = (by: number): void => onCell(((cell - 1 + by + cells.length) % cells.length) + 1);
  return (
    <>
      {cells.length > 1 && (
        <div class="picker">
          <button type="button" aria-label="Previous cell" onClick={() => step(-1)}>
            ‹
          </button>
          {cells.length <= MOST_LISTED ? (
            <select aria-label="Cell" value={cell} onChange={(event) => onCell(Number(event.currentTarget.value))}>
              {cells.map((one, at) => (
                <option key={at} value={at + 1}>
                  {at + 1}. {cellLabel(one)}
                </option>
              ))}
            </select>
          ) : (
            <NumberBox label="Cell" value={cell} min={1} max={cells.length} isStrict onValue={onCell} />
          )}
          <button type="button" aria-label="Next cell" onClick={() => step(1)}>
            ›
          </button>
          <span class="note">of {count(cells.length)}</span>
        </div>
      )}
      <Markup content={cellHeadHtml({ ...cells[cell - 1], watched_duels: shown?.watched_duels ?? 0 }, cell)} />
      <div class="figures" aria-busy={!shown}>
        <Figures charts={charts} isAside />
      </div>
      {counters && counters.rows.length > 0 && (
        <details>
          <summary>Counters</summary>
          <Markup content={tableHtml(counters)} />
        </details>
      )}
      <DuelView subject={subject} number={cell} cell={cells[cell - 1]} />
    </>
  );
}
