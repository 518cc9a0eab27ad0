import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Where the build notes what it was made from. */
export const STAMP = join(ROOT, 'dist/.sources');

const BUILT_FROM = /^(cli|library|reports|scenarios|scripts|sim|workbench|index\.ts|package.*\.json|tsconfig.*\.json)$/;

export function digestOfSources() {
  return digestOf(readdirSync(ROOT).filter((name) => BUILT_FROM.test(name)));
}

/** Of files and folders of this project. It is the same on any system. */
export function digestOf(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn).sort()) {
    hash.update(`${file}\n${readFileSync(join(ROOT, file), 'utf8').replaceAll('\r\n', '\n')}`);
  }
  return hash.digest('hex');
}

function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).filter((name) => !/^\.|\.generated\.js$/.test(name));
  return names.flatMap((name) => filesIn(`${path}/${name}`));
}
