import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('tiltyard/package.json'));

/** The absolute path of a file that ships in this package, such as `dist/worker.js`. */
export function packageFile(path: string): string {
  return join(root, path);
}
