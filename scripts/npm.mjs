import { execFileSync } from 'node:child_process';

/** Under `npm run`, that very npm. Windows could not start it by name without a shell. */
const [PROGRAM, ...FIRST] = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm'];

/** Runs npm in a folder, and gives what it printed. If it fails, the error holds its stderr. */
export function npm(folder, ...words) {
  return execFileSync(PROGRAM, [...FIRST, ...words], { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
}
