import { InputError } from '../../errors.ts';
import type { Cell, Scenario, TuneSpec } from '../../scenario/scenario.ts';
import { isSame } from '../diff/inputs.ts';
import { readerOf, variantOf } from '../what-if.ts';

/** A value for each adjusted number, in the order of `adjust`. */
export type Point = readonly number[];

/** For each adjusted number, values to choose among, in rising order. */
export type Choices = readonly (readonly number[])[];

/** The numbers that may change, and the cells that each bears on. */
export class Space {
  readonly scenario: Scenario;
  readonly spec: TuneSpec;
  readonly choices: Choices;
  /** The allowed values nearest the original ones. */
  readonly start: Point;
  /** For each cell, the numbers that bear on it. */
  readonly bearing: readonly (readonly number[])[];

  constructor(scenario: Scenario, spec: TuneSpec) {
    this.scenario = scenario;
    this.spec = spec;
    this.choices = spec.adjust.map(({ values }) => values);
    this.start = spec.adjust.map(({ values, original }) => nearestOf(values, original));
    const others = spec.adjust.map((_, knob) => this.otherThanOriginal(knob));
    this.bearing = scenario.cells.map((cell, index) => {
      const reads = readerOf(scenario, cell);
      return [...spec.adjust.keys()].filter((knob) => {
        const { keys } = spec.adjust[knob];
        const other = others[knob]?.cells[index];
        if (keys[0] === 'rules') return reads(keys);
        return keys[0] !== 'fighters' || other === undefined || !isSame([cell.a, cell.b], [other.a, other.b]);
      });
    });
  }

  private valuesAt(point: Point): Record<string, number> {
    return Object.fromEntries(this.spec.adjust.map(({ path }, knob) => [path, point[knob]]));
  }

  /** The scenario with a point's values. It holds only the cells asked for, since thousands may be kept at once. */
  variantAt(point: Point, wanted: Iterable<number>): Scenario | InputError {
    const { scenario } = this;
    const values = this.valuesAt(point);
    const variant = variantOf(scenario, values);
    if (variant instanceof InputError) return variant;
    const cells: Cell[] = [];
    for (const cell of wanted) cells[cell] = variant.cells[cell];
    return { ...scenario, cells, source: { ...scenario.source, settings: { ...scenario.source.settings, ...values } } };
  }

  /** How far the values are from the original ones: the mean share of their ranges. */
  distanceOf(point: Point): number {
    const shares = this.spec.adjust.map(
      ({ values, original }, knob) => Math.abs(point[knob] - original) / (values[values.length - 1] - values[0] || 1),
    );
    // Rounded, so that 0.1 up and 0.1 down are as far.
    return Math.round((shares.reduce((sum, share) => sum + share) / shares.length) * 1e9) / 1e9;
  }

  /** The scenario with a fighter's number changed, which shows whom it reaches through `like`. */
  private otherThanOriginal(knob: number): Scenario | undefined {
    const { path, keys, values, original } = this.spec.adjust[knob];
    if (keys[0] !== 'fighters') return undefined;
    const farthest = original - values[0] > values[values.length - 1] - original ? values[0] : values.at(-1);
    const variant = variantOf(this.scenario, { [path]: farthest as number });
    return variant instanceof InputError ? undefined : variant;
  }
}

export function nearestOf(values: readonly number[], wanted: number): number {
  return values.reduce((best, value) => (Math.abs(value - wanted) < Math.abs(best - wanted) - 1e-12 ? value : best));
}

/** At most `most` items, evenly spaced, the first and the last among them. */
export function spread<Item>(items: readonly Item[], most: number): Item[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, at) => items[Math.round((at * (items.length - 1)) / (most - 1))]);
}

export function pointsOf(items: readonly { readonly point: Point }[]): Point[] {
  return items.map(({ point }) => point);
}

export function distinct(points: readonly Point[]): Point[] {
  return [...new Map(points.map((point) => [point.join(), point])).values()];
}
