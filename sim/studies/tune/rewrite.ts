import { beside } from '../../scenario/parse.ts';
import type { Scenario, ScenarioSource } from '../../scenario/scenario.ts';
import { setInText } from '../../scenario/set-in-text.ts';
import { withCell } from '../../text/edit-csv.ts';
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
