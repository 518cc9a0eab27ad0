import { InputError, messageOf, RuleError } from '../sim/errors.ts';
import { TaskFault } from '../sim/pool/failure.ts';
import { warn } from './output.ts';

/** A command that ends with another code than 0 sets `process.exitCode`, or throws. */
export const EXIT = { done: 0, failed: 1, badInput: 2, tooClose: 3, fault: 4, interrupted: 130 } as const;

export class Interrupted extends Error {
  constructor(advice = '') {
    super(`Interrupted. ${advice}`.trim());
  }
}

/** Says what went wrong, with no stack trace, and ends the process. */
export function fail(thrown: unknown): never {
  const error = thrown instanceof RuleError ? new InputError([{ ...thrown.place, message: thrown.message }]) : thrown;
  warn(process.env.TILTYARD_DEBUG && error instanceof Error ? `${error.stack}` : messageOf(error));
  if (error instanceof Interrupted) process.exit(EXIT.interrupted);
  const usersMistake = error instanceof InputError || (error instanceof TaskFault && error.failure.kind !== 'internal');
  process.exit(usersMistake ? EXIT.badInput : EXIT.fault);
}

export function handleProcessEvents(): void {
  process.on('uncaughtException', fail);
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      // A reader such as `head` has seen enough. The files and the exit code still matter.
      if (error.code !== 'EPIPE') fail(error);
    });
  }
}
