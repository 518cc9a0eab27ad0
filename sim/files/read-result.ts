import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../errors.ts';
import type { Named } from '../studies/shards/gather.ts';
import { parseResult } from '../studies/stored/parse-result.ts';
import { causeOf } from './outputs.ts';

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
