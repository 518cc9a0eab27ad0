import { InputError } from '../../errors.ts';
import { beside } from '../../scenario/parse.ts';
import type { Scenario, ScenarioSource } from '../../scenario/scenario.ts';
import { setInText } from '../../scenario/set-in-text.ts';
import { namesTable } from '../../schema/reader.ts';
import { withCell } from '../../text/edit-csv.ts';
import { isSame, numbersOf } from '../diff/inputs.ts';
import { variantOf } from '../what-if.ts';
import { specOf } from './tune.ts';

/** Tuned values by path. */
export type Values = Readonly<Record<string, number>>;

/**
 * A scenario's text and tables with tuned values in them, and all else as it was. A value from a table goes back into
 * its cell. One from a rules file or a default goes under the scenario's own `rules`, as others may share that file.
 */
export function rewritten(scenario: Scenario, values: Values): ScenarioSource {
  const { file, settings } = scenario.source;
  let { text } = scenario.source;
  const attachments = { ...scenario.source.attachments };
  for (const { path, keys, original } of specOf(scenario).adjust) {
    const place = scenario.provenance.placeOf(keys);
    const isFromFlag = place !== undefined && place.line === undefined;
    if (!isFromFlag && values[path] === original && holdsUnwritten(scenario, values, path)) continue;
    const table = Object.keys(attachments).find((name) => beside(file, name) === place?.file);
    try {
      if (table && place) attachments[table] = withCell(attachments[table], place, keys, values[path]);
      else text = setInText(text, { [path]: values[path] }, file, scenario);
    } catch (thrown) {
      if (!(thrown instanceof InputError) || table !== undefined || !Object.keys(attachments).some(namesTable))
        throw thrown;
      const message = `${path} has no cell in this table to write to. Give it one, with its present value of ${original}.`;
      throw new InputError([{ ...thrown.problems[0], message }]);
    }
  }
  return { file, text, attachments, settings };
}

/** A value that stays must still be written if it would follow another, through `like` or a derived default. */
function holdsUnwritten(scenario: Scenario, values: Values, path: string): boolean {
  const { [path]: _left, ...others } = values;
  const [whole, partial] = [values, others].map((set) => variantOf(scenario, set));
  return (
    !(whole instanceof InputError || partial instanceof InputError) && isSame(numbersOf(whole), numbersOf(partial))
  );
}
