import type { DuelEvent, Narration } from '../../sim/play/narrate.ts';
import type { Chart } from '../charts/chart.ts';
import { count } from '../format.ts';
import type { Table } from '../table.ts';
import type { Block } from '../text/blocks.ts';
import { narratedRounds } from '../text/narration.ts';
import { type Content, escaped, Html, html } from './html.ts';

/** A table stops at about this many entries, which keeps the page of a huge run quick. */
const MOST_ENTRIES = 30_000;

/** If the first column is headed "Cell", each row carries its number, and a click on it can pick that cell. */
export function tableHtml({ columns, rows }: Table): Html {
  const shown = rows.slice(0, Math.ceil(MOST_ENTRIES / columns.length));
  const hasCells = columns[0].heading === 'Cell';
  const openings = columns.map(({ numeric }) => (numeric ? '<td>' : '<td class="words">'));
  const entries = (row: readonly string[]): Html =>
    new Html(row.map((text, at) => `${openings[at]}${escaped(text)}</td>`).join(''));
  const headings = columns.map(
    ({ heading, numeric }) => html`<th scope="col"${!numeric && html` class="words"`}>${heading}</th>`,
  );
  const body = shown.map((row) => html`<tr${hasCells && html` data-cell="${row[0]}"`}>${entries(row)}</tr>`);
  const cut = `These are the first ${count(shown.length)} of ${count(rows.length)} rows. result.json has them all.`;
  return html`<div class="table" tabindex="0"><table><thead><tr>${headings}</tr></thead><tbody>${body}</tbody></table></div>
${shown.length < rows.length && html`<p class="note">${cut}</p>`}`;
}

export function foldedHtml(summary: Content, content: Content, isOpen = false): Html {
  return html`<details${isOpen && html` open`}><summary>${summary}</summary>${content}</details>`;
}

/** The viewer draws into the empty `.plot`, and fills the table when it is opened, unless `isWritten`. */
export function figureHtml(chart: Chart, isWritten: boolean): Html {
  return html`<figure data-chart="${chart.id}"${chart.small && html` class="small"`}>
<figcaption><h3>${chart.title}</h3><p>${chart.caption}</p></figcaption>
<div class="plot" role="img" aria-label="${chart.title}. The table that follows has the same figures."></div>
${foldedHtml('Show as a table', isWritten && tableHtml(chart.table()))}
</figure>`;
}

export function blocksHtml(blocks: readonly Block[]): Html[] {
  return blocks.map(
    ({ heading, text, items = [], commands = [], table }) => html`<div class="block">
${heading && html`<h3>${heading}</h3>`}
${text && html`<p>${text}</p>`}
${items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`}
${commands.length > 0 && html`<pre>${commands.join('\n')}</pre>`}
${table && tableHtml(table)}
</div>`,
  );
}

export function roundsHtml(narration: Narration): Html[] {
  const line = ({ type, text }: DuelEvent): Html => html`<li class="${type}">${text}</li>`;
  return narratedRounds(narration).map(
    ({ heading, events }) => html`<div class="round"><h4>${heading}</h4><ul>${events.map(line)}</ul></div>`,
  );
}
