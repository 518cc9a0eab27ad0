import { describeProblem, InputError, type Problem } from '../errors.ts';
import type { Given } from './given.ts';
import { Names, quote } from './names.ts';
import { isMapping } from './values.ts';

const MOST_REPORTED = 100;

export function spaceAfterColon(typed: string): string {
  return `Put a space after the colon in ${quote(typed)}.`;
}

/** Gathers the mistakes of one reading, each once, so that the user sees them all together. */
export class Mistakes {
  /** How many times a mistake was met, repeats included. */
  met = 0;
  private readonly found = new Map<string, Problem>();
  private readonly most: number;

  constructor(most = MOST_REPORTED) {
    this.most = most;
  }

  /** Mistakes with the same `identity` are one. */
  add(problem: Problem, identity = describeProblem(problem)): undefined {
    this.met++;
    if (this.found.has(identity)) return;
    if (this.found.size === this.most) {
      throw new InputError([
        ...this.sorted(),
        { message: `These are the first ${this.most} mistakes; there are more.` },
      ]);
    }
    // Names are the user's text, and a terminal would obey control codes in them.
    this.found.set(identity, { ...problem, message: problem.message.replace(/[^\P{Cc}\n]/gu, '\ufffd') });
  }

  /** Counts a fault that may only follow from one already reported. */
  echo(): undefined {
    this.met++;
  }

  at(given: Given, message: string): undefined {
    return this.add(given.problem(message));
  }

  atKey(given: Given, message: string): undefined {
    return this.add(given.atKey().problem(message));
  }

  /** `wanted` is such as "a whole number". */
  expected(given: Given, wanted: string): undefined {
    if (given.isEmpty || given.text === '') return this.at(given, `${given.subject} has no value. Give it ${wanted}.`);
    const found = given.text === undefined ? (Array.isArray(given.value) ? 'a list' : 'a mapping') : quote(given.text);
    return this.at(given, `${given.subject} must be ${wanted}, not ${found}.`);
  }

  /** Runs a reader that throws, and places what it throws. */
  attempt<Value>(given: Given, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (thrown) {
      return this.caught(given, thrown);
    }
  }

  attemptLater<Value>(given: Given, read: () => Promise<Value>): Promise<Value | undefined> {
    return read().catch((thrown) => this.caught(given, thrown));
  }

  /** The name that a value means. `subject` is such as "No weapon". */
  name(given: Given, names: Names, subject: string): string | undefined {
    const typed = given.text;
    if (!typed) return this.expected(given, 'a name');
    return names.find(typed) ?? this.at(given, names.explain(typed, subject));
  }

  /** A mapping's entries by their right names. `find` gives a key's right name, or reports it and gives nothing. */
  named(given: Given, find: (key: string, child: Given) => string | undefined): Map<string, Given> {
    const entries = new Map<string, Given>();
    const spellings = new Map<string, string>();
    for (const [key, child] of given.entries()) {
      const name = find(key, child);
      if (name === undefined) continue;
      const earlier = spellings.get(name);
      if (earlier === undefined) entries.set(name, child);
      else
        this.atKey(
          child,
          `${quote(key)} and ${quote(earlier)} are the same name, since case and spacing do not count. Rename or remove one.`,
        );
      spellings.set(name, key);
    }
    return entries;
  }

  /** The entries of a mapping that may hold only the given keys. `explain` may know why another key is there. */
  keyed(
    given: Given,
    keys: Names,
    example: string,
    explain?: (key: string, child: Given) => string | undefined,
  ): Map<string, Given> {
    if (!given.isEmpty && !isMapping(given.value)) {
      if (/^[^:\s]+:\S/.test(given.text ?? '')) this.at(given, spaceAfterColon(given.text as string));
      else this.expected(given, `a mapping such as ${example}`);
    }
    const refuse = (key: string, child: Given): undefined => {
      const cause = explain?.(key, child) ?? keys.explain(key, 'Nothing here');
      return this.atKey(child, [cause, child.origin.onUnknownKey].join(' ').trim());
    };
    return this.named(given, (key, child) => keys.find(key) ?? refuse(key, child));
  }

  /** The entries of a mapping whose keys are the user's own, of which no two may differ only in case. */
  distinct(given: Given): Map<string, Given> {
    const seen = new Names();
    return this.named(given, (key) => seen.find(key) ?? seen.add(key));
  }

  throwIfAny(): void {
    if (this.found.size > 0) throw this.error();
  }

  error(): InputError {
    return new InputError(this.sorted());
  }

  private caught(given: Given, thrown: unknown): undefined {
    if (!(thrown instanceof InputError)) throw thrown;
    for (const problem of thrown.problems)
      this.add(problem.file === undefined ? given.problem(problem.message) : problem);
  }

  private sorted(): Problem[] {
    const problems = [...this.found.values()];
    const files = problems.map(({ file }) => file);
    return problems.sort(
      (one, other) =>
        files.indexOf(one.file) - files.indexOf(other.file) ||
        (one.line ?? 0) - (other.line ?? 0) ||
        (one.column ?? 0) - (other.column ?? 0),
    );
  }
}
