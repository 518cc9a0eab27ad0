import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'dist/tiltyard.js');

export interface Ended {
  code: number | null;
  stdout: string;
  stderr: string;
}

/**
 * A temporary folder that holds `files`, in which to run the built command. Call it inside a test: the folder and
 * any process still running go when the test ends.
 */
export function project(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tiltyard-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const path = (name: string) => join(folder, name);

  function write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }

  /** Starts the command and does not wait for it. `output` grows as it prints. */
  function start(words: string[], env: Record<string, string> = {}) {
    const child = spawn(process.execPath, [BIN, ...words], { cwd: folder, env: { ...process.env, ...env } });
    onTestFinished(() => void child.kill('SIGKILL'));
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    }
    const ended = new Promise<Ended>((resolve) => child.on('close', (code) => resolve({ code, ...output })));
    return { child, output, ended };
  }

  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    folder,
    path,
    write,
    start,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    has: (name: string) => existsSync(path(name)),
    /** `await tiltyard('run', 'duel.yaml', '--json')` */
    tiltyard: (...words: string[]) => start(words).ended,
  };
}
