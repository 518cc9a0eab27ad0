import { outcomeRate } from '../../stats/estimates.ts';
import { USUAL_RISK, zOf } from '../../stats/intervals.ts';
import type { Ledger } from './ledger.ts';
import { distinct, type Point } from './space.ts';

/** A point leaves a race when it is this many standard errors behind. The two share their dice, so it is ample. */
const BEHIND = 4;
/** Exact rates that differ by less are the same. */
const GRAIN = 1e-9;
const Z = zOf(USUAL_RISK);

export interface Score {
  readonly point: Point;
  /** How far each cell's win rate is from the target, the farthest first. */
  readonly misses: readonly number[];
  /** The standard error of the farthest. */
  readonly noise: number;
}

/** Judges points by how near they bring some cells to the target: by the farthest cell, then by the next, and so on. */
export class Contest {
  readonly ledger: Ledger;
  readonly cells: readonly number[];

  constructor(ledger: Ledger, cells: readonly number[]) {
    this.ledger = ledger;
    this.cells = cells;
  }

  /** Those of the cells that a number bears on. */
  cellsOf(knob: number): number[] {
    return this.cells.filter((cell) => this.ledger.space.bearing[cell].includes(knob));
  }

  /** Plays points up to a level, and gives those that are valid, the best first. */
  async rank(points: readonly Point[], level: number): Promise<Score[]> {
    const { ledger, cells } = this;
    const requests = distinct(points).map((point) => ({ point, cells }));
    const scores = (await ledger.play(requests, level)).map(({ point }) => this.scoreOf(point, level));
    const distanceOf = ({ point }: Score): number => ledger.space.distanceOf(point);
    return scores.sort((one, other) => compare(one, other) || distanceOf(one) - distanceOf(other));
  }

  /** Takes points up the levels, dropping those that fall behind, and gives the finishers, the best first. */
  async race(points: readonly Point[]): Promise<Score[]> {
    let field = await this.rank(points, 0);
    for (let level = 1; level <= this.ledger.top; level++) field = await this.rank(contenders(field), level);
    return field;
  }

  /**
   * Whether every cell is as near the target as the best's, or too near it to tell. Points share their dice, so a
   * difference between them is known more closely than either rate. A tie never uses up the tolerance.
   */
  isAsGood({ misses }: Score, best: Score): boolean {
    const { tolerance } = this.ledger.space.spec;
    const room = tolerance + GRAIN - best.misses[0];
    const slack = Math.min(best.noise, room >= 0 ? room : Infinity) / 2;
    const unseen = Math.min(Z * best.noise, tolerance / 2);
    return misses.every((miss, rank) => miss <= Math.max(best.misses[rank] + slack, unseen) + GRAIN);
  }

  isOnTarget({ misses }: Score): boolean {
    return misses[0] <= this.ledger.space.spec.tolerance + GRAIN;
  }

  private scoreOf(point: Point, level: number): Score {
    const { ledger } = this;
    const rows = this.cells.map((cell) => {
      const { value, low, high } = outcomeRate(ledger.talliesOf(point, cell)[level], 'win');
      const miss = Math.round(Math.abs(value - ledger.space.spec.target) / GRAIN) * GRAIN;
      return { miss, noise: (high - low) / (2 * Z) };
    });
    rows.sort((one, other) => other.miss - one.miss);
    return { point, misses: rows.map(({ miss }) => miss), noise: rows[0].noise };
  }
}

/** Below 0 if the first is better. */
function compare(one: Score, other: Score): number {
  const rank = one.misses.findIndex((miss, at) => miss !== other.misses[at]);
  return rank < 0 ? 0 : one.misses[rank] - other.misses[rank];
}

/** Whether chance cannot explain that a score's farthest cell is beyond `miss`, or with a negative `side`, within it. */
export function isClearly(side: 1 | -1, { misses, noise }: Score, miss: number): boolean {
  return side * (misses[0] - miss) > BEHIND * noise;
}

/** The points of a ranked field that might yet prove best. */
export function contenders(field: readonly Score[]): Point[] {
  return field.filter((score) => !isClearly(1, score, field[0].misses[0] + field[0].noise)).map(({ point }) => point);
}
