import { InputError } from '../sim/errors.ts';
import type { Progress, Runner, StudyOptions } from '../sim/pool/runner.ts';
import { threadRunner } from '../sim/pool/threads/pool.ts';
import type { Changes } from '../sim/scenario/changes.ts';
import { Names } from '../sim/text/names.ts';

export interface Options extends Changes {
  /** Work out the odds with no sampling. */
  readonly exact?: boolean;
  /** Play on this many threads, started for this call. By default all calls share a pool with one for each core. */
  readonly threads?: number;
  /** Play somewhere else, such as on a `queueRunner`. It is left open. */
  readonly runner?: Runner;
  /** When it aborts, the study stops and rejects with its reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

const KNOWN: readonly string[] = [
  'set',
  'seed',
  'duels',
  'precision',
  'exact',
  'threads',
  'runner',
  'signal',
  'onProgress',
] satisfies (keyof Options)[];

const sharedPool = threadRunner();

export async function withOptions<T>(options: Options, work: (options: StudyOptions) => Promise<T>): Promise<T> {
  // Notebooks and plain JavaScript check no types.
  const unknown = Object.keys(options).find((key) => !KNOWN.includes(key));
  if (unknown !== undefined) throw new InputError(new Names(KNOWN).explain(unknown, 'No option'));
  const { runner, threads, exact, signal, onProgress } = options;
  const ownPool = runner === undefined && threads !== undefined ? threadRunner({ threads }) : undefined;
  try {
    return await work({ runner: runner ?? ownPool ?? sharedPool, exact, signal, onProgress });
  } finally {
    await ownPool?.close();
  }
}
