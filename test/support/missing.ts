import { it } from 'vitest';

/** Stands in for tests that need a program which is not installed. It says that they were skipped, or in CI fails. */
export function skipForWantOf(program: string, tests: string) {
  it(`runs with ${program}`, ({ skip }) => {
    if (process.env.CI) throw new Error(`CI must not skip ${tests}, and there is no ${program} on the PATH.`);
    process.stderr.write(`Skipped ${tests}: there is no ${program} on the PATH.\n`);
    skip();
  });
}
