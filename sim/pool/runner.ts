import type { Setup } from '../duel/ruleset.ts';
import type { Sampling } from '../play/sample.ts';
import type { RulesetSource } from '../rulesets/source.ts';
import type { Tally } from '../stats/tally.ts';

export type Task =
  | ({ readonly kind: 'sample' } & Sampling)
  | { readonly kind: 'solve'; readonly setup: Setup; readonly mostBranches?: number };

/** A chunk of work for one worker, as plain JSON. */
export interface Job {
  readonly ruleset: RulesetSource;
  readonly tasks: readonly Task[];
}

/** Errors lose their fields between threads, so a failure travels as data. */
export interface Failure {
  /** `input` is the user's mistake, `rules` is what a ruleset threw, and `internal` is any other fault. */
  readonly kind: 'input' | 'rules' | 'internal';
  readonly message: string;
  readonly place?: { readonly file: string; readonly line?: number; readonly column?: number };
  /** The position of the task in its job, and the duel that shows the fault, both counting from 0. */
  readonly task?: number;
  readonly duel?: number;
}

/** For each task, its tally and how long it took. */
export type JobResult =
  { readonly tallies: readonly Tally[]; readonly milliseconds: readonly number[] } | { readonly failure: Failure };

/** Somewhere to play jobs: a pool of threads, Web Workers or a queue. */
export interface Runner {
  /** How many jobs are worth having under way at once. */
  readonly width: number;
  /** The longest that a job should last, for a runner that must be free again sooner than most. */
  readonly jobMs?: number;
  /** Told of all the tasks before they are cut into jobs, so that it can get ready. */
  expect?(tasks: readonly Task[]): void;
  /** When the signal aborts, the job is stopped and the promise rejects. */
  play(job: Job, signal?: AbortSignal): Promise<JobResult>;
  close(): Promise<void>;
}

export interface Progress {
  /** Duels, or cells when solving. */
  readonly done: number;
  readonly total: number;
  readonly unit: 'duels' | 'cells';
}

/** Part of a task that has been played: the task's position, and its duels `from` up to `to`. */
export interface Piece {
  readonly task: number;
  readonly from: number;
  readonly to: number;
  readonly tally: Tally;
}

/** Keeps finished work, so that a run that is killed can go on where it stopped. */
export interface Journal {
  /** What an earlier run finished of this very work, and where to note what this run finishes. */
  open(work: Job): { readonly pieces: readonly Piece[]; record(piece: Piece): void };
}

/** What every study is given besides its scenario. */
export interface StudyOptions {
  readonly runner: Runner;
  /** Solve, and sample nothing. */
  readonly exact?: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  readonly journal?: Journal;
}
