import { matchupLabel } from '../sim/studies/labels.ts';
import type { Result } from '../sim/studies/result.ts';
import { checkSummary } from './check/summary.ts';
import { diffSummary } from './diff/summary.ts';
import { count } from './format.ts';
import type { Study } from './study.ts';
import { cellsTable, numbered, runFacts } from './tables.ts';
import { type Block, markdownEscape, markdownText, terminalText } from './text/blocks.ts';

const MOST_ROWS = 60;
const ROWS_AT_EACH_END = 10;

/** Says whose rates a table of cells holds, and names the sides if the table does not. */
export function outcomesNote({ cells, axes }: Result): string {
  const isOneMatchup = axes.length > 0 && cells.every((cell) => matchupLabel(cell) === matchupLabel(cells[0]));
  return isOneMatchup ? `Outcomes are for the first side of ${matchupLabel(cells[0])}.` : 'Outcomes are for side a.';
}

function runSummary(result: Result): Block[] {
  const cells = numbered(result.cells);
  const isCut = cells.length > MOST_ROWS;
  if (isCut) {
    cells.sort((one, other) => other.win.value - one.win.value);
    cells.splice(ROWS_AT_EACH_END, cells.length - 2 * ROWS_AT_EACH_END);
  }
  const cut = ` These are the ${ROWS_AT_EACH_END} highest and ${ROWS_AT_EACH_END} lowest win rates; cells.csv has all ${count(result.cells.length)}.`;
  return [
    { heading: result.title, text: runFacts(result).join(' · ') },
    { text: outcomesNote(result) + (isCut ? cut : ''), table: cellsTable(cells) },
    ...(result.findings.length > 0 ? [{ items: result.findings.map(({ text }) => text) }] : []),
  ];
}

/** A study in a few blocks of text. The first has its heading. */
export function summaryOf(result: Study): Block[] {
  switch (result.study) {
    case 'run':
      return runSummary(result);
    case 'check':
      return checkSummary(result);
    case 'diff':
      return diffSummary(result);
  }
}

/** What a command prints, with no final newline. */
export function terminalSummary(result: Study, width?: number): string {
  return terminalText(summaryOf(result), width);
}

export interface Picture {
  readonly title: string;
  /** A relative address, with nothing in it to escape. */
  readonly file: string;
}

export function markdownSummary(result: Study, pictures: readonly Picture[] = []): string {
  const figures = pictures.map(({ title, file }) => `\n![${markdownEscape(title)}](${file})\n`);
  return markdownText(summaryOf(result)) + figures.join('');
}
