import { DETAIL_DUELS } from '../stats/tally.ts';
import type { Piece, Task } from './runner.ts';

/** Duels `from` up to `to` of a task. Solving a cell counts as the one duel from 0 to 1. */
export type Span = Omit<Piece, 'tally'>;

/** The longest that a job should last: enough to hide the cost of changing cells, and little to lose or wait for. */
const JOB_MS = 400;
/** A worker must build a cell's tables before it can help with it, which does not pay for less work than this. */
const WORTH_SHARING_MS = 40;
/** More than the engine needs to see that a cell is a stalemate. */
const FIRST_DUELS = 4096;
/** Cells differ in speed a thousandfold, so with few left, no more of one is handed out before it is measured. */
const UNMEASURED_DUELS = 100_000;
/** How much larger a job may be than all that was measured before it. */
const GROWTH = 16;

interface Stretch {
  readonly task: number;
  from: number;
  to: number;
  /** The worker that has this cell's tables. */
  worker?: number;
}

export function spanOf(task: Task, index: number): Span {
  return task.kind === 'solve' ? { task: index, from: 0, to: 1 } : { task: index, from: task.from, to: task.to };
}

/** The work not yet handed out. It cuts big tasks and packs small ones into jobs, sized from measured speed. */
export class Backlog {
  private readonly tasks: readonly Task[];
  private readonly longestMs: number;
  /** In reverse order, so that the next is last. */
  private readonly untouched: Stretch[];
  private begun: Stretch[] = [];
  private readonly speeds = new Map<number, { duels: number; msPerDuel: number }>();
  /** Sums over all that was played, in which older spans count for less. */
  private readonly recent = { duels: 0, ms: 0 };
  private untouchedDuels = 0;

  constructor(tasks: readonly Task[], spans: readonly Span[], longestMs = JOB_MS) {
    this.tasks = tasks;
    this.longestMs = longestMs;
    const families = new Map<unknown, Stretch[]>();
    for (const span of spans) {
      // The engine remembers the twin that it played last.
      const task = tasks[span.task];
      const twin = (task.kind === 'sample' && task.twin) || task.setup;
      const family = families.get(twin) ?? [];
      families.set(twin, family);
      family.push({ ...span });
      this.untouchedDuels += span.to - span.from;
    }
    this.untouched = [...families.values()].flat().reverse();
  }

  /** The next job for one of `workers` workers. It is empty if nothing is worth giving to that one now. */
  take(worker: number, workers: number): Span[] {
    this.begun = this.begun.filter(({ from, to }) => from < to);
    const own = this.begun.find((stretch) => stretch.worker === worker);
    if (own) return [this.cutMore(own, workers)];
    if (this.untouched.length > 0) return this.pack(worker, workers);
    const [longest] = this.begun.toSorted((one, other) => this.msLeft(other) - this.msLeft(one));
    const ownerless = longest && (longest.worker as number) >= workers;
    return longest && (ownerless || this.msLeft(longest) > WORTH_SHARING_MS) ? [this.cutMore(longest, workers)] : [];
  }

  measure({ task, from, to }: Span, ms: number): void {
    const known = this.speeds.get(task);
    this.speeds.set(task, { duels: (known?.duels ?? 0) + to - from, msPerDuel: ms / (to - from) });
    const { recent } = this;
    recent.duels = recent.duels * 0.95 + to - from;
    recent.ms = recent.ms * 0.95 + ms;
  }

  /** Drops the rest of a task that has begun, and says how many duels that was. */
  dropAfter({ task, to }: Span): number {
    const stretch = this.begun.find((begun) => begun.task === task && begun.from >= to && begun.from < begun.to);
    if (!stretch) return 0;
    const dropped = stretch.to - stretch.from;
    stretch.to = stretch.from;
    return dropped;
  }

  private pack(worker: number, workers: number): Span[] {
    const { recent, untouched } = this;
    const most = Math.min(1 + this.speeds.size * 2, Math.ceil(untouched.length / (2 * workers)));
    const duelsPerMs = recent.duels / Math.max(recent.ms, 0.1);
    let room = Math.floor(Math.min(this.jobMs(workers) * duelsPerMs, recent.duels * GROWTH));
    const spans: Span[] = [];
    do {
      const stretch = untouched.pop() as Stretch;
      this.untouchedDuels -= stretch.to - stretch.from;
      const task = this.tasks[stretch.task];
      const watched = task.kind === 'sample' && task.detail && stretch.from === 0;
      // A paired cell that is cut must play its twin again.
      const trusted = untouched.length >= (task.kind === 'sample' && task.twin ? workers : 4 * workers);
      const duels = Math.max(trusted ? room : Math.min(room, UNMEASURED_DUELS), watched ? DETAIL_DUELS : FIRST_DUELS);
      const span = cut(stretch, duels);
      spans.push(span);
      room -= span.to - span.from;
      if (stretch.from < stretch.to) {
        this.begun.push(Object.assign(stretch, { worker }));
        break;
      }
    } while (spans.length < most && room >= sizeOf(untouched[untouched.length - 1]));
    return spans;
  }

  private cutMore(stretch: Stretch, workers: number): Span {
    const speed = this.speeds.get(stretch.task);
    if (!speed) return cut(stretch, FIRST_DUELS);
    return cut(stretch, Math.ceil(Math.min(this.jobMs(workers) / speed.msPerDuel, speed.duels * GROWTH)));
  }

  /** Jobs shrink toward the end, so that the workers finish together. */
  private jobMs(workers: number): number {
    const untouchedMs = (this.untouchedDuels * this.recent.ms) / Math.max(this.recent.duels, 1);
    const left = this.begun.reduce((ms, stretch) => ms + this.msLeft(stretch), untouchedMs);
    return Math.min(this.longestMs, Math.max(left / (2 * workers), WORTH_SHARING_MS));
  }

  /** Until it is measured, a task is taken to run at a million duels a second. */
  private msLeft({ task, from, to }: Stretch): number {
    return (to - from) * (this.speeds.get(task)?.msPerDuel ?? 0.001);
  }
}

function sizeOf({ from, to }: Span): number {
  return to - from;
}

function cut(stretch: Stretch, duels: number): Span {
  const { task, from } = stretch;
  stretch.from = from + duels * 1.25 < stretch.to ? from + duels : stretch.to;
  return { task, from, to: stretch.from };
}
