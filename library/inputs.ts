import { fileURLToPath } from 'node:url';
import { readResult } from '../sim/files/read-result.ts';
import { FROM_DISK } from '../sim/files/read-scenario.ts';
import { readScenarioOrRun } from '../sim/files/read-study.ts';
import { type Changes, changed, settingsOf } from '../sim/scenario/changes.ts';
import { parseScenario } from '../sim/scenario/parse.ts';
import type { Scenario } from '../sim/scenario/scenario.ts';
import type { Result } from '../sim/studies/result.ts';
import type { StoredResult } from '../sim/studies/stored/parse-result.ts';
import { scenarioOf } from '../sim/studies/stored/restore.ts';

export type Path = string | URL;

/** A scenario as YAML. The files that it names are looked for beside `file`, by default in the current folder. */
export interface ScenarioText {
  readonly text: string;
  readonly file?: string;
}

/** A scenario's path or text, one already loaded, or a run's result, which holds the scenario that it came from. */
export type ScenarioInput = Path | ScenarioText | Scenario | Result;

/** Reads and checks a scenario. It rejects with an `InputError` that lists every mistake. */
export async function loadScenario(input: ScenarioInput, changes: Changes = {}): Promise<Scenario> {
  const opened = await open(input, changes);
  return 'format' in opened ? changed(await scenarioOf(opened, FROM_DISK), changes) : opened;
}

/** Reads what any command wrote, from its `result.json` or the folder that holds it. */
export function loadResult(path: Path): StoredResult {
  return readResult(pathOf(path)).result;
}

/** A scenario with its changes made, or a result as it is. */
export async function open(input: ScenarioInput, changes: Changes): Promise<Scenario | Result> {
  if (isPath(input)) return readScenarioOrRun(pathOf(input), settingsOf(changes));
  if ('format' in input) return input;
  if ('cells' in input) return changed(input, changes);
  if (typeof input.text !== 'string') throw new TypeError('Give a path, { text } with YAML, a scenario or a result.');
  return parseScenario(
    { file: input.file ?? 'scenario.yaml', text: input.text, settings: settingsOf(changes) },
    FROM_DISK,
  );
}

export function isPath(input: unknown): input is Path {
  return typeof input === 'string' || input instanceof URL;
}

export function pathOf(path: Path): string {
  return typeof path === 'string' ? path : fileURLToPath(path);
}
