import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { type ParseOptions, parseScenario } from '../scenario/parse.ts';
import type { Scenario, Settings } from '../scenario/scenario.ts';
import { checkSize } from '../text/file-text.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission',
};

/** Reads a scenario, and the rules file, module and tables that it names. */
export async function readScenario(path: string, settings: Settings = {}): Promise<Scenario> {
  return parseScenario({ file: path, text: await readText(path), settings }, FROM_DISK);
}

export const FROM_DISK: ParseOptions = {
  readFile: readText,
  findModule: async (path) => (await import('./module.ts')).bundleRuleset(resolve(path), path),
  loadModule: async (source) => (await import('./module.ts')).loadModule(source),
};

/** Reads no further than the limit, since a pipe or a device tells no size. */
export async function readText(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: LIMITS.fileBytes })).catch((thrown) => {
    throw new InputError(`Cannot read ${path}: ${CAUSES[thrown.code] ?? thrown.message}.`);
  });
  checkSize(path, bytes.length);
  return bytes.toString();
}
