import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError, messageOf } from '../errors.ts';

/** Contents by file name, which may lead into a subfolder. */
export type Outputs = Readonly<Record<string, string | Uint8Array>>;

/** Finds out, before a long run, whether a folder can be written. It leaves nothing behind. */
export function checkWritable(folder: string): void {
  let nearest = resolve(folder);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  try {
    const probe = draftOf(join(nearest, 'tiltyard'));
    writeFileSync(probe, '');
    rmSync(probe);
  } catch (thrown) {
    throw new InputError(`Cannot write to ${folder}: ${causeOf(thrown)}. Choose another folder with --out.`);
  }
}

/** Replaces files whole or not at all: none is touched until every one is safely on disk. */
export async function writeOutputs(folder: string, outputs: Outputs): Promise<void> {
  const files = Object.entries(outputs).map(([name, content]) => {
    const path = join(folder, name);
    return { path, draft: draftOf(path), content };
  });
  try {
    for (const { path, draft, content } of files) {
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${path} is a folder`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(draft, content, { flush: true });
    }
    for (const { path, draft } of files) renameSync(draft, path);
  } catch (thrown) {
    for (const { draft } of files) if (existsSync(draft)) rmSync(draft);
    throw new Error(`Cannot write to ${folder}: ${causeOf(thrown)}. What was there is unchanged.`);
  }
}

function draftOf(path: string): string {
  return `${path}.${randomUUID().slice(0, 8)}.tmp`;
}

/** Such as "permission denied", with no error code or name of a temporary file. */
export function causeOf(thrown: unknown): string {
  return getSystemErrorMap().get((thrown as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(thrown);
}
