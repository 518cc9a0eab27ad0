export interface Column {
  readonly heading: string;
  /** Figures are set flush right and never wrapped. */
  readonly numeric?: boolean;
  /** A narrow terminal leaves such columns out, the last first, before it wraps names. */
  readonly optional?: boolean;
}

/** Plain text in rows, for the terminal, the page or Markdown. */
export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly string[])[];
}

export interface ColumnOf<Item> extends Column {
  text(item: Item): string;
}

/** A row for each item. `false` in place of a column leaves it out. */
export function tableOf<Item>(items: readonly Item[], columns: readonly (ColumnOf<NoInfer<Item>> | false)[]): Table {
  const shown = columns.filter((column) => column !== false);
  return {
    columns: shown.map(({ text: _text, ...column }) => column),
    rows: items.map((item) => shown.map((column) => column.text(item))),
  };
}
