import { createContext, Script } from 'node:vm';

let stage: { readonly script: Script; readonly context: { work?: () => unknown } } | undefined;

/**
 * Runs work that holds this thread so that Ctrl-C still reaches the process. After `timeoutMs` the work is stopped
 * where it stands, and the error thrown has the code `ERR_SCRIPT_EXECUTION_TIMEOUT`.
 */
export function interruptibly<T>(work: () => T, timeoutMs?: number): T {
  stage ??= { script: new Script('work()'), context: createContext({}) };
  stage.context.work = work;
  try {
    return stage.script.runInContext(stage.context, { breakOnSigint: true, timeout: timeoutMs, displayErrors: false });
  } catch (thrown) {
    // Node took the signal in order to stop the work, so it is sent again for whoever listens.
    if (codeOf(thrown) === 'ERR_SCRIPT_EXECUTION_INTERRUPTED' && !process.emit('SIGINT')) {
      process.kill(process.pid, 'SIGINT');
    }
    throw thrown;
  }
}

export function codeOf(thrown: unknown): string | undefined {
  return (thrown as NodeJS.ErrnoException | undefined)?.code;
}
