import type { RulesetSource } from '../rulesets/source.ts';
import { EMPTY_TALLY, mergeTallies, type Tally } from '../stats/tally.ts';
import { Backlog, type Span, spanOf } from './backlog.ts';
import { TaskFault } from './failure.ts';
import type { Piece, StudyOptions, Task } from './runner.ts';

/**
 * Plays every task on the runner and gives one tally for each, the same however the work was cut.
 * It rejects with a `TaskFault` if a task fails, and with the signal's reason if that aborts.
 */
export async function playTasks(
  ruleset: RulesetSource,
  tasks: readonly Task[],
  { runner, signal, onProgress, journal }: StudyOptions,
): Promise<Tally[]> {
  signal?.throwIfAborted();
  const whole = tasks.map(spanOf);
  const total = whole.reduce((sum, { from, to }) => sum + to - from, 0);
  const unit = tasks[0]?.kind === 'solve' ? 'cells' : 'duels';
  const tallies = tasks.map(() => EMPTY_TALLY);
  let done = 0;
  const count = ({ task, from, to, tally }: Piece): void => {
    tallies[task] = tasks[task].kind === 'solve' ? tally : mergeTallies(tallies[task], tally);
    done += to - from;
  };

  runner.expect?.(tasks);
  const notes = journal?.open({ ruleset, tasks });
  notes?.pieces.forEach(count);
  const backlog = new Backlog(tasks, spansLeft(whole, notes?.pieces ?? []), runner.jobMs);
  const busy = new Map<number, AbortController>();

  async function play(spans: readonly Span[], stop: AbortSignal): Promise<void> {
    const result = await runner.play(
      { ruleset, tasks: spans.map((span) => partOf(tasks[span.task], span, total / runner.width)) },
      stop,
    );
    stop.throwIfAborted();
    if ('failure' in result) {
      const { failure } = result;
      throw new TaskFault({ ...failure, task: failure.task === undefined ? undefined : spans[failure.task].task });
    }
    for (const [place, span] of spans.entries()) {
      const piece = { ...span, tally: result.tallies[place] };
      count(piece);
      notes?.record(piece);
      backlog.measure(span, result.milliseconds[place]);
      if (piece.tally.stalemate) done += backlog.dropAfter(span);
    }
  }

  const finished = new AbortController();
  try {
    await new Promise<void>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: finished.signal });
      const feed = (): void => {
        onProgress?.({ done, total, unit });
        signal?.throwIfAborted();
        const { width } = runner;
        for (let worker = 0; worker < width; worker++) {
          const spans = busy.has(worker) ? [] : backlog.take(worker, width);
          if (spans.length === 0) continue;
          const job = new AbortController();
          busy.set(worker, job);
          play(spans, job.signal)
            .then(() => busy.delete(worker) && feed())
            .catch(reject);
        }
        if (busy.size === 0) resolve();
      };
      feed();
    });
    return tallies;
  } finally {
    finished.abort();
    for (const job of busy.values()) job.abort();
  }
}

function partOf(task: Task, { from, to }: Span, planned: number): Task {
  return task.kind === 'solve' ? task : { ...task, from, to, planned, detail: task.detail === true && from === 0 };
}

/** The gaps that finished pieces leave in each task. */
function spansLeft(whole: readonly Span[], finished: readonly Span[]): Span[] {
  const next = whole.map(({ from }) => from);
  const gaps: Span[] = [];
  for (const { task, from, to } of finished.toSorted((one, other) => one.from - other.from)) {
    gaps.push({ task, from: next[task], to: from });
    next[task] = to;
  }
  return [...gaps, ...whole.map((span) => ({ ...span, from: next[span.task] }))].filter(({ from, to }) => from < to);
}
