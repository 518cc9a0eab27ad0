import { pointsOf, sideLabel } from '../sim/studies/labels.ts';
import type { Result, Roster } from '../sim/studies/result.ts';
import { dimensionsOf, winRateTitle } from './charts/dimensions.ts';
import { gridChart } from './charts/grids.ts';
import { checkSummary } from './check/summary.ts';
import { diffSummary } from './diff/summary.ts';
import { count } from './format.ts';
import { sensitivitySummary } from './sensitivity/summary.ts';
import type { Study } from './study.ts';
import { cellsTable, type NumberedCell, numbered, rankingTable, runFacts } from './tables.ts';
import { type Block, markdownEscape, markdownText, terminalText } from './text/blocks.ts';
import { terminalTable, terminalWidth, widthOf } from './text/terminal.ts';
import { tuneSummary } from './tune/summary.ts';

const MOST_ROWS = 60;
const ROWS_AT_EACH_END = 10;
const MOST_GRID_COLUMNS = 14;
/** Past this many cells, two axes read better as a grid. */
const MOST_BEFORE_GRID = 40;
const MOST_RANKINGS = 2;
const MOST_RANKED = 20;
const RANKED_LAST = 5;

/** Says whose rates a table of cells holds, and names the sides if the table does not. */
export function outcomesNote({ cells, axes }: Result): string {
  const [{ a, b }] = cells;
  const isOneMatchup = axes.length > 0 && cells.length === pointsOf(axes);
  return `Outcomes are for ${isOneMatchup ? `${sideLabel(a)} (side a), against ${sideLabel(b)}` : 'side a'}.`;
}

export function nothingFound({ method }: Result): string {
  return method === 'exact' ? 'Nothing stands out.' : 'Nothing stands out from chance at this number of duels.';
}

/** Two axes' win rates, if there are many of them and they fit the width. */
function gridBlock(result: Result, cells: readonly NumberedCell[], width: number): Block | undefined {
  if (cells.length <= MOST_BEFORE_GRID || cells.length > MOST_ROWS * MOST_GRID_COLUMNS || result.round_robin)
    return undefined;
  const dimensions = dimensionsOf(result);
  if (dimensions.length !== 2 || (cells.length <= MOST_ROWS && cells.some(({ change }) => change))) return undefined;
  const [rows, columns] = dimensions[1].labels.length > MOST_GRID_COLUMNS ? dimensions.toReversed() : dimensions;
  if (rows.labels.length > MOST_ROWS || columns.labels.length > MOST_GRID_COLUMNS) return undefined;
  const table = gridChart(cells, rows, columns, []).table();
  if (
    terminalTable(table, width)
      .split('\n')
      .some((line) => widthOf(line) > width)
  )
    return undefined;
  const reach = cells.reduce((most, { win }) => Math.max(most, win.high - win.value, win.value - win.low), 0);
  const margin =
    reach < 1e-6 ? '' : ` Each is known to ±${(Math.ceil(reach * 1e4) / 100).toFixed(2)} points or better.`;
  const text = `${winRateTitle(cells)}, with ${rows.title} down and ${columns.title} across.${margin} cells.csv has the rest.`;
  return { text, table };
}

/** A grid of win rates, or every cell if they are few, or else the highest and the lowest. */
function cellsBlock(result: Result, width: number): Block {
  const cells = numbered(result.cells);
  const grid = gridBlock(result, cells, width);
  if (grid) return grid;
  if (cells.length <= MOST_ROWS) return { text: outcomesNote(result), table: cellsTable(cells) };

  if (result.round_robin && result.rosters.length <= MOST_RANKINGS)
    return { text: `cells.csv has all ${count(cells.length)} cells.` };

  cells.sort((one, other) => other.win.value - one.win.value);
  cells.splice(ROWS_AT_EACH_END, cells.length - 2 * ROWS_AT_EACH_END);
  const cut = `These are the ${ROWS_AT_EACH_END} highest and ${ROWS_AT_EACH_END} lowest win rates; cells.csv has all ${count(result.cells.length)}.`;
  return { text: `${outcomesNote(result)} ${cut}`, table: cellsTable(cells) };
}

function rankingBlock(roster: Roster): Block {
  const { columns, rows } = rankingTable(roster);
  if (rows.length <= MOST_RANKED) return { text: `Ranking of ${roster.title}:`, table: { columns, rows } };
  const best = MOST_RANKED - RANKED_LAST;
  return {
    text: `Ranking of ${roster.title}, the best ${best} and the worst ${RANKED_LAST} of ${count(rows.length)}:`,
    table: { columns, rows: [...rows.slice(0, best), ...rows.slice(-RANKED_LAST)] },
  };
}

function runSummary(result: Result, width: number): Block[] {
  const { title, rosters, findings } = result;
  return [
    { heading: title, text: runFacts(result).join(' · ') },
    cellsBlock(result, width),
    ...(rosters.length <= MOST_RANKINGS ? rosters.map(rankingBlock) : []),
    findings.length > 0 ? { items: findings.map(({ text }) => text) } : { text: nothingFound(result) },
  ];
}

/** A study in a few blocks of text. The first has its heading. */
export function summaryOf(result: Study, width = Infinity): Block[] {
  switch (result.study) {
    case 'run':
      return runSummary(result, width);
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
export function terminalSummary(result: Study, width = terminalWidth()): string {
  return terminalText(summaryOf(result, width), width);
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
