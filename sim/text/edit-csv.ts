import { InputError, type Place } from '../errors.ts';
import { readCsv } from './csv.ts';
import { foldName } from './names.ts';

/**
 * Where a cell stands in a table's text. A place's line is a row and its column is a cell. `keys` are names that may
 * head the columns, which help to tell the delimiter.
 */
export function cellSpan(
  text: string,
  { file, line, column }: Place,
  keys: readonly string[] = [],
): { from: number; to: number; delimiter: string } | undefined {
  const headings = ['name', ...keys.map(foldName)];
  const { delimiter } = readCsv(file, text, (cell) => headings.includes(foldName(cell.split('.')[0])));
  const edge = `\\u{${delimiter.codePointAt(0)?.toString(16)}}`;
  const cells = new RegExp(`("(?:[^"]|"")*"[^${edge}\\r\\n]*|[^${edge}\\r\\n]*)(${edge}|\\r\\n?|\\n|$)`, 'guy');
  cells.lastIndex = /^\ufeff?(?:"?sep=."?\r?\n)?/.exec(text)?.[0].length ?? 0;
  let [row, position] = [1, 1];
  for (const { 1: cell, 2: end, index } of text.matchAll(cells)) {
    if (row === line && position === column) return { from: index, to: index + cell.length, delimiter };
    [row, position] = end === delimiter ? [row, position + 1] : [row + 1, 1];
  }
  return undefined;
}

/** Changes one cell, and no other byte. A parser would not give back the quotes and line ends as they were saved. */
export function withCell(
  text: string,
  place: Place,
  keys: readonly string[],
  value: number | boolean | string,
): string {
  const span = cellSpan(text, place, keys);
  if (span === undefined) {
    throw new InputError([{ ...place, message: `This cell cannot be rewritten. Set it to ${value} by hand.` }]);
  }
  const cell = text.slice(span.from, span.to);
  return text.slice(0, span.from) + respelled(cell, span.delimiter, value) + text.slice(span.to);
}

function respelled(cell: string, delimiter: string, value: number | boolean | string): string {
  if (typeof value === 'string' && (value.includes(delimiter) || /["\r\n]/.test(value))) {
    return `"${value.replaceAll('"', '""')}"`;
  }
  const hasComma = typeof value === 'number' && (cell.includes(',') || (delimiter === ';' && !cell.includes('.')));
  const spelled = hasComma && delimiter !== ',' ? `${value}`.replace('.', ',') : `${value}`;
  return cell.replace(/[^\s"'=](?:.*[^\s"])?/, () => spelled);
}
