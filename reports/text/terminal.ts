import { eastAsianWidth } from 'get-east-asian-width';
import type { Table } from '../table.ts';

const GAP = '  ';
const NARROWEST_TEXT = 8;
/** A name longer than this is wrapped before any column is left out. */
const ROOMY_TEXT = 40;
const WIDEST_PROSE = 110;

/** A pipe or a log has no width, and gets lines that are long but not endless. */
export function terminalWidth(): number {
  return globalThis.process?.stdout?.columns || 160;
}

/** Replaces what a terminal would obey instead of showing: control codes and changes of writing direction. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** How many columns a text takes. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(/\u200d.|[\p{Mn}\p{Me}\p{Cf}]/gu, '')) {
    width += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

/** Breaks a text into lines of at most `width` columns: at spaces, else after punctuation, else anywhere. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const split = (pattern: RegExp | '') => (piece: string) =>
    widthOf(piece.trimEnd()) <= width ? [piece] : pattern === '' ? [...piece] : piece.split(pattern);
  const pieces = text
    .split(/(?<= )/)
    .flatMap(split(/(?<=[._/-])/))
    .flatMap(split(''));
  const lines = [''];
  for (const piece of pieces) {
    const line = lines[lines.length - 1];
    if (line !== '' && widthOf(line + piece.trimEnd()) > width) lines.push(piece);
    else lines[lines.length - 1] = line + piece;
  }
  return lines.map((line) => line.trimEnd());
}

/** Wrapped prose. Lines after the first are indented to clear `lead`, such as "• ". */
export function paragraph(text: string, lead = '', width = terminalWidth()): string {
  const lines = wrap(printable(text), Math.max(NARROWEST_TEXT, Math.min(width, WIDEST_PROSE) - lead.length));
  return lead + lines.join(`\n${' '.repeat(lead.length)}`);
}

/** Lays a table out within `width` columns, with no final newline. Names are wrapped, never cut. */
export function terminalTable(table: Table, width = terminalWidth()): string {
  const columns = table.columns.map((column, position) => {
    const texts = [column.heading, ...table.rows.map((row) => row[position])].map(printable);
    return { ...column, texts, width: texts.reduce((most, text) => Math.max(most, widthOf(text)), 1) };
  });
  const excess = (): number => columns.reduce((sum, column) => sum + column.width + GAP.length, -GAP.length) - width;

  // A long heading gives way first, since that costs one line and not one for each row.
  for (const column of columns) {
    const needed = column.texts.slice(1).reduce((most, text) => Math.max(most, widthOf(text)), NARROWEST_TEXT + 4);
    if (excess() > 0) column.width = Math.min(column.width, Math.max(needed, column.width - excess()));
  }
  const wrapNames = (narrowest: number): void => {
    while (excess() > 0) {
      const [widest] = columns.filter((column) => !column.numeric).sort((one, other) => other.width - one.width);
      if (widest === undefined || widest.width <= narrowest) return;
      widest.width--;
    }
  };
  wrapNames(ROOMY_TEXT);
  while (excess() > 0 && columns.some((column) => column.optional)) {
    columns.splice(
      columns.findLastIndex((column) => column.optional),
      1,
    );
  }
  wrapNames(NARROWEST_TEXT);

  const linesOf = (row: number): string[] => {
    const wrapped = columns.map((column) => wrap(column.texts[row], column.width));
    return Array.from({ length: Math.max(...wrapped.map((lines) => lines.length)) }, (_, line) =>
      columns
        .map((column, position) => {
          const text = wrapped[position][line] ?? '';
          const padding = ' '.repeat(Math.max(0, column.width - widthOf(text)));
          return column.numeric ? padding + text : text + padding;
        })
        .join(GAP)
        .trimEnd(),
    );
  };
  const rule = columns.map((column) => '─'.repeat(column.width)).join(GAP);
  return [...linesOf(0), rule, ...table.rows.flatMap((_, row) => linesOf(row + 1))].join('\n');
}
