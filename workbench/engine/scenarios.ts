import { InputError } from '../../sim/errors.ts';
import { type ParseOptions, parseScenario } from '../../sim/scenario/parse.ts';
import type { Scenario } from '../../sim/scenario/scenario.ts';
import { quote } from '../../sim/text/names.ts';
import { own } from '../../sim/text/values.ts';
import type { Sources } from '../files/sources.ts';
import { moduleOptions } from './module.ts';

/** The one being edited, the one before it and the pinned one. */
const MOST_KEPT = 3;
const kept = new Map<string, Promise<Scenario>>();

export function parseOptionsOf({ files, module }: Sources): ParseOptions {
  return {
    ...moduleOptions(module),
    async readFile(name) {
      const text = own(files, name);
      if (text !== undefined) return text;
      throw new InputError(
        `${quote(name)} is not open here. Add it with the + beside the tabs, or start the workbench again on a scenario that names it.`,
      );
    },
  };
}

/** Equal sources give the same object, so that the questions about one edit share one reading. */
export function scenarioOf(sources: Sources): Promise<Scenario> {
  const { main, files } = sources;
  const key = JSON.stringify(sources);
  const scenario = kept.get(key) ?? parseScenario({ file: main, text: files[main] }, parseOptionsOf(sources));
  kept.delete(key);
  kept.set(key, scenario);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return scenario;
}
