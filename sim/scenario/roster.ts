import { LIMITS } from '../limits.ts';
import { NONE } from '../schema/kinds.ts';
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
  private readonly models = new Map<Layer, string | undefined>();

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
    const line = [name];
    let layer = this.ownLayer(name, point);
    for (let like = layer.children?.get('like'); like !== undefined && !this.isNone(like); ) {
      const model = this.modelNamed(like);
      if (model === undefined || this.refuseEndless(line, model, like.given as Given))
        return { ...layer, broken: true };
      const inherited = this.ownLayer(model, point);
      line.push(model);
      layer = overlay(inherited, layer);
      like = inherited.children?.get('like');
    }
    return layer;
  }

  private ownLayer(name: string, point: number): Layer {
    return this.grid.layerAt(this.base, ['fighters', name], this.members.get(name)?.ownAxes ?? [], point) ?? {};
  }

  private isNone({ value }: Layer): boolean {
    return `${value}`.toLowerCase() === NONE && this.names.find(NONE) === undefined;
  }

  private modelNamed(like: Layer | undefined): string | undefined {
    if (like?.given === undefined || like.broken || this.isNone(like)) return undefined;
    if (!this.models.has(like)) this.models.set(like, this.mistakes.name(like.given, this.names, 'No fighter'));
    return this.models.get(like);
  }

  private refuseEndless(line: readonly string[], model: string, like: Given): boolean {
    if (line.includes(model)) {
      const circle = line.slice(line.indexOf(model));
      const told = [...circle.slice(0, 6), model].map(quote).join(' is like ');
      this.mistakes.add(like.problem(`This goes in a circle: ${told}. Remove one "like".`), `circle ${circle.sort()}`);
      return true;
    }
    if (line.length <= LIMITS.likeChain) return false;
    this.mistakes.at(
      like,
      `This chain of "like" from ${quote(line[0])} is longer than the limit of ${LIMITS.likeChain}.`,
    );
    throw this.mistakes.error();
  }
}
