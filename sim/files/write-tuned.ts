import { accessSync, chmodSync, constants, realpathSync, statSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { InputError } from '../errors.ts';
import { beside } from '../scenario/parse.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { rewritten, type Values } from '../studies/tune/rewrite.ts';
import { specOf } from '../studies/tune/tune.ts';
import { causeOf, writeOutputs } from './outputs.ts';
import { readText } from './read-scenario.ts';

interface Rewrite {
  readonly file: string;
  /** Past any link, which must stay one. */
  readonly path: string;
  readonly mode: number;
  readonly text: string;
}

/** Finds out, before a long search, whether its answer could be written. */
export async function checkRewritable(scenario: Scenario): Promise<void> {
  const others = specOf(scenario).adjust.map(({ path, original, values }) => [
    path,
    values.find((value) => value !== original) ?? original,
  ]);
  await rewritesOf(scenario, Object.fromEntries(others));
}

/** Puts tuned values into the files that they came from, whole or not at all, and names the files that changed. */
export async function writeTuned(scenario: Scenario, values: Values): Promise<string[]> {
  const rewrites = await rewritesOf(scenario, values);
  if (rewrites.length === 0) return [];
  const folder = dirname(rewrites[0].path);
  await writeOutputs(folder, Object.fromEntries(rewrites.map(({ path, text }) => [relative(folder, path), text])));
  for (const { path, mode } of rewrites) chmodSync(path, mode);
  return rewrites.map(({ file }) => file);
}

async function rewritesOf(scenario: Scenario, values: Values): Promise<Rewrite[]> {
  const [old, next] = [scenario.source, rewritten(scenario, values)];
  const texts = [
    [old.file, old.text, next.text],
    ...Object.entries(old.attachments).map(([name, text]) => [beside(old.file, name), text, next.attachments[name]]),
  ];
  const rewrites: Rewrite[] = [];
  for (const [file, read, text] of texts) {
    if (read === text) continue;
    const rewrite = { file, text, ...writableAt(file) };
    if ((await readText(file)) !== read) {
      throw new InputError([
        { file, message: 'This file has changed since it was read, so nothing was written. Tune it again.' },
      ]);
    }
    rewrites.push(rewrite);
  }
  return rewrites;
}

function writableAt(file: string): Pick<Rewrite, 'path' | 'mode'> {
  try {
    const path = realpathSync(file);
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('it is not a plain file');
    for (const needed of [path, dirname(path)]) accessSync(needed, constants.W_OK);
    return { path, mode: stats.mode };
  } catch (thrown) {
    throw new InputError(`Cannot write to ${file}: ${causeOf(thrown)}.`);
  }
}
