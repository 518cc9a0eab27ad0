import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { packJob } from '../pool/packed.ts';
import type { Job, Journal, Piece } from '../pool/runner.ts';
import { mergeTallies } from '../stats/tally.ts';
import { BUILD } from './build.ts';

const PREFIX = '.resume-';
/** A run that is over sooner writes nothing, and a kill loses no more than this and the jobs under way. */
const SAVE_EVERY_MS = 1000;
const ABANDONED_AFTER_MS = 30 * 24 * 3600 * 1000;
const SPARE_LINES = 1000;

/** The finished pieces of one call of `playTasks`, by task. Neighbors are joined, so that they do not pile up. */
interface Work {
  key(): string;
  readonly pieces: Map<number, Piece[]>;
}

/**
 * A file with a line for each finished piece, under a digest of the build, the ruleset and every task of its work.
 * So a piece can only ever be used for the very duels that it came from.
 */
export class FileJournal implements Journal {
  /** Whether an earlier run of this study left work behind. */
  readonly resumes: boolean;
  private readonly path: string;
  private readonly onFault: (thrown: unknown) => void;
  private readonly works: Work[] = [];
  private readonly earlier = new Map<string, Piece[]>();
  private readonly unsaved = new Map<Piece, Work>();
  private lines = 0;
  private timer: NodeJS.Timeout | undefined;
  private isBroken = false;

  /** `study` is any JSON that tells this study from others that share the folder. */
  constructor(folder: string, study: unknown, onFault: (thrown: unknown) => void) {
    this.path = join(folder, `${PREFIX}${digestOf([study]).slice(0, 16)}.jsonl`);
    this.onFault = onFault;
    this.resumes = existsSync(this.path);
    for (const [key, piece] of this.resumes ? entriesOf(readFileSync(this.path)) : []) {
      const pieces = this.earlier.get(key) ?? [];
      this.earlier.set(key, pieces);
      pieces.push(piece);
      this.lines++;
    }
  }

  open(job: Job): ReturnType<Journal['open']> {
    let key: string | undefined;
    const work: Work = { key: () => (key ??= keyOf(job)), pieces: new Map() };
    this.works.push(work);
    if (this.earlier.size > 0) {
      // A later line holds the earlier ones that it overlaps, so the longest go first.
      const found = this.earlier.get(work.key())?.sort((one, other) => other.to - other.from - (one.to - one.from));
      for (const piece of found ?? []) this.add(work, piece);
      this.earlier.delete(work.key());
    }
    return {
      pieces: [...work.pieces.values()].flat(),
      record: (piece) => {
        this.unsaved.set(this.add(work, piece), work);
        this.timer ??= setTimeout(() => this.save(), SAVE_EVERY_MS).unref();
      },
    };
  }

  /** For when the study stops short. It says whether there is anything to resume: a short run leaves nothing. */
  keep(): boolean {
    if (this.lines > 0) this.save();
    this.pause();
    return this.lines > 0;
  }

  /** Writes what is new. A full disk ends the journal and not the run. */
  private save(): void {
    this.pause();
    if (this.isBroken || this.unsaved.size === 0) return;
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      this.append(this.path, this.unsaved);
      this.unsaved.clear();
      this.shorten();
    } catch (thrown) {
      this.isBroken = true;
      this.onFault(thrown);
    }
  }

  private pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** For when the study is done. Journals that other studies abandoned long ago go too. */
  remove(): void {
    this.pause();
    const folder = dirname(this.path);
    for (const name of existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith(PREFIX)) : []) {
      const path = join(folder, name);
      const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
      if (path.startsWith(this.path) || age > ABANDONED_AFTER_MS) rmSync(path, { force: true });
    }
  }

  /** Gives the piece as joined with its neighbors. One that overlaps another is left out. */
  private add(work: Work, piece: Piece): Piece {
    const known = work.pieces.get(piece.task) ?? [];
    if (known.some(({ from, to }) => from < piece.to && piece.from < to)) return piece;
    const neighbors = known.filter(({ from, to }) => to === piece.from || from === piece.to);
    const joined = neighbors.reduce(joinPieces, piece);
    for (const neighbor of neighbors) this.unsaved.delete(neighbor);
    work.pieces.set(piece.task, [...known.filter((other) => !neighbors.includes(other)), joined]);
    return joined;
  }

  private append(path: string, pieces: Iterable<readonly [Piece, Work]>): void {
    // The break comes first, so that a line torn by a kill spoils no other.
    const lines = Array.from(pieces, ([piece, work]) => Buffer.from(`\n${JSON.stringify([work.key(), piece])}`));
    appendFileSync(path, Buffer.concat(lines));
    this.lines += lines.length;
  }

  /** Writes the file afresh once most of its lines are held in later ones. */
  private shorten(): void {
    const tasks = this.works.reduce((sum, work) => sum + work.pieces.size, 0);
    if (this.lines < 3 * tasks + SPARE_LINES) return;
    const draft = `${this.path}.tmp`;
    rmSync(draft, { force: true });
    this.lines = 0;
    for (const work of this.works) {
      this.append(
        draft,
        [...work.pieces.values()].flat().map((piece) => [piece, work]),
      );
    }
    renameSync(draft, this.path);
  }
}

function joinPieces(one: Piece, other: Piece): Piece {
  const [from, to] = [Math.min(one.from, other.from), Math.max(one.to, other.to)];
  return { task: one.task, from, to, tally: mergeTallies(one.tally, other.tally) };
}

function keyOf(job: Job): string {
  const { ruleset, values, tasks } = packJob(job);
  return digestOf([ruleset, ...values, ...tasks]);
}

function digestOf(parts: readonly unknown[]): string {
  const hash = createHash('sha256').update(BUILD);
  for (const part of parts) hash.update(`\n${JSON.stringify(part)}`);
  return hash.digest('hex').slice(0, 32);
}

function* entriesOf(file: Buffer): Generator<[key: string, piece: Piece]> {
  for (let start = 0, end = 0; end >= 0; start = end + 1) {
    end = file.indexOf('\n', start);
    try {
      yield JSON.parse(file.toString('utf8', start, end < 0 ? undefined : end));
    } catch {
      // The line was torn, and its duels are played again.
    }
  }
}
