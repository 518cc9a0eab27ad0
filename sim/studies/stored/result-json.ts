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
  const lines = Object.entries<unknown>(result).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const isLong = LONG_LISTS.has(key) && Array.isArray(value) && value.length > 0;
    const text = isLong
      ? `[\n    ${value.map((item) => JSON.stringify(item)).join(',\n    ')}\n  ]`
      : JSON.stringify(value);
    return [`  ${JSON.stringify(key)}: ${text}`];
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}
