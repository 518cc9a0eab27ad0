import Papa from 'papaparse';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { checkText } from './file-text.ts';
import { withCommas } from './numbers.ts';

export interface Row {
  /** As a spreadsheet counts, from 1. */
  readonly number: number;
  /** Trimmed, up to the last that holds anything. */
  readonly cells: readonly string[];
}

export interface Sheet {
  /** The rows that hold anything. */
  readonly rows: readonly Row[];
  readonly delimiter: string;
}

const DELIMITERS = ['\t', ';', ',', '|'];
const ROWS_SAMPLED = 50;
const CHARACTERS_SAMPLED = 20_000;

/** `isHeading` picks the delimiter: the one that parts the most known headings, and then the most rows. */
export function readCsv(file: string, text: string, isHeading: (cell: string) => boolean): Sheet {
  checkText(file, text);
  const [, stated, body] = /^\ufeff?(?:"?sep=(.)"?\r?\n)?(.*)$/s.exec(text) as RegExpExecArray;
  const lines = body.replace(/\r\n?/g, '\n');
  const fit = (delimiter: string): number => {
    const { data } = Papa.parse<string[]>(lines.slice(0, CHARACTERS_SAMPLED), {
      delimiter,
      newline: '\n',
      preview: ROWS_SAMPLED,
    });
    const headings = Math.max(
      0,
      ...data.map((cells) => (cells.length > 1 ? cells.filter((cell) => isHeading(cell.trim())).length : 0)),
    );
    return headings * (ROWS_SAMPLED + 1) + data.filter((cells) => cells.length > 1).length;
  };
  const fits = DELIMITERS.map(fit);
  const delimiter = stated ?? DELIMITERS[fits.indexOf(Math.max(...fits))];
  const rows: Row[] = [];
  let line = 0;
  const refuse = (message: string): never => {
    throw new InputError([{ file, line, message }]);
  };
  Papa.parse<string[]>(lines, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors }) {
      line++;
      if (errors.length > 0)
        refuse(`Row ${line} has a quote mark that is not closed. Close it, or save the file from a spreadsheet.`);
      const width = data.findLastIndex((cell) => cell.trim() !== '') + 1;
      if (width > LIMITS.tableColumns)
        refuse(`Row ${line} has more than the limit of ${withCommas(LIMITS.tableColumns)} columns.`);
      const cells = data.slice(0, width).map(cleanCell);
      if (cells.some((cell) => cell !== '')) rows.push({ number: line, cells });
      if (rows.length > LIMITS.tableRows)
        refuse(`This table has more than the limit of ${withCommas(LIMITS.tableRows)} rows.`);
    },
  });
  return { rows, delimiter };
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
