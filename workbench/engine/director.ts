import { InputError, messageOf, type Problem, RuleError } from '../../sim/errors.ts';
import { TaskFault } from '../../sim/pool/failure.ts';
import type { Progress, StudyOptions } from '../../sim/pool/runner.ts';
import { WebPool } from './pool.ts';
import { QUESTIONS, type Question, type Subject } from './questions.ts';
import { spawner } from './spawn.ts';

export type Request =
  | { readonly id: number; readonly question: Question; readonly input: Subject }
  | { readonly id: number; readonly cancel: true };

/** Every request has one reply that is `done`, and none after it. */
export interface Reply<Value = unknown> {
  readonly id: number;
  readonly value?: Value;
  readonly progress?: Progress;
  readonly problems?: readonly Problem[];
  readonly done?: true;
}

const PROGRESS_EVERY_MS = 150;

/** The worker that reads scenarios and steers studies, so that the page's own thread only ever draws. */
export function direct(script: string): (message: MessageEvent<Request>) => Promise<void> {
  const spawn = spawner(script);
  const pool = new WebPool(navigator.hardwareConcurrency, () => spawn({ role: 'player' }));
  const underWay = new Map<number, AbortController>();

  return async ({ data: request }) => {
    const { id } = request;
    if ('cancel' in request) return underWay.get(id)?.abort();
    const { question, input } = request;
    const reply = (parts: Omit<Reply, 'id'>): void => self.postMessage({ id, ...parts });
    const stop = new AbortController();
    underWay.set(id, stop);
    let told = performance.now();
    const options: StudyOptions = {
      runner: pool.runner(input.sources.module),
      exact: input.exact,
      signal: stop.signal,
      onProgress(progress) {
        if (performance.now() - told < PROGRESS_EVERY_MS) return;
        told = performance.now();
        reply({ progress });
      },
    };
    try {
      for await (const value of QUESTIONS[question](input as never, options)) reply({ value });
      reply({ done: true });
    } catch (thrown) {
      reply({ problems: problemsOf(thrown), done: true });
    } finally {
      underWay.delete(id);
    }
  };
}

function problemsOf(thrown: unknown): readonly Problem[] {
  if (thrown instanceof InputError) return thrown.problems;
  if (thrown instanceof TaskFault) return [{ ...thrown.failure.place, message: thrown.failure.message }];
  return [{ ...(thrown instanceof RuleError && thrown.place), message: messageOf(thrown) }];
}
