import { InputError } from '../errors.ts';
import type { StudyOptions } from '../pool/runner.ts';
import { Carried } from '../scenario/carried.ts';
import type { Cell, Scenario, Settings } from '../scenario/scenario.ts';
import { matchupLabel, nameOf } from './labels.ts';

/** The longest that a study keeps its thread, which may be a page's, from other work. */
const BUSY_MS = 30;
const STUDY_SECTIONS: Settings = { tune: null, expect: null, baseline: null };

/** A scenario with some values set, or why they cannot be. It has the same cells, and nothing to tune or expect. */
export function variantOf(scenario: Scenario, settings: Settings): Scenario | InputError {
  try {
    return scenario.with({ ...STUDY_SECTIONS, ...settings });
  } catch (thrown) {
    if (thrown instanceof InputError) return thrown;
    throw thrown;
  }
}

/** Tells whether a cell can read a path of the rules: it cannot, if that leads through an entry that nobody in it carries. */
export function readerOf({ ruleset }: Scenario, cell: Cell): (keys: readonly string[]) => boolean {
  const carried = new Carried(ruleset, [cell]);
  return (keys) => carried.unusedEntry(keys.slice(1)) === undefined;
}

export function isMirror(cell: Cell): boolean {
  const { a, b } = nameOf(cell);
  return matchupLabel({ a, b }) === matchupLabel({ a: b, b: a });
}

/** Runs a study of many batches as one piece of work: its progress never goes back, and it can be stopped at any time. */
export class Pace {
  /** Work that is known to follow the present batch, in the unit of progress. */
  ahead = 0;
  /** A guess at all the work, which holds until more than that is known. */
  expected = 0;
  private readonly given: StudyOptions;
  private done = 0;
  private restedAt = performance.now();

  constructor(options: StudyOptions) {
    this.given = options;
  }

  /** The options for the next batch. */
  next(): StudyOptions {
    const before = this.done;
    return {
      ...this.given,
      onProgress: ({ done, total, unit }) => {
        this.done = before + total;
        this.given.onProgress?.({
          done: before + done,
          total: Math.max(this.expected, before + total + this.ahead),
          unit,
        });
      },
    };
  }

  /** Says that nothing follows. */
  finish(): void {
    this.given.onProgress?.({ done: this.done, total: this.done, unit: this.given.exact ? 'cells' : 'duels' });
  }

  /** For long loops that play nothing. */
  async rest(): Promise<void> {
    if (performance.now() - this.restedAt < BUSY_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    this.given.signal?.throwIfAborted();
    this.restedAt = performance.now();
  }
}
