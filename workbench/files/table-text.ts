import type { Place } from '../../sim/errors.ts';
import type { Json } from '../../sim/scenario/scenario.ts';
import { readCsv } from '../../sim/text/csv.ts';

export const TABLE_FILE = /\.[ct]sv$/i;

interface Span {
  readonly from: number;
  readonly to: number;
  readonly delimiter: string;
}

/** Where a table's cell stands in its text. In a table, a place's line is a row and its column is a cell. */
export function cellSpan(text: string, { file, line = 1, column = 1 }: Place): Span | undefined {
  const { delimiter } = readCsv(file, text, (heading) => /^name$/i.test(heading));
  const cells = new RegExp(`("(?:[^"]|"")*" *|[^\\${delimiter}\\n]*)(\\${delimiter}|\\n|$)`, 'gy');
  cells.lastIndex = /^"?sep=."?\n/.exec(text)?.[0].length ?? 0;
  let [row, at] = [1, 1];
  for (const { 1: cell, 2: end, index } of text.matchAll(cells)) {
    if (row === line && at === column) {
      return { from: index + cell.length - cell.trimStart().length, to: index + cell.length, delimiter };
    }
    [row, at] = end === '\n' ? [row + 1, 1] : [row, at + 1];
  }
  return undefined;
}

/** Changes one cell and leaves every other byte. With semicolons between cells, a decimal takes a comma. */
export function setInTable(text: string, place: Place, value: Json): string | undefined {
  const span = cellSpan(text, place);
  if (span === undefined) return undefined;
  const typed = typeof value === 'number' && span.delimiter === ';' ? `${value}`.replace('.', ',') : `${value}`;
  const cell = typed.includes(span.delimiter) || /["\n]/.test(typed) ? `"${typed.replaceAll('"', '""')}"` : typed;
  return text.slice(0, span.from) + cell + text.slice(span.to);
}
