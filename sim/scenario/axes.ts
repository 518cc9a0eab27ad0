import { isScalar } from '../schema/kinds.ts';
import { type Layer, layerAt, leavesOf, overlay, plainOf } from '../schema/layer.ts';
import type { Given } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { Names, quote } from '../text/names.ts';
import { isMapping } from '../text/values.ts';
import type { Edit, PathReader, Target } from './paths.ts';
import { valuesOf } from './ranges.ts';
import type { Axis, Json } from './scenario.ts';

export interface ReadAxis extends Axis {
  readonly given: Given;
  /** Where it leads, unless it is a named axis. */
  readonly target?: Target;
  /** What each value sets. */
  readonly layers: readonly Layer[];
  readonly edits: readonly Edit[];
  /** Some of it was refused, so its values may be incomplete. */
  readonly broken: boolean;
}

const NOTHING: Layer = { children: new Map() };

/** An axis whose values have been counted, but not yet read. */
interface Sketch {
  readonly size: number;
  readonly read: () => Omit<ReadAxis, 'broken'>;
}

/** `checkPoints` is told the number of combinations before any is made, and may throw. */
export function readAxes(vary: Given, paths: PathReader, checkPoints: (points: number) => void): ReadAxis[] {
  const { mistakes } = paths;
  if (vary.isEmpty) return [];
  if (!isMapping(vary.value))
    return mistakes.expected(vary, 'a mapping such as { fighters.knight.hp: [10, 20] }') ?? [];
  let points = 1;
  const fighters = new Names(paths.fighterNames.all);
  const sketches = [...mistakes.distinct(vary)].map(([key, given]) => {
    const before = mistakes.met;
    const sketch = sketchOf(key, given, paths);
    points *= Math.max(1, sketch.size);
    checkPoints(points);
    return { ...sketch, broken: mistakes.met > before };
  });
  const axes = sketches.map(({ read, broken }) => {
    const before = mistakes.met;
    const axis = read();
    refuseNewFighters(axis.layers, fighters, mistakes);
    const refused = axis.values.length === 0 ? { values: [null], layers: [NOTHING] } : {};
    return { ...axis, ...refused, broken: broken || mistakes.met > before };
  });
  refuseClashes(axes, paths);
  return axes;
}

function sketchOf(key: string, given: Given, paths: PathReader): Sketch {
  const nested = /^(?:rules|fighters)$/i.test(key) ? pathToList(given) : undefined;
  if (nested === undefined && isNamed(key, given))
    return { size: given.entries().length, read: () => namedAxis(key, given, paths) };
  const target =
    nested === undefined
      ? paths.follow(key, given, given.child(0).value)
      : paths.mistakes.atKey(given, `An axis takes its whole path on one line, as in ${key}.${nested}: [...].`);
  if (target === undefined) return { size: 0, read: () => ({ name: key, given, values: [], layers: [], edits: [] }) };
  const items = valuesOf(given, target.spec, paths.mistakes);
  return { size: items.length, read: () => pathAxis(target, items, given, paths) };
}

/** Finds a path that was written as nested mappings, down to its list of values. */
function pathToList(given: Given): string | undefined {
  const [key, inner] = given.entries()[0] ?? [];
  if (inner === undefined || /^(?:rules|fighters|max_rounds)\b/i.test(key)) return undefined;
  if (Array.isArray(inner.value) || inner.child('from').text) return key;
  const rest = pathToList(inner);
  return rest && `${key}.${rest}`;
}

function isNamed(key: string, given: Given): boolean {
  if (!isMapping(given.value) || /^\s*(?:rules\.|fighters\.|max.rounds\s*$)/i.test(key)) return false;
  return !given.entries().some(([label, child]) => /^(?:from|to)$/i.test(label) && child.text !== undefined);
}

function pathAxis(target: Target, items: readonly Given[], given: Given, paths: PathReader): Omit<ReadAxis, 'broken'> {
  const layers = new Map<string, Layer>();
  const values: Json[] = [];
  for (const item of items) {
    const layer = paths.layerOf(target, item);
    // One slip in a range would otherwise be reported for each of its values.
    if (layer.broken && isMapping(given.value)) break;
    if (layer.broken) continue;
    const value = axisValue(layer, target);
    const identity = JSON.stringify(value);
    if (layers.has(identity)) {
      paths.mistakes.at(item, `${identity} is listed twice. Remove one.`);
      continue;
    }
    values.push(value);
    layers.set(identity, layer);
  }
  const all = [...layers.values()];
  return { name: target.path, given, target, values, layers: all, edits: [{ given, layers: all }] };
}

/** What `at` shows for a value. A spreadsheet goes by its file's name. */
export function axisValue(layer: Layer, { keys }: Target): Json {
  const inner = layerAt(layer, keys) as Layer;
  const isSpreadsheet = inner.children !== undefined && !inner.replaces && typeof inner.given?.value === 'string';
  return (isSpreadsheet ? inner.given?.value : plainOf(inner)) as Json;
}

function namedAxis(name: string, given: Given, paths: PathReader): Omit<ReadAxis, 'broken'> {
  const { mistakes } = paths;
  if (/^(?:a|b|__proto__)$/i.test(name))
    mistakes.atKey(given, `An axis cannot be called ${quote(name)}. Choose another name.`);
  const labels = [...mistakes.distinct(given)];
  if (labels.length === 0)
    mistakes.at(given, 'This axis has no labels. Give some, such as bold: { fighters.knight.stance: aggressive }.');
  const editsByLabel = labels.map(([, settings]) => {
    if (!settings.isEmpty && !isMapping(settings.value))
      mistakes.expected(settings, 'a mapping of paths to values, or {} to change nothing');
    return [...mistakes.distinct(settings)].map(([path, value]) => paths.edit(path, value));
  });
  return {
    name,
    given,
    values: labels.map(([label]) => label),
    layers: editsByLabel.map((edits) =>
      edits.flatMap(({ layers }) => layers).reduce((lower, upper) => overlay(lower, upper), NOTHING),
    ),
    edits: editsByLabel.flat(),
  };
}

/** The matchups are the same at every point, so a fighter that an axis adds could never fight. */
function refuseNewFighters(layers: readonly Layer[], fighters: Names, mistakes: Mistakes): void {
  for (const layer of layers) {
    for (const [name, { given }] of layerAt(layer, ['fighters'])?.children ?? [])
      if (given && !fighters.find(name)) mistakes.atKey(given, fighters.explain(name, 'No fighter'));
  }
}

function refuseClashes(axes: readonly ReadAxis[], { mistakes }: PathReader): void {
  const setters = new Map<string, ReadAxis>();
  for (const axis of axes) {
    const isSingle = axis.target !== undefined && isScalar(axis.target.spec);
    for (const layer of isSingle ? axis.layers.slice(0, 1) : axis.layers) {
      for (const { keys } of leavesOf(layer)) {
        const path = keys.join('.');
        const first = setters.get(path) ?? axis;
        setters.set(path, first);
        if (first !== axis)
          mistakes.atKey(
            axis.given,
            `The axis ${quote(first.name)} already sets ${path}, and one would undo the other. Set it in one axis only.`,
          );
      }
    }
  }
}
