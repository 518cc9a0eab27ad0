import Papa from 'papaparse';
import { InputError } from '../errors.ts';
import { checkText } from './file-text.ts';

export interface Row {
  /** As a spreadsheet counts, from 1. */
  readonly number: number;
  /** Trimmed. */
  readonly cells: readonly string[];
}

export interface Sheet {
  /** The rows that hold anything. */
  readonly rows: readonly Row[];
  readonly delimiter: string;
}

const DELIMITERS = ['\t', ';', ',', '|'];
const ROWS_SAMPLED = 50;

/** `isHeading` picks the delimiter: the one that parts the most known headings, and then the most rows. */
export function readCsv(file: string, text: string, isHeading: (cell: string) => boolean): Sheet {
  checkText(file, text);
  const [, stated, body] = /^\ufeff?(?:"?sep=(.)"?\r?\n)?(.*)$/s.exec(text) as RegExpExecArray;
  const lines = body.replace(/\r\n?/g, '\n');
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(lines, { delimiter, newline: '\n', preview });
  const fit = (delimiter: string): number => {
    const { data } = parse(delimiter, ROWS_SAMPLED);
    const headings = Math.max(
      0,
      ...data.map((cells) => (cells.length > 1 ? cells.filter((cell) => isHeading(cell.trim())).length : 0)),
    );
    return headings * (ROWS_SAMPLED + 1) + data.filter((cells) => cells.length > 1).length;
  };
  const fits = DELIMITERS.map(fit);
  const delimiter = stated ?? DELIMITERS[fits.indexOf(Math.max(...fits))];
  const { data, errors } = parse(delimiter);
  if (errors.length > 0) {
    const line = (errors[0].row ?? 0) + 1;
    throw new InputError([
      {
        file,
        line,
        message: `Row ${line} has a quote mark that is not closed. Close it, or save the file from a spreadsheet.`,
      },
    ]);
  }
  const rows = data.map((cells, position) => ({ number: position + 1, cells: cells.map(cleanCell) }));
  return { rows: rows.filter(({ cells }) => cells.some((cell) => cell !== '')), delimiter };
}

/** Takes off the marks with which spreadsheets keep `+2` or `007` as text, and quotes that follow a space. */
function cleanCell(cell: string): string {
  return cell
    .trim()
    .replace(/^=?"(.*)"$/s, '$1')
    .replace(/^'(?=[-+=@\d])/, '')
    .trim();
}

export function columnLetters(column: number): string {
  return column === 0
    ? ''
    : columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}
