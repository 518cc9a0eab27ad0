import { matchupLabel, replayCommand, settingsLabel, sideLabel } from '../../sim/studies/labels.ts';
import { countersTable } from '../cell-tables.ts';
import { cellCharts } from '../charts/run-charts.ts';
import { changeText, decimal, decimalsFor, isUncertain, percent, plural, rateInterval } from '../format.ts';
import { type Html, html } from './html.ts';
import type { PageRun } from './packing.ts';
import { figureHtml, tableHtml } from './parts.ts';

/** A cell's name and headline figures. `number` counts from 1. */
export function cellHeadHtml(cell: PageRun['cells'][number], number: number): Html {
  const decimals = decimalsFor([cell.win]);
  const stat = (kind: string, label: string, figure: string, note = ''): Html =>
    html`<div class="${kind}"><dt>${label}</dt><dd><b>${figure}</b> <span>${note}</span></dd></div>`;
  const rate = (outcome: 'win' | 'loss' | 'draw' | 'unfinished', label: string): Html => {
    const estimate = cell[outcome];
    const interval = isUncertain(estimate) ? rateInterval(estimate, decimals) : '';
    return stat(outcome, label, percent(estimate.value, decimals), interval);
  };
  const sentences = [
    cell.stalemate && 'No duel ended, so this cell is a stalemate.',
    cell.duels > 0 ? `${plural(cell.duels, 'duel')}, with 95% intervals.` : 'Solved exactly.',
    cell.watched_duels < cell.duels &&
      cell.watched_duels > 0 &&
      `Curves and counters come from the first ${plural(cell.watched_duels, 'duel')}.`,
    cell.change && `Change from the baseline: ${changeText(cell.change)}.`,
    cell.is_brief &&
      `This run is too big for the page to hold every cell's curves. "tiltyard report --cell ${number}" draws these.`,
  ];
  return html`<h3 class="cell-name">${matchupLabel(cell)} <span>${settingsLabel(cell.at)}</span></h3>
<dl class="stats">
${rate('win', `${sideLabel(cell.a)} wins`)}
${rate('loss', `${sideLabel(cell.b)} wins`)}
${cell.draw.value > 0 && rate('draw', 'Draws')}
${cell.unfinished.value > 0 && rate('unfinished', 'Unfinished')}
${cell.rounds !== null && stat('rounds', 'Mean length', decimal(cell.rounds.value), 'rounds')}
</dl>
<p class="note">${sentences.filter(Boolean).join(' ')}</p>`;
}

/** All about one cell, counting from 1. The page is written with one, and the viewer writes any other in its place. */
export function cellHtml(run: PageRun, number: number): Html {
  const cell = run.cells[number - 1];
  const counters = countersTable(run, cell);
  const { typical_win, typical_loss } = cell.remarkable;
  const replay = replayCommand(
    { source: run.scenario, seed: run.seed },
    number - 1,
    (typical_win ?? typical_loss ?? 1) - 1,
  );
  return html`${cellHeadHtml(cell, number)}
<div class="figures">
${cellCharts(run, number).map((chart) => figureHtml(chart, true))}
${counters.rows.length > 0 && html`<div class="small"><h3>Counters</h3>${tableHtml(counters)}</div>`}
</div>
<p class="note">To watch a duel of this cell, die by die:</p>
<pre>${replay}</pre>`;
}
