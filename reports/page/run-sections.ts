import { cellLabel, quoted, valueLabel } from '../../sim/studies/labels.ts';
import type { Replay, Result } from '../../sim/studies/result.ts';
import { overviewCharts } from '../charts/run-charts.ts';
import { capitalize, count, percent } from '../format.ts';
import { nothingFound, outcomesNote } from '../summary.ts';
import { tableOf } from '../table.ts';
import { cellsTable, numbered } from '../tables.ts';
import { endingText } from '../text/narration.ts';
import { cellHtml } from './cell-section.ts';
import { type Content, type Html, html } from './html.ts';
import { figureHtml, foldedHtml, roundsHtml, tableHtml } from './parts.ts';

export interface Section {
  readonly id: string;
  readonly heading: string;
  readonly content: Content;
}

/** Past this, a chart's table is written when it is opened. The table of all cells is always there. */
const MOST_CELLS_WRITTEN = 200;

function replayHtml({ cells }: Result, replay: Replay): Html {
  const cell = cells[replay.cell - 1];
  const name = replay.remarkable ? capitalize(replay.remarkable.replace('_', ' ')) : 'A duel';
  return foldedHtml(
    html`<b>${name}.</b> ${endingText(replay, cell)}`,
    html`<p class="note">Duel ${count(replay.duel)} of cell ${replay.cell}: ${cellLabel(cell)}</p>${roundsHtml(replay)}`,
  );
}

function assumptionsHtml({ assumptions }: Result): Html {
  const table = tableOf(assumptions, [
    { heading: 'Setting', text: ({ path }) => path },
    { heading: 'Value', text: ({ value }) => valueLabel(value) },
    { heading: 'Meaning', text: ({ description }) => description },
  ]);
  return html`<p>The rule system leaves these open, so Tiltyard chose them. A scenario can set each one.</p>
${tableHtml(table)}`;
}

function runCommand({ scenario, method }: Result): string {
  const flags = Object.entries(scenario.settings).flatMap(([path, value]) =>
    ['seed', 'duels', 'precision'].includes(path)
      ? [`--${path}`, valueLabel(value)]
      : ['--set', `${path}=${valueLabel(value)}`],
  );
  return ['tiltyard', 'run', scenario.file, ...flags, ...(method === 'exact' ? ['--exact'] : [])].map(quoted).join(' ');
}

function againHtml(result: Result): Html {
  const { scenario, version, precision, max_rounds, ruleset } = result;
  const { source } = ruleset;
  const files = [[scenario.file, scenario.text], ...Object.entries(scenario.attachments)];
  const sentences = [
    `With Tiltyard ${version} and ${files.length > 1 ? 'these files' : 'this file'}, this command gives the same numbers.`,
    source.kind === 'module' && `It also needs the code of ${source.file}, which is not included.`,
    precision !== undefined && `Each cell is played until its win rate is known to ±${percent(precision, 2)}.`,
    `A duel still going after round ${count(max_rounds)} is unfinished.`,
  ];
  return html`<p>${sentences.filter(Boolean).join(' ')}</p>
<pre>${runCommand(result)}</pre>
${files.map(([name, text]) => foldedHtml(html`<code>${name}</code>`, html`<pre>\n${text}</pre>`))}`;
}

export function runSections(result: Result, featured: number): Section[] {
  const { findings, cells, replays, assumptions } = result;
  const isOne = cells.length === 1;
  const sections: (Section | false)[] = [
    {
      id: 'findings',
      heading: 'Findings',
      content:
        findings.length > 0
          ? html`<ul class="findings">${findings.map(({ text }) => html`<li>${text}</li>`)}</ul>`
          : html`<p>${nothingFound(result)}</p>`,
    },
    {
      id: 'charts',
      heading: 'Results',
      content: overviewCharts(result).map((chart) => figureHtml(chart, cells.length <= MOST_CELLS_WRITTEN)),
    },
    {
      id: 'cell',
      heading: isOne ? 'The fight' : 'One cell up close',
      content: html`<div id="picker"></div><div id="picked" data-number="${featured}">${cellHtml(result, featured)}</div>`,
    },
    !isOne && {
      id: 'cells',
      heading: 'All cells',
      content: html`<p>${outcomesNote(result)}</p>${tableHtml(cellsTable(numbered(cells)))}`,
    },
    replays.length > 0 && {
      id: 'duels',
      heading: 'Narrated duels',
      content: replays.map((replay) => replayHtml(result, replay)),
    },
    assumptions.length > 0 && { id: 'assumptions', heading: 'Assumed numbers', content: assumptionsHtml(result) },
    { id: 'again', heading: 'Run it again', content: againHtml(result) },
  ];
  return sections.filter((section) => section !== false);
}
