import { type Layer, layerAt, leavesOf, overlay, plainOf } from '../schema/layer.ts';
import type { Given } from '../text/given.ts';
import { quote } from '../text/names.ts';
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

export function readAxes(vary: Given | undefined, paths: PathReader): ReadAxis[] {
  if (vary === undefined || vary.isEmpty) return [];
  if (!isMapping(vary.value))
    return paths.mistakes.expected(vary, 'a mapping such as { fighters.knight.hp: [10, 20] }') ?? [];
  const axes = vary.entries().map(([key, given]) => {
    const before = paths.mistakes.met;
    const axis = isNamed(key, given) ? namedAxis(key, given, paths) : pathAxis(key, given, paths);
    const refused = axis.values.length === 0 ? { values: [null], layers: [NOTHING] } : {};
    return { ...axis, ...refused, broken: paths.mistakes.met > before };
  });
  refuseClashes(axes, paths);
  return axes;
}

function isNamed(key: string, given: Given): boolean {
  if (!isMapping(given.value) || /^\s*(?:rules\.|fighters\.|max.rounds\s*$)/i.test(key)) return false;
  return !given.entries().some(([label, child]) => /^(?:from|to)$/i.test(label) && child.text !== undefined);
}

function pathAxis(key: string, given: Given, paths: PathReader): Omit<ReadAxis, 'broken'> {
  const target = paths.follow(key, given, given.child(0).value);
  if (target === undefined) return { name: key, given, values: [], layers: [], edits: [] };
  const layers = new Map<string, Layer>();
  const values: Json[] = [];
  for (const item of valuesOf(given, target.spec, paths.mistakes)) {
    const layer = paths.layerOf(target, item);
    // One slip in a range would otherwise be reported for each of its values.
    if (layer.broken && isMapping(given.value)) break;
    if (layer.broken) continue;
    const value = axisValue(layer, target);
    const identity = JSON.stringify(value);
    if (layers.has(identity)) paths.mistakes.at(item, `${identity} is listed twice. Remove one.`);
    else values.push(value);
    if (!layers.has(identity)) layers.set(identity, layer);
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
  if (/^[ab]$/i.test(name))
    mistakes.atKey(given, `An axis cannot be called ${quote(name)}, which names a side. Choose another name.`);
  const labels = given.entries();
  if (labels.length === 0)
    mistakes.at(given, 'This axis has no labels. Give some, such as bold: { fighters.knight.stance: aggressive }.');
  const editsByLabel = labels.map(([, settings]) => {
    if (!settings.isEmpty && !isMapping(settings.value))
      mistakes.expected(settings, 'a mapping of paths to values, or {} to change nothing');
    const inRules = ([path]: [string, Given]): number => Number(/^rules/i.test(path));
    // Rules go first, since a label may add the very weapon that it hands out.
    return settings
      .entries()
      .sort((one, other) => inRules(other) - inRules(one))
      .map(([path, value]) => paths.edit(path, value));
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

function refuseClashes(axes: readonly ReadAxis[], { mistakes }: PathReader): void {
  const setters = new Map<string, ReadAxis>();
  for (const axis of axes) {
    const sample =
      axis.target && axis.layers[0].children && layerAt(axis.layers[0], axis.target.keys)?.value !== undefined;
    for (const layer of sample ? axis.layers.slice(0, 1) : axis.layers) {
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
