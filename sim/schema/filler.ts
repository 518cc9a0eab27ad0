import type { Mistakes } from '../text/mistakes.ts';
import { type GroupSpec, isScalar, type ListSpec, type Spec, type TableSpec } from './kinds.ts';
import { type Layer, overlay } from './layer.ts';
import { builtInLayer } from './reader.ts';

/** Turns layers into whole values, defaults included. Equal parts are one object, and each is worked out once. */
export class Filler {
  private readonly mistakes: Mistakes;
  private readonly filled = new WeakMap<Layer | Spec, unknown>();
  private readonly overBuiltIn = new WeakMap<Layer, Layer>();
  private readonly byContent = new Map<string, object>();
  private readonly ids = new Map<unknown, number>();

  constructor(mistakes: Mistakes) {
    this.mistakes = mistakes;
  }

  fill(spec: Spec, layer: Layer | undefined): unknown {
    if (isScalar(spec)) return layer?.value ?? builtInLayer(spec).value;
    let value = this.filled.get(layer ?? spec);
    if (value === undefined) {
      if (spec.kind === 'group') value = this.fillGroup(spec, layer);
      else value = spec.kind === 'list' ? this.fillList(spec, layer) : this.fillTable(spec, layer);
      this.filled.set(layer ?? spec, value);
    }
    return value;
  }

  private fillGroup(spec: GroupSpec, layer: Layer | undefined): object {
    const values: Record<string, unknown> = {};
    const keys = Object.keys(spec.shape);
    for (const key of keys) {
      const child = layer?.children?.get(key);
      values[key] = spec.shape[key].derived && child === undefined ? undefined : this.fill(spec.shape[key], child);
    }
    for (const key of keys) values[key] ??= spec.shape[key].derived?.workOut(values as never);
    return this.share(values, this.idOf(spec));
  }

  private fillList(spec: ListSpec, layer: Layer | undefined): object {
    const items: unknown[] = [];
    for (const [key, item] of overlay(builtInLayer(spec), layer)?.children ?? []) {
      if (Number(key) === items.length + 1) items.push(this.fill(spec.item, item));
      else if (item.given)
        this.mistakes.atKey(item.given, `There is no item ${key}, since this list's length is ${items.length}.`);
    }
    return this.share(items, this.idOf(spec));
  }

  private fillTable(spec: TableSpec, layer: Layer | undefined): object {
    const entries: Record<string, unknown> = {};
    const builtIn = builtInLayer(spec).children as ReadonlyMap<string, Layer>;
    for (const [key, entry] of builtIn)
      entries[key] = this.fill(spec.item, this.entryOver(entry, layer?.children?.get(key)));
    let added = '';
    for (const [key, entry] of layer?.children ?? []) {
      if (builtIn.has(key)) continue;
      entries[key] = this.fill(spec.item, entry);
      added += `${key}\n`;
    }
    return this.share(entries, this.idOf(`${this.idOf(spec)}\n${added}`));
  }

  private entryOver(builtIn: Layer, written: Layer | undefined): Layer {
    if (written === undefined) return builtIn;
    if (!this.overBuiltIn.has(written)) this.overBuiltIn.set(written, overlay(builtIn, written));
    return this.overBuiltIn.get(written) as Layer;
  }

  private share(value: object, layout: number): object {
    const parts = [layout];
    for (const part of Object.values(value)) parts.push(this.idOf(part));
    const content = parts.join();
    const known = this.byContent.get(content);
    if (known === undefined) this.byContent.set(content, value);
    return known ?? value;
  }

  private idOf(part: unknown): number {
    const id = this.ids.get(part);
    if (id !== undefined) return id;
    this.ids.set(part, this.ids.size);
    return this.ids.size - 1;
  }
}
