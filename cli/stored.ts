import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../sim/errors.ts';
import { causeOf } from '../sim/files/outputs.ts';
import type { Named } from '../sim/studies/shards/gather.ts';
import { parseResult } from '../sim/studies/stored/parse-result.ts';

/** Reads a stored result, from its file or from the folder that holds it. */
export function readResult(path: string): Named {
  const { file, text } = readStored(path);
  return { file, result: parseResult(file, text) };
}

export function readStored(path: string): { file: string; text: string } {
  let file = path;
  try {
    if (statSync(path).isDirectory()) file = join(path, 'result.json');
    return { file, text: readFileSync(file, 'utf8') };
  } catch (thrown) {
    throw new InputError([{ file, message: `Cannot read this file: ${causeOf(thrown)}.` }]);
  }
}
