/** The lists that grow with the study, which get a line for each item. */
const LONG_LISTS = new Set([
  'cells',
  'parts',
  'findings',
  'rosters',
  'replays',
  'assumptions',
  'inputs',
  'files',
  'numbers',
  'steps',
]);

/** The text of any study's `result.json`: a line for each field and each cell, so that it reads and diffs well. */
export function resultJson(result: { readonly format: number }): string {
  return resultLines(result).join('');
}

/** The same text line by line, since a large run's is too long for one string. */
export function resultLines(result: { readonly format: number }): string[] {
  const fields = Object.entries<unknown>(result).filter(([, value]) => value !== undefined);
  const endOf = (at: number, list: readonly unknown[]): string => (at === list.length - 1 ? '\n' : ',\n');
  const lines = fields.flatMap(([key, value], position) => {
    const [opening, end] = [`  ${JSON.stringify(key)}: `, endOf(position, fields)];
    if (!LONG_LISTS.has(key) || !Array.isArray(value) || value.length === 0)
      return opening + JSON.stringify(value) + end;
    return [`${opening}[\n`, ...value.map((item, at) => `    ${JSON.stringify(item)}${endOf(at, value)}`), `  ]${end}`];
  });
  return ['{\n', ...lines, '}\n'];
}
