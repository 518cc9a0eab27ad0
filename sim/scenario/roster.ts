import { type Layer, layerAt, overlay } from '../schema/layer.ts';
import type { Given } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { type Names, quote } from '../text/names.ts';
import type { Grid } from './grid.ts';

interface Member {
  /** Each fighter that it is like, in the file or at any point. */
  readonly models: readonly string[];
  readonly ownAxes: readonly number[];
}

/** The fighters' sheets as written, with `like` resolved after the axes are applied. */
export class Roster {
  private readonly base: Layer;
  private readonly grid: Grid;
  private readonly mistakes: Mistakes;
  private readonly names: Names;
  private readonly members = new Map<string, Member>();
  private readonly axes = new Map<string, readonly number[]>();
  private readonly models = new Map<string, (point: number) => Layer>();
  private readonly resolving = new Set<string>();

  constructor(base: Layer, grid: Grid, names: Names, mistakes: Mistakes) {
    this.base = base;
    this.grid = grid;
    this.mistakes = mistakes;
    this.names = names;
    for (const name of names.all) {
      const ownAxes = grid.touching(['fighters', name]);
      const likes = [base, ...ownAxes.flatMap((axis) => grid.axes[axis].layers)].map((layer) =>
        layerAt(layer, ['fighters', name, 'like']),
      );
      const models = new Set(likes.flatMap((like) => this.modelNamed(like) ?? []));
      this.members.set(name, { models: [...models], ownAxes });
    }
  }

  modelsOf(name: string): readonly string[] {
    return this.members.get(name)?.models ?? [];
  }

  /** The axes that can change a fighter, through those that it is like too. */
  axesOf(name: string): readonly number[] {
    let axes = this.axes.get(name);
    if (axes === undefined) {
      const line = new Set([name]);
      for (const member of line) for (const model of this.modelsOf(member)) line.add(model);
      axes = [...new Set([...line].flatMap((member) => this.members.get(member)?.ownAxes ?? []))];
      this.axes.set(name, axes);
    }
    return axes;
  }

  layerOf(name: string, point: number): Layer {
    const own = this.grid.layerAt(this.base, ['fighters', name], this.members.get(name)?.ownAxes ?? [], point) ?? {};
    const like = own.children?.get('like');
    if (like === undefined) return own;
    const model = this.modelNamed(like);
    if (model === undefined) return { ...own, broken: true };
    this.resolving.add(name);
    const layer = this.resolving.has(model)
      ? this.refuseCircle(model, like.given as Given)
      : this.modelAt(model, point);
    this.resolving.delete(name);
    return overlay(layer, own);
  }

  private modelAt(name: string, point: number): Layer {
    const model = this.models.get(name) ?? this.grid.shared(this.axesOf(name), (at) => this.layerOf(name, at));
    this.models.set(name, model);
    return model(point);
  }

  private modelNamed(like: Layer | undefined): string | undefined {
    return like?.given === undefined || like.broken
      ? undefined
      : this.mistakes.name(like.given, this.names, 'No fighter');
  }

  private refuseCircle(model: string, like: Given): Layer {
    const line = [...this.resolving];
    const circle = line.slice(line.indexOf(model));
    const told = [...circle.slice(0, 6), model].map(quote).join(' is like ');
    this.mistakes.add(like.problem(`This goes in a circle: ${told}. Remove one "like".`), `circle ${circle.sort()}`);
    return { children: new Map(), broken: true };
  }
}
