import { InputError } from '../errors.ts';
import { namesTable } from '../schema/reader.ts';
import { editYaml } from '../text/edit-yaml.ts';
import { entriesOf, isMapping, valueAt, withValueAt } from '../text/values.ts';
import { readYaml } from '../text/yaml.ts';
import { pathInData } from './outline.ts';
import type { Scenario, Settings } from './scenario.ts';

/** The whole rules and sheets, which know the names that hold dots and the items of lists. */
export type Whole = Pick<Scenario, 'rules' | 'fighters'>;

/** Writes settings into a scenario's text, adding the paths that it lacks. `file` is what errors call it. */
export function setInText(text: string, settings: Settings, file = 'scenario', whole?: Whole): string {
  const known = whole && { rules: whole.rules, fighters: whole.fighters };
  return Object.entries(settings).reduce((edited, [path, value]) => setOne(file, edited, path, value, known), text);
}

function setOne(file: string, text: string, dotted: string, value: unknown, known: Whole | undefined): string {
  const yaml = readYaml(file, text);
  const path = pathInData(yaml.value, dotted, known);
  if (path.includes('__proto__')) throw new InputError('Nothing can be called "__proto__". Choose another name.');
  for (let depth = 0; depth < path.length; depth++) {
    const above = valueAt(yaml.value, path.slice(0, depth));
    if (isMapping(above) || typeof path[depth] === 'number' || (depth > 0 && (above === null || above === undefined)))
      continue;
    const listPath = pathInData(known, path.slice(0, depth + 1).join('.'));
    const list = valueAt(known, listPath.slice(0, -1));
    // A list may be written with no brackets, and then is written out again whole.
    if (Array.isArray(list) && !namesTable(above) && typeof listPath[depth] === 'number')
      return editYaml(
        file,
        text,
        path.slice(0, depth),
        withValueAt(list, [listPath[depth], ...path.slice(depth + 1)], value),
      );
    const message = namesTable(above)
      ? `${dotted} is kept in ${above}, which is not rewritten. Set it to ${JSON.stringify(value)} there.`
      : `There is no place for ${dotted} here.`;
    throw new InputError([{ ...yaml.placeOf(path.slice(0, depth)), message }]);
  }
  const merges = /^(?:rules|fighters)$/i.test(`${path[0]}`) && isMapping(value) && valueAt(yaml.value, path);
  if (!merges) return editYaml(file, text, path, value);
  return entriesOf(value).reduce(
    (edited, [key, inner]) => setOne(file, edited, `${dotted}.${key}`, inner, known),
    text,
  );
}
