import type { Result } from '../../sim/studies/result.ts';
import { count } from '../format.ts';
import { matchupLabel } from '../labels.ts';
import { cellsTable, type NumberedCell, numbered, runFacts } from '../tables.ts';
import { paragraph, terminalTable, terminalWidth } from './terminal.ts';

const MOST_ROWS = 60;
const ROWS_AT_EACH_END = 10;

/** The cells that a summary lists, and a sentence that says whose rates they are and what was left out. */
export function excerptOf(result: Result): { cells: NumberedCell[]; note: string } {
  const cells = numbered(result.cells);
  const matchups = new Set(cells.map(matchupLabel));
  const whose = `${matchups.size === 1 && result.axes.length > 0 ? `${[...matchups][0]}. ` : ''}Outcomes are side a's.`;
  if (cells.length <= MOST_ROWS) return { cells, note: whose };
  cells.sort((one, other) => other.win.value - one.win.value);
  return {
    cells: [...cells.slice(0, ROWS_AT_EACH_END), ...cells.slice(-ROWS_AT_EACH_END)],
    note: `${whose} These are the ${ROWS_AT_EACH_END} highest and ${ROWS_AT_EACH_END} lowest win rates; cells.csv has all ${count(cells.length)}.`,
  };
}

/** What `run` prints: the table and the findings, with no final newline. */
export function terminalSummary(result: Result, width = terminalWidth()): string {
  const { cells, note } = excerptOf(result);
  return [
    `${paragraph(result.title, '', width)}\n${paragraph(runFacts(result).join(' · '), '', width)}`,
    paragraph(note, '', width),
    terminalTable(cellsTable(cells), width),
    result.findings.map(({ text }) => paragraph(text, '• ', width)).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
