import { DuelFault, describeProblem, InputError, messageOf, RuleError } from '../errors.ts';
import type { Failure } from './runner.ts';

/** What `playTasks` throws when a task fails. `failure.task` is its position among the tasks given. */
export class TaskFault extends Error {
  override readonly name = 'TaskFault';
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(describeProblem({ ...failure.place, message: failure.message }));
    this.failure = failure;
  }
}

export function failureOf(thrown: unknown): Failure {
  const cause = thrown instanceof DuelFault ? thrown.cause : thrown;
  const duel = thrown instanceof DuelFault ? thrown.duel : undefined;
  const message = messageOf(cause);
  if (cause instanceof InputError) return { kind: 'input', message, duel };
  if (cause instanceof RuleError) return { kind: 'rules', message, place: cause.place, duel };
  return { kind: duel === undefined ? 'internal' : 'rules', message, duel };
}
