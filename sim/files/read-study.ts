import { statSync } from 'node:fs';
import { InputError } from '../errors.ts';
import type { Scenario, Settings } from '../scenario/scenario.ts';
import type { Result } from '../studies/result.ts';
import { looksStored, parseResult } from '../studies/stored/parse-result.ts';
import { readStored } from './read-result.ts';
import { readScenario } from './read-scenario.ts';

/** Reads a scenario, or a stored run from its `result.json` or its folder. `settings` apply to a scenario only. */
export async function readScenarioOrRun(path: string, settings?: Settings): Promise<Scenario | Result> {
  const mayBeStored = /\.json$/i.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const stored = mayBeStored ? readStored(path) : undefined;
  const isScenario = stored !== undefined && !looksStored(stored.text) && stored.text.includes('"matchups"');
  if (stored === undefined || isScenario) return readScenario(path, settings);
  const { file, text } = stored;
  const result = parseResult(file, text);
  if (result.study === 'run') return result;
  const message =
    result.study === 'shard'
      ? 'This is one shard of a run. Join the shards with tiltyard merge first.'
      : `This is the result of a ${result.study}. Give a scenario, or a whole run's result.`;
  throw new InputError([{ file, message }]);
}
