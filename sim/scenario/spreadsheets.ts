import type { Place } from '../errors.ts';
import { type GroupSpec, isScalar, type ListSpec, type Spec, type TableSpec } from '../schema/kinds.ts';
import type { OpenTable } from '../schema/reader.ts';
import { columnLetters, type Row, readCsv } from '../text/csv.ts';
import { Given, type Origin } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { foldName, Names, nearestName, quote } from '../text/names.ts';
import { mappingOf, type Path, withValueAt } from '../text/values.ts';

type Container = ListSpec | GroupSpec | TableSpec;

export interface Attachment {
  /** The name that errors give it. */
  readonly file: string;
  readonly text: string;
}

const DEEPEST_HEADING = 8;
const NOTES = /^(?:#|(?:notes?|comments?|remarks?|description)$)/i;
const DECIMAL_COMMA = /^[-+−]?(?:0,\d+|\d+,\d\d?)$/;
const SUMMARY = /^(?:(?:grand |sub)?totals?|sum):?$/i;
/** A line of marks, a footnote, a label or a sentence. */
const NO_NAME = /^[-=_~`*.\s]+$|^\*|:(?: |$)| .* .*[.!]$/;

/** Opens the CSV and TSV files that a scenario names. `attachmentAt` takes a path as written, and may throw. */
export function tableOpener(attachmentAt: (path: string) => Attachment): OpenTable {
  const opened = new Map<string, Given>();
  return (given, spec, mistakes) => {
    const key = `${given.text}\n${spec.description}`;
    const before = mistakes.met;
    const read = (): Given | undefined => new Spreadsheet(attachmentAt(given.text as string), spec, mistakes).read();
    const table = opened.get(key) ?? mistakes.attempt(given, read);
    if (table !== undefined && mistakes.met === before) opened.set(key, table);
    return table;
  };
}

/** One row for each entry, one column for each field, and a column of names. */
class Spreadsheet {
  private readonly file: string;
  private readonly spec: Container;
  private readonly mistakes: Mistakes;
  /** What a row holds; for a group, what its first field does. */
  private readonly item: Spec;
  private readonly fields: Names;
  private readonly rows: readonly Row[];
  private readonly hasDecimalCommas: boolean;
  private readonly places = new Map<string, { key: Place; value: Place }>();
  private readonly origin: Origin = {
    placeOf: (path) => this.placesAt(path).value,
    placeOfKey: (path) => this.placesAt(path).key,
    onUnknownKey: 'To leave a column out, start its heading with #.',
    introduce: ({ line, column }) => (line === undefined ? '' : `Row ${line}, column ${columnLetters(column ?? 1)}: `),
  };

  constructor({ file, text }: Attachment, spec: Container, mistakes: Mistakes) {
    this.file = file;
    this.spec = spec;
    this.mistakes = mistakes;
    this.item = (spec.kind === 'group' ? Object.values(spec.shape)[0] : spec.item) ?? spec;
    const { item } = this;
    this.fields = new Names(
      item.kind === 'group' ? Object.keys(item.shape) : item.kind === 'table' ? Object.keys(item.initial) : [],
    );
    const { rows, delimiter } = readCsv(file, text, (cell) => this.isHeading(cell));
    this.rows = rows.filter(({ cells }) => !/^#\s/.test(cells[0]));
    this.hasDecimalCommas =
      delimiter === ';' || rows.some(({ cells }) => cells.some((cell) => DECIMAL_COMMA.test(cell)));
  }

  read(): Given | undefined {
    const start = this.headerRow();
    const [header, ...body] = this.rows.slice(Math.max(0, start));
    if (start < 0 || body.length === 0) {
      return this.mistakes.add({
        file: this.file,
        message: 'This file has no table. It needs a header row, then a row for each entry.',
      });
    }
    const nameColumn = this.nameColumn(header, body);
    if (this.spec.kind !== 'list' && this.fields.find(header.cells[nameColumn] ?? '') !== undefined) {
      this.complain(header, nameColumn, 'The first column must hold the names. Add one, headed "name".');
      return undefined;
    }
    const entries = new Map<string, unknown>();
    const firstRows = new Map<string, number>();
    for (const row of body) {
      if (row.cells.join() === header.cells.join()) continue;
      const name = this.spec.kind === 'list' ? `${entries.size}` : (row.cells[nameColumn] ?? '');
      const first = firstRows.get(foldName(name));
      if (name === '') this.complain(row, nameColumn, 'This row has no name. Give it one, or remove the row.');
      else if (first !== undefined)
        this.complain(row, nameColumn, `${quote(name)} is already in row ${first}. Rename or remove one.`);
      else if (SUMMARY.test(name) || (row.cells.length === nameColumn + 1 && NO_NAME.test(name)))
        this.complain(
          row,
          nameColumn,
          `${quote(name)} does not look like an entry. To leave a row out, start it with "# ".`,
        );
      else entries.set(name, this.readRow(name, header, row, nameColumn));
      if (first === undefined) firstRows.set(foldName(name), row.number);
    }
    return new Given(this.spec.kind === 'list' ? [...entries.values()] : mappingOf(entries), this.origin);
  }

  private isHeading(cell: string): boolean {
    return foldName(cell) === 'name' || this.fields.find(cell.split('.')[0]) !== undefined;
  }

  /** A title may stand above the header, which is the first row that names a field, or else has two cells. */
  private headerRow(): number {
    const isWide = ({ cells }: Row): boolean => cells.filter((cell) => cell !== '').length > 1;
    const headings = this.rows.slice(0, 50).map(({ cells }) => cells.filter((cell) => this.isHeading(cell)).length);
    const best = headings.indexOf(Math.max(1, ...headings));
    const namesField = ({ cells }: Row): boolean =>
      cells.slice(1).some((cell) => cell !== '' && nearestName(cell, this.fields.all));
    const near = this.rows.slice(0, 50).findIndex(namesField);
    const found = best >= 0 ? best : near >= 0 ? near : this.rows.findIndex(isWide);
    if (
      isScalar(this.item) &&
      found >= 0 &&
      /^[-+−]?\d/.test(this.rows[found].cells.findLast((cell) => cell !== '') as string)
    ) {
      this.complain(this.rows[found], 0, 'This looks like an entry. Put a header row above it, such as name,value.');
    }
    return found;
  }

  private nameColumn(header: Row, body: readonly Row[]): number {
    const isField = (cell: string): boolean => this.fields.find(cell.split('.')[0]) !== undefined;
    const named = header.cells.findIndex((cell) => foldName(cell) === 'name' && !isField(cell));
    if (named >= 0) return named;
    const first = header.cells.findIndex((cell, column) => cell !== '' || body.some(({ cells }) => cells[column]));
    if (this.spec.kind === 'list')
      return isField(header.cells[first]) || header.cells.filter(Boolean).length === 1 ? -1 : first;
    return first;
  }

  private readRow(name: string, header: Row, row: Row, nameColumn: number): unknown {
    const own = this.place(row, Math.max(0, nameColumn));
    this.places.set(name, { key: own, value: own });
    const item = this.itemNamed(name);
    let entry: unknown = isScalar(item) ? null : {};
    const filled = new Set<string>();
    for (const [column, cell] of row.cells.entries()) {
      const heading = header.cells[column] ?? '';
      if (cell === '' || column === nameColumn || (NOTES.test(heading) && !this.isHeading(heading))) continue;
      const keys = isScalar(item) ? [] : item.kind === 'group' ? heading.split('.', DEEPEST_HEADING) : [heading];
      const identity = foldName(keys.join('.'));
      if (heading === '') {
        this.complain(
          row,
          column,
          `${quote(cell)} stands under no heading. If a comma split it off, put the value in quotes.`,
        );
      } else if (filled.has(identity)) {
        const cause = isScalar(item)
          ? 'This table takes one column of values.'
          : `${quote(heading)} heads two columns.`;
        this.complain(header, column, `${cause} Remove this one, or start its heading with #.`);
      } else {
        filled.add(identity);
        entry = withValueAt(entry, keys, this.valueOf(cell, row, column));
        for (let depth = Math.min(1, keys.length); depth <= keys.length; depth++) {
          const key = depth === 0 ? own : this.place(header, column);
          this.places.set([name, ...keys.slice(0, depth)].join('\n'), { key, value: this.place(row, column) });
        }
      }
    }
    return entry;
  }

  private itemNamed(name: string): Spec {
    if (this.spec.kind !== 'group') return this.item;
    const key = new Names(Object.keys(this.spec.shape)).find(name);
    return key === undefined ? this.item : this.spec.shape[key];
  }

  /** In a sheet of decimal commas, `1,250` is a decimal, while `1.250` and `1,000` may be thousands or not. */
  private valueOf(cell: string, row: Row, column: number): string | undefined {
    if (!this.hasDecimalCommas) return cell;
    if (/^[-+−]?[1-9]\d{0,2}(?:\.\d{3}|,000)$/.test(cell)) {
      const [large, small] = [cell.replace(/[.,]/, ''), cell.replace('.', ',').replace(/,?0+$/, '')];
      this.complain(row, column, `${quote(cell)} could be ${large} or ${small}. Write the one you mean.`);
      return undefined;
    }
    return /^[-+−]?\d+,\d{3}$/.test(cell) ? cell.replace(',', '.') : cell;
  }

  private place({ number }: Row, column: number): Place {
    return { file: this.file, line: number, column: column + 1 };
  }

  private placesAt(path: Path): { key: Place; value: Place } {
    const whole = { file: this.file };
    return path.length === 0
      ? { key: whole, value: whole }
      : (this.places.get(path.join('\n')) ?? this.placesAt(path.slice(0, -1)));
  }

  private complain(row: Row, column: number, message: string): void {
    const place = this.place(row, column);
    this.mistakes.add({ ...place, message: `${this.origin.introduce?.(place)}${message}` });
  }
}
