import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import type { Ruleset } from '../duel/ruleset.ts';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { loadRuleset } from '../rulesets/load.ts';
import { beside, type ParseOptions, parseScenario, sourceOf } from '../scenario/parse.ts';
import type { Scenario, Settings } from '../scenario/scenario.ts';
import { checkSize } from '../text/file-text.ts';
import { causeOf } from './outputs.ts';

/** Reads a scenario, and the rules file, module and tables that it names. */
export async function readScenario(path: string, settings: Settings = {}): Promise<Scenario> {
  return parseScenario({ file: path, text: await readText(path), settings }, FROM_DISK);
}

/** A built-in by its name, or a rules file or a module by its path from the file that names it. */
export async function readRuleset(typed: string, from = ''): Promise<Ruleset> {
  const readFile = (path: string): Promise<string> => readText(beside(from, path));
  return loadRuleset(await sourceOf(typed, { ...FROM_DISK, readFile }, from), FROM_DISK.loadModule);
}

export const FROM_DISK: ParseOptions = {
  readFile: readText,
  findModule: async (path) => (await import('./module.ts')).bundleRuleset(resolve(path), path),
  loadModule: async (source) => (await import('./module.ts')).loadModule(source),
};

/** Reads no further than the limit, since a pipe or a device tells no size. */
export async function readText(path: string): Promise<string> {
  const chunks = await createReadStream(path, { end: LIMITS.fileBytes })
    .toArray()
    .catch((thrown) => {
      throw new InputError(`Cannot read ${path}: ${thrown.code === 'EISDIR' ? 'it is a folder' : causeOf(thrown)}.`);
    });
  const bytes = Buffer.concat(chunks);
  checkSize(path, bytes.length);
  return bytes.toString();
}
