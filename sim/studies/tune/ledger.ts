import { InputError } from '../../errors.ts';

import { EMPTY_TALLY, mergeTallies, type Tally } from '../../stats/tally.ts';
import { Batch, type Trial } from '../batch.ts';
import type { Pace } from '../what-if.ts';
import type { Point, Space } from './space.ts';

const FIRST_DUELS = 4000;
const GROWTH = 4;

/** Some cells at a point. */
export interface Request {
  readonly point: Point;
  readonly cells: readonly number[];
}

/** The duels that a cell has had at each level. Solving has one level. */
export function ladderTo(most: number): number[] {
  const ladder: number[] = [];
  for (let duels = FIRST_DUELS; duels * 2 <= most; duels *= GROWTH) ladder.push(duels);
  return [...ladder, most];
}

/**
 * All that the search has played. Every point gets the same dice, so two differ only by what their values do. A cell is
 * kept under the values that bear on it, and is not played again when others change.
 */
export class Ledger {
  readonly space: Space;
  readonly pace: Pace;
  /** The last level. */
  readonly top: number;
  duels = 0;
  /** Each point met, with the ruleset's objection if it has one. */
  readonly met = new Map<string, InputError | undefined>();
  readonly ladder: readonly number[];
  private readonly levels = new Map<string, Tally[]>();

  constructor(space: Space, ladder: readonly number[], pace: Pace) {
    this.space = space;
    this.ladder = ladder;
    this.pace = pace;
    this.top = ladder.length - 1;
  }

  /** Plays what is missing up to a level, and gives the requests whose values the ruleset accepts. */
  async play<Asked extends Request>(requests: readonly Asked[], level: number): Promise<Asked[]> {
    for (let step = 0; step <= level; step++) {
      const trials = new Map<string, Trial>();
      for (const { point, cells } of requests) {
        const missing = cells.filter(
          (cell) => this.talliesOf(point, cell).length === step && !trials.has(this.keyOf(point, cell)),
        );
        const key = point.join();
        if (this.met.has(key) && (missing.length === 0 || this.met.get(key))) continue;
        await this.pace.rest();
        const scenario = this.space.variantAt(point, missing);
        this.met.set(key, scenario instanceof InputError ? scenario : undefined);
        if (scenario instanceof InputError) continue;
        for (const cell of missing)
          trials.set(this.keyOf(point, cell), { scenario, cell, from: this.ladder[step - 1] });
      }
      await this.climb(trials, step);
    }
    return requests.filter(({ point }) => this.met.get(point.join()) === undefined);
  }

  /** A cell's tally at each level that it has reached. */
  talliesOf(point: Point, cell: number): readonly Tally[] {
    return this.levels.get(this.keyOf(point, cell)) ?? [];
  }

  private async climb(trials: ReadonlyMap<string, Trial>, step: number): Promise<void> {
    const batch = new Batch([...trials.values()], this.pace.next());
    await batch.playTo(this.ladder[step]);
    for (const [at, key] of [...trials.keys()].entries()) {
      const { detail: _detail, ...played } = batch.tallies[at];
      const earlier = this.levels.get(key) ?? [];
      this.levels.set(key, [...earlier, step === 0 ? played : mergeTallies(earlier.at(-1) ?? EMPTY_TALLY, played)]);
      this.duels += played.duels;
    }
  }

  private keyOf(point: Point, cell: number): string {
    return `${cell}:${this.space.bearing[cell].map((knob) => point[knob])}`;
  }
}
