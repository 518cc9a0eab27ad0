import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { stringify } from 'yaml';
import { packageFile } from '../sim/files/package.ts';
import type { Result } from '../sim/studies/result.ts';

export const FOLDER = mkdtempSync(join(tmpdir(), 'tiltyard-bench-'));
process.on('exit', () => rmSync(FOLDER, { recursive: true, force: true }));

// Where this is set, every Node process loads certificates first, which would flatter the ratios to `node -e 0`.
delete process.env.NODE_EXTRA_CA_CERTS;

export const COMMAND = packageFile('dist/tiltyard.js');

/** One line of the bench's table. A line with no target is only timed. */
export interface Row {
  readonly work: string;
  readonly measured: string;
  readonly target?: string;
  readonly met?: boolean;
}

export function atLeast(work: string, ratio: number, target: number, unit: string, note = ''): Row {
  return {
    work,
    measured: `${ratio.toFixed(2)} ${unit}${note && ` (${note})`}`,
    target: `≥ ${target}`,
    met: ratio >= target,
  };
}

export function atMost(work: string, ratio: number, target: number, unit: string, note = ''): Row {
  return { ...atLeast(work, ratio, target, unit, note), target: `≤ ${target}`, met: ratio <= target };
}

export interface Ran {
  /** From starting the process to its end. */
  readonly seconds: number;
  readonly stdout: string;
}

/** Exits 1 and 3 are verdicts of `check` and `diff`, and no faults. */
export function execute(program: string, words: readonly (string | number)[]): Ran {
  const start = performance.now();
  const options = { cwd: FOLDER, encoding: 'utf8', maxBuffer: 2 ** 30 } as const;
  const { status, stdout, stderr, error } = spawnSync(program, words.map(String), options);
  const isVerdict = ['check', 'diff'].includes(`${words[1]}`) && (status === 1 || status === 3);
  if (status !== 0 && !isVerdict) throw error ?? new Error(`${program} ${words.join(' ')} failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout };
}

export function tiltyard(...words: (string | number)[]): Ran {
  return execute(process.execPath, [COMMAND, ...words]);
}

/** Times `tiltyard run`, with start-up and all three outputs. */
export function timeRun(file: string, ...flags: (string | number)[]): number {
  return tiltyard('run', file, '--out', 'out', ...flags).seconds;
}

export function lastResult(): Result {
  return JSON.parse(readFileSync(join(FOLDER, 'out/result.json'), 'utf8'));
}

let files = 0;

export function write(content: string | object, extension = 'yaml'): string {
  const file = join(FOLDER, `file-${++files}.${extension}`);
  writeFileSync(file, typeof content === 'string' ? content : stringify(content));
  return file;
}

/** Takes turns at some timings, so that the machine's moods fall on all, and gives the median of each. */
export function inTurns(tries: number, ...timings: (() => number)[]): number[] {
  const turns = Array.from({ length: tries }, () => timings.map((timing) => timing()));
  return timings.map((_, at) => median(turns.map((turn) => turn[at])));
}

export function against(seconds: number, otherSeconds: number): string {
  return `${seconds.toFixed(2)} s against ${otherSeconds.toFixed(2)} s`;
}
