import { InputError, type Place } from '../../errors.ts';
import { beside } from '../../scenario/parse.ts';
import type { Scenario, ScenarioSource } from '../../scenario/scenario.ts';
import { setInText } from '../../scenario/set-in-text.ts';
import { readCsv } from '../../text/csv.ts';
import { foldName } from '../../text/names.ts';
import { specOf } from './tune.ts';

/**
 * A scenario's text and tables with tuned values in them, and all else as it was. A value from a table goes back into
 * its cell. One from a rules file or a default goes under the scenario's own `rules`, as others may share that file.
 */
export function rewritten(scenario: Scenario, values: Readonly<Record<string, number>>): ScenarioSource {
  const { file, settings } = scenario.source;
  let { text } = scenario.source;
  const attachments = { ...scenario.source.attachments };
  for (const { path, keys, original, place } of specOf(scenario).adjust) {
    const table = Object.keys(attachments).find((name) => beside(file, name) === place?.file);
    const isFromFlag = place !== undefined && place.line === undefined;
    if (values[path] === original && !isFromFlag) continue;
    if (table && place) attachments[table] = withCell(attachments[table], place, keys, values[path]);
    else text = setInText(text, { [path]: values[path] }, file);
  }
  return { file, text, attachments, settings };
}

/** Changes one cell, and no other byte. A parser would not give back the quotes and line ends as they were saved. */
function withCell(text: string, { file, line, column }: Place, keys: readonly string[], value: number): string {
  const headings = ['name', ...keys.map(foldName)];
  const { delimiter } = readCsv(file, text, (cell) => headings.includes(foldName(cell.split('.')[0])));
  const edge = `\\u{${delimiter.codePointAt(0)?.toString(16)}}`;
  const cells = new RegExp(`("(?:[^"]|"")*"[^${edge}\\r\\n]*|[^${edge}\\r\\n]*)(${edge}|\\r\\n?|\\n|$)`, 'guy');
  cells.lastIndex = /^\ufeff?(?:"?sep=."?\r?\n)?/.exec(text)?.[0].length ?? 0;
  let [row, position] = [1, 1];
  for (const { 1: cell, 2: end, index } of text.matchAll(cells)) {
    if (row === line && position === column) {
      const hasComma = cell.includes(',') || (delimiter === ';' && !cell.includes('.'));
      const spelled = hasComma && delimiter !== ',' ? `${value}`.replace('.', ',') : `${value}`;
      const changed = cell.replace(/[^\s"'=](?:.*[^\s"])?/, spelled);
      return text.slice(0, index) + changed + text.slice(index + cell.length);
    }
    [row, position] = end === delimiter ? [row, position + 1] : [row + 1, 1];
  }
  throw new InputError([{ file, line, column, message: `This cell cannot be rewritten. Set it to ${value} by hand.` }]);
}
