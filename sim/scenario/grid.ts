import { type Layer, layerAt, overlay } from '../schema/layer.ts';
import type { ReadAxis } from './axes.ts';
import type { Json } from './scenario.ts';

/** The point at which no axis is applied. */
export const BASE = -1;

/** Every combination of the axes' values. A point is a combination's number, with the last axis fastest. */
export class Grid {
  readonly axes: readonly ReadAxis[];
  readonly size: number;
  private readonly strides: readonly number[];

  constructor(axes: readonly ReadAxis[]) {
    const strides = [1];
    for (const { values } of axes.toReversed()) strides.push(values.length * (strides.at(-1) as number));
    this.axes = axes;
    this.size = strides.pop() as number;
    this.strides = strides.reverse();
  }

  /** Which of an axis's values a point has. */
  choice(point: number, axis: number): number {
    return Math.floor(point / this.strides[axis]) % this.axes[axis].values.length;
  }

  moved(point: number, axis: number, choice: number): number {
    return point + (choice - this.choice(point, axis)) * this.strides[axis];
  }

  at(point: number, axes: Iterable<number> = this.axes.keys()): Record<string, Json> {
    const at: Record<string, Json> = {};
    for (const axis of axes) at[this.axes[axis].name] = this.axes[axis].values[this.choice(point, axis)];
    return at;
  }

  /** The axes that set anything under a path. */
  touching(keys: readonly string[]): number[] {
    return [...this.axes.keys()].filter((axis) => {
      const { target, layers } = this.axes[axis];
      if (target !== undefined && keys.some((key, depth) => (target.keys[depth] ?? key) !== key)) return false;
      return layers.some((layer) => layerAt(layer, keys) !== undefined);
    });
  }

  /** What is written under a path at a point. `axes` are those that touch it. */
  layerAt(base: Layer, keys: readonly string[], axes: readonly number[], point: number): Layer | undefined {
    let layer = layerAt(base, keys);
    if (point === BASE) return layer;
    for (const axis of axes) layer = overlay(layer, layerAt(this.axes[axis].layers[this.choice(point, axis)], keys));
    return layer;
  }

  /** Makes a value once for all the points that agree on some axes. */
  shared<Value>(axes: readonly number[], make: (point: number) => Value): (point: number) => Value {
    const made = new Map<number, Value>();
    return (point) => {
      let key = 0;
      for (const axis of axes) key += this.choice(point, axis) * this.strides[axis];
      if (point === BASE && axes.length > 0) key = BASE;
      if (!made.has(key)) made.set(key, make(point));
      return made.get(key) as Value;
    };
  }
}
