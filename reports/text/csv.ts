import { stringify } from 'csv-stringify/sync';
import type { Json } from '../../sim/scenario/scenario.ts';
import { sideLabel, valueLabel } from '../../sim/studies/labels.ts';
import type { CellResult, Result } from '../../sim/studies/result.ts';

type Field = string | number | undefined;
type CsvColumn = readonly [heading: string, field: (cell: CellResult, index: number) => Field];

/** What a spreadsheet would turn into a number, a date or a truth value: "007", "1/2", "Mar 1", "1e5", "true". */
const READ_AS_A_VALUE = /^(?:[ (.,/\p{Sc}-]*\d[\d .,:/%)\p{Sc}-]*(?:e[+-]?\d+|[ap]m)?|true|false)$/iu;
const MONTH =
  /(?<!\p{L})(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?|september|oct(?:ober)?|(?:nov|dec)(?:ember)?)(?!\p{L})/iu;

/** Some locales split at a semicolon or a tab, which would let the rest of a name start a formula. */
const QUOTING = { escape_formulas: true, quoted_match: /[;\t]/, eof: false };

function asText(name: string): string {
  return READ_AS_A_VALUE.test(name.replace(MONTH, '')) ? `'${name}` : name;
}

function axisField(value: Json): Field {
  if (typeof value === 'number') return value;
  return typeof value === 'string' ? asText(value) : valueLabel(value);
}

function estimateColumns(measure: 'win' | 'loss' | 'draw' | 'unfinished' | 'rounds' | 'change'): CsvColumn[] {
  return [
    [measure, (cell) => cell[measure]?.value],
    [`${measure}_low`, (cell) => cell[measure]?.low],
    [`${measure}_high`, (cell) => cell[measure]?.high],
  ];
}

/** One row a cell, with rates from 0 to 1. The byte order mark makes Excel read accents rightly. */
export function cellsCsv({ axes, cells, ruleset }: Result): string {
  const sides = ['a', 'b'] as const;
  const columns: CsvColumn[] = [
    ['cell', (_, index) => index + 1],
    ...sides.map((side): CsvColumn => [side, (cell) => asText(sideLabel(cell[side]))]),
    ...axes.map(({ name }): CsvColumn => [asText(name), (cell) => axisField(cell.at[name])]),
    ['duels', (cell) => cell.duels],
    ...(['win', 'loss', 'draw', 'unfinished', 'rounds'] as const).flatMap(estimateColumns),
  ];
  if (cells.some((cell) => cell.change)) {
    columns.push(...estimateColumns('change'), ['baseline_cell', (cell) => cell.baseline_cell]);
  }
  if (cells.some((cell) => cell.cost)) {
    for (const side of sides) columns.push([`cost_${side}`, (cell) => cell.cost?.[side]]);
  }
  for (const counter of Object.keys(ruleset.counters)) {
    for (const side of sides) columns.push([`${counter}_${side}`, (cell) => cell.counters[counter]?.[side]]);
  }
  const written = new Map<string, string>();
  // Numbers need no quoting, and names repeat, so the library sees each name once.
  const write = (field: Field): string | number => {
    if (typeof field !== 'string') return field ?? '';
    if (!written.has(field)) written.set(field, stringify([[field]], QUOTING));
    return written.get(field) as string;
  };
  const rows = cells.map((cell, index) => columns.map((column) => write(column[1](cell, index))).join(','));
  return `\ufeff${columns.map(([heading]) => write(heading)).join(',')}\n${rows.join('\n')}\n`;
}
