import type { StudyOptions, Task } from '../pool/runner.ts';
import type { Cell, Measure, Scenario } from '../scenario/scenario.ts';
import { changeOf, measureOf, outcomeRate } from '../stats/estimates.ts';
import type { Estimate } from '../stats/intervals.ts';
import { DETAIL_DUELS, EMPTY_TALLY, mergeTallies, type Tally } from '../stats/tally.ts';
import { type Order, playOrders, type Subject } from './orders.ts';

export interface Trial extends Subject {
  /** A cell to compare this one with, on the same duels. */
  readonly twin?: Subject;
  /** The first duel to play, counting from 0. */
  readonly from?: number;
}

export interface BatchOptions extends StudyOptions {
  /** In place of each scenario's own. */
  readonly seed?: number;
}

/** A number of duels: the same for every trial, or by its position. */
export type DuelsOf = number | ((trial: number) => number);

/** Every cell of a scenario, each with its baseline twin. */
export function trialsOf(scenario: Scenario): Trial[] {
  return scenario.cells.map(({ twin }, cell) =>
    twin === undefined || twin === cell ? { scenario, cell } : { scenario, cell, twin: { scenario, cell: twin } },
  );
}

/**
 * Cells of one ruleset, from any variants of a scenario, and what has come of them so far. A tally depends only on
 * how far its trial has been played, never on the steps taken to get there. With `exact`, a trial is solved the
 * first time that it is asked to go anywhere.
 */
export class Batch {
  readonly trials: readonly Trial[];
  readonly tallies: Tally[];
  private readonly options: BatchOptions;
  private readonly reached: number[];
  private readonly solved = new Map<Cell, Tally>();
  private progressed = 0;

  constructor(trials: readonly Trial[], options: BatchOptions) {
    this.trials = trials;
    this.options = options;
    this.tallies = trials.map(() => EMPTY_TALLY);
    this.reached = trials.map(({ from = 0 }) => from);
  }

  /**
   * Plays each trial on, up to duel number `end`; one that is there already, or is a stalemate, is left alone.
   * `watched` is how many of a cell's first duels its curves and counters should come from, if it has none yet.
   */
  async playTo(end: DuelsOf, watched: DuelsOf = 0): Promise<void> {
    const [endOf, watchedOf] = [end, watched].map((duels) => (typeof duels === 'number' ? () => duels : duels));
    if (this.options.exact) return this.solve(endOf);
    const steps = this.trials.flatMap((_, index) =>
      this.stepsOf(index, endOf(index), Math.min(watchedOf(index), DETAIL_DUELS)),
    );
    const tallies = await this.play(steps);
    for (const [position, { keep }] of steps.entries()) keep(tallies[position]);
  }

  /** Each of these misses the truth with a chance of `risk`, which is 5% unless given. */
  win(trial: number, risk?: number): Estimate {
    return outcomeRate(this.tallies[trial], 'win', risk);
  }

  measure(trial: number, measure: Measure, risk?: number): Estimate | null {
    return measureOf(this.tallies[trial], measure, cellOf(this.trials[trial]).maxRounds, risk);
  }

  /** The trial's win rate less its twin's. */
  change(trial: number, risk?: number): Estimate {
    const { twin } = this.trials[trial];
    return changeOf(this.tallies[trial], (twin && this.solved.get(cellOf(twin))) ?? EMPTY_TALLY, risk);
  }

  /** Whether more duels would be of no use: the trial is solved, or was stopped as a stalemate. */
  isSpent(trial: number): boolean {
    const { duels, unresolved, stalemate } = this.tallies[trial];
    if (unresolved !== undefined) return true;
    return stalemate === true && duels < this.reached[trial] - (this.trials[trial].from ?? 0);
  }

  private stepsOf(index: number, end: number, watched: number): Step[] {
    const { tallies, reached } = this;
    const trial = this.trials[index];
    const seed = this.options.seed ?? trial.scenario.seed;
    const sampling = { kind: 'sample', setup: cellOf(trial), seed } as const;
    const onward = { ...sampling, to: end, ...(trial.twin && { twin: cellOf(trial.twin) }) };
    const step = (task: Task, join: (played: Tally) => Tally, to = reached[index]): Step => ({
      ...trial,
      task,
      keep: (played) => {
        tallies[index] = join(played);
        reached[index] = Math.max(reached[index], to);
      },
    });

    const steps: Step[] = [];
    if (watched > 0 && tallies[index].detail === undefined) {
      // Watching starts at duel 0. Where it passes all that was played, it does for the tally too.
      if (!trial.from && reached[index] < watched && watched === Math.min(end, DETAIL_DUELS)) {
        return [step({ ...onward, from: 0, detail: true }, (played) => played, end)];
      }
      const watching = { ...sampling, from: 0, to: watched, detail: true };
      steps.push(step(watching, ({ detail }) => ({ ...tallies[index], detail })));
    }
    if (end > reached[index] && !this.isSpent(index)) {
      steps.push(step({ ...onward, from: reached[index] }, (played) => mergeTallies(tallies[index], played), end));
    }
    return steps;
  }

  private async solve(endOf: (trial: number) => number): Promise<void> {
    const wanted = this.trials.filter((_, index) => endOf(index) > 0);
    const subjects = wanted.flatMap((trial) => (trial.twin ? [trial, trial.twin] : [trial]));
    const unsolved = [...new Map(subjects.map((one) => [cellOf(one), one]))].filter(([cell]) => !this.solved.has(cell));
    const tallies = await this.play(
      unsolved.map(([setup, { scenario, cell }]) => ({ scenario, cell, task: { kind: 'solve', setup } })),
    );
    for (const [position, [cell]] of unsolved.entries()) this.solved.set(cell, tallies[position]);
    for (const [index, trial] of this.trials.entries()) {
      this.tallies[index] = this.solved.get(cellOf(trial)) ?? EMPTY_TALLY;
    }
  }

  /** Progress carries on from one call to the next. */
  private play(orders: readonly Order[]): Promise<Tally[]> {
    const before = this.progressed;
    return playOrders(orders, {
      ...this.options,
      onProgress: ({ done, total, unit }) => {
        this.progressed = before + total;
        this.options.onProgress?.({ done: before + done, total: before + total, unit });
      },
    });
  }
}

interface Step extends Order {
  keep(played: Tally): void;
}

function cellOf({ scenario, cell }: Subject): Cell {
  return scenario.cells[cell];
}
