import { tableOf } from '../../reports/table.ts';
import { type Block, markdownEscape, markdownText } from '../../reports/text/blocks.ts';
import { type FieldDescription, meaningOf, type RulesetDescription } from '../../sim/schema/describe.ts';
import { flow } from '../../sim/text/edit-yaml.ts';
import { withCommas } from '../../sim/text/numbers.ts';
import { type Mapping, valueAt } from '../../sim/text/values.ts';

const ASSUMED = '†';

interface Row {
  readonly keys: readonly string[];
  readonly field: FieldDescription;
  readonly assumed: boolean;
}

/** All that a scenario can set in a ruleset, for the terminal and for the reference pages. */
export function manualOf({
  description,
  sheet,
  rules,
  tracks,
  counters,
  cost_unit,
  assumed,
}: RulesetDescription): Block[] {
  const [sheetRows, ruleRows] = [rowsOf(sheet), rowsOf(rules)];
  const isTactic = ({ field }: Row): boolean =>
    field.kind === 'choice' || field.kind === 'flag' || field.only_with !== undefined;
  const isTable = ({ field }: Row): boolean => field.kind === 'table';
  const marks = new Set(assumed);
  const named = (entries: Readonly<Record<string, { label: string }>>, heading: string): Block['table'] =>
    tableOf(Object.entries(entries), [
      { heading, text: ([name]) => name },
      { heading: 'Shown as', text: ([, { label }]) => label },
    ]);
  const blocks: Block[] = [
    {
      text: [
        description,
        assumed.length > 0 && `${ASSUMED} marks a figure that is assumed, since the system gives none.`,
      ]
        .filter(Boolean)
        .join(' '),
    },
    {
      heading: 'Stats and gear',
      text: 'Set these under fighters.NAME.',
      table: fieldsTable(sheetRows.filter((row) => !isTactic(row))),
    },
    {
      heading: 'Tactics and other choices',
      text: 'Set these under fighters.NAME.',
      table: fieldsTable(sheetRows.filter(isTactic)),
    },
    { heading: 'Rules', text: 'Set these under rules.', table: fieldsTable(ruleRows.filter((row) => !isTable(row))) },
    ...ruleRows.filter(isTable).flatMap((row) => tableBlocks(row, marks)),
    { heading: 'Tracks', text: 'Each has a curve in the report.', table: named(tracks, 'Track') },
    { heading: 'Counters', table: named(counters, 'Counter') },
    ...(cost_unit ? [{ heading: 'Cost', text: `Builds are priced in ${cost_unit}.` }] : []),
  ];
  return blocks.filter(({ table, text }) => (table ? table.rows.length > 0 : text));
}

/** A group's fields by path. The fields of a list's items stand under `N`. */
function rowsOf(field: FieldDescription, keys: readonly string[] = [], within = false): Row[] {
  const assumed = within || field.assumed === true;
  if (field.fields)
    return Object.entries(field.fields).flatMap(([key, inner]) => rowsOf(inner, [...keys, key], assumed));
  const items = field.kind === 'list' && field.item?.fields ? rowsOf(field.item, [...keys, 'N'], assumed) : [];
  return [{ keys, field, assumed }, ...items];
}

function fieldsTable(rows: readonly Row[]): Block['table'] {
  return tableOf(rows, [
    { heading: 'Field', text: ({ keys }) => keys.join('.') },
    {
      heading: 'Default',
      text: ({ field, assumed }) => (field.formula ?? flow(field.default)) + (assumed ? ASSUMED : ''),
    },
    rows.some(({ field }) => takes(field) !== '') && { heading: 'Takes', text: ({ field }) => takes(field) },
    { heading: 'Meaning', text: ({ field }) => meaningOf(field) },
  ]);
}

function tableBlocks({ keys, field }: Row, marks: ReadonlySet<string>): Block[] {
  const path = ['rules', ...keys].join('.');
  const entries = Object.entries(field.default as Mapping);
  const columns = rowsOf(field.item as FieldDescription).filter((column) => !column.keys.includes('N'));
  const cell = (name: string, entry: unknown, column: Row): string =>
    flow(valueAt(entry, column.keys)) + (marks.has([path, name, ...column.keys].join('.')) ? ASSUMED : '');
  // A column that only repeats the default says nothing.
  const telling = columns.filter((column) =>
    entries.some(([name, entry]) => cell(name, entry, column) !== flow(column.field.default)),
  );
  const table = tableOf(entries, [
    { heading: 'name', text: ([name]) => name },
    ...telling.map((column) => ({
      heading: column.keys.join('.') || 'value',
      numeric: entries.every(([, entry]) => typeof valueAt(entry, column.keys) === 'number'),
      text: ([name, entry]: [string, unknown]) => alignDigits(cell(name, entry, column)),
    })),
  ]);
  const heading = { heading: `Table: ${path}`, text: `${field.description}.` };
  const fields = {
    text: 'A new entry takes these defaults for what it leaves out.',
    table: fieldsTable(rowsOf(field.item as FieldDescription)),
  };
  return [entries.length > 0 ? { ...heading, table } : heading, ...(field.item?.fields ? [fields] : [])];
}

function alignDigits(cell: string): string {
  return cell.endsWith(ASSUMED) ? cell : `${cell} `;
}

function takes({ kind, min, max, choices, catalog, item }: FieldDescription): string {
  if (kind === 'list') return item?.fields ? 'a list' : `a list: ${takes(item as FieldDescription)}`;
  if (kind === 'entry') return `one of rules.${catalog}, or none`;
  if (kind === 'choice') return choices?.join(', ') ?? '';
  if (kind !== 'whole' && kind !== 'decimal')
    return { flag: 'true, false', dice: 'dice', word: 'a word', table: 'a table', group: '', custom: '' }[kind];
  const [least, most] = [min, max].map((bound) => (bound === undefined ? undefined : withCommas(bound)));
  const range = least && most ? `${least} to ${most}` : least ? `${least} or more` : most && `up to ${most}`;
  return kind === 'whole' ? (range ?? 'a whole number') : ['a decimal', range].filter(Boolean).join(', ');
}

export function referencePage(ruleset: RulesetDescription): string {
  const note = '<!-- Generated by "tiltyard rules --markdown". -->';
  return `# Reference: ${markdownEscape(ruleset.name)}\n\n${markdownText(manualOf(ruleset))}\n${note}\n`;
}
