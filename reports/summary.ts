import { matchupLabel, sideLabel } from '../sim/studies/labels.ts';
import type { Result, Roster } from '../sim/studies/result.ts';
import { dimensionsOf, winRateTitle } from './charts/dimensions.ts';
import { gridChart } from './charts/grids.ts';
import { checkSummary } from './check/summary.ts';
import { diffSummary } from './diff/summary.ts';
import { count } from './format.ts';
import { sensitivitySummary } from './sensitivity/summary.ts';
import type { Study } from './study.ts';
import { cellsTable, numbered, rankingTable, runFacts } from './tables.ts';
import { type Block, markdownEscape, markdownText, terminalText } from './text/blocks.ts';
import { tuneSummary } from './tune/summary.ts';

const MOST_ROWS = 60;
const ROWS_AT_EACH_END = 10;
const MOST_GRID_COLUMNS = 10;
const MOST_RANKED = 20;

/** Says whose rates a table of cells holds, and names the sides if the table does not. */
export function outcomesNote({ cells, axes }: Result): string {
  const [{ a, b }] = cells;
  const isOneMatchup = axes.length > 0 && cells.every((cell) => matchupLabel(cell) === matchupLabel({ a, b }));
  return `Outcomes are for ${isOneMatchup ? `${sideLabel(a)} (side a), against ${sideLabel(b)}` : 'side a'}.`;
}

export function nothingFound({ method }: Result): string {
  return method === 'exact' ? 'Nothing stands out.' : 'Nothing stands out from chance at this number of duels.';
}

/** Every cell if they are few, or else their win rates as a grid, or else the highest and the lowest. */
function cellsBlock(result: Result): Block {
  const cells = numbered(result.cells);
  if (cells.length <= MOST_ROWS) return { text: outcomesNote(result), table: cellsTable(cells) };

  const dimensions = dimensionsOf(result);
  const [rows, columns] = dimensions[1]?.labels.length > MOST_GRID_COLUMNS ? dimensions.toReversed() : dimensions;
  const isGrid = dimensions.length === 2 && !result.round_robin;
  if (isGrid && rows.labels.length <= MOST_ROWS && columns.labels.length <= MOST_GRID_COLUMNS) {
    const text = `${winRateTitle(cells)}, with ${rows.title} down and ${columns.title} across. cells.csv has the rest.`;
    return { text, table: gridChart(cells, rows, columns, []).table() };
  }

  cells.sort((one, other) => other.win.value - one.win.value);
  cells.splice(ROWS_AT_EACH_END, cells.length - 2 * ROWS_AT_EACH_END);
  const cut = `These are the ${ROWS_AT_EACH_END} highest and ${ROWS_AT_EACH_END} lowest win rates; cells.csv has all ${count(result.cells.length)}.`;
  return { text: `${outcomesNote(result)} ${cut}`, table: cellsTable(cells) };
}

function rankingBlock({ title, ranking }: Roster): Block {
  const cut = ranking.length > MOST_RANKED ? `, the best ${MOST_RANKED} of ${count(ranking.length)}` : '';
  return { text: `Ranking of ${title}${cut}:`, table: rankingTable({ title, ranking: ranking.slice(0, MOST_RANKED) }) };
}

function runSummary(result: Result): Block[] {
  const { title, rosters, findings } = result;
  return [
    { heading: title, text: runFacts(result).join(' · ') },
    cellsBlock(result),
    ...(rosters.length <= 2 ? rosters.map(rankingBlock) : []),
    findings.length > 0 ? { items: findings.map(({ text }) => text) } : { text: nothingFound(result) },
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
    case 'tune':
      return tuneSummary(result);
    case 'sensitivity':
      return sensitivitySummary(result);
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
