import { isScalar } from '../schema/kinds.ts';
import { layerAt } from '../schema/layer.ts';
import type { Given } from '../text/given.ts';
import { Names } from '../text/names.ts';
import { isMapping } from '../text/values.ts';
import type { Edit, PathReader } from './paths.ts';
import { valuesOf } from './ranges.ts';
import { readMargin, readRate } from './rates.ts';
import type { TuneSpec } from './scenario.ts';

const KEYS = new Names(['target', 'tolerance', 'adjust']);
const EXAMPLE = '{ fighters.knight.hp: { from: 10, to: 30 } }';
export const DEFAULT_TARGET = 0.5;
export const DEFAULT_TOLERANCE = 0.01;

export function readTune(
  tune: Given | undefined,
  paths: PathReader,
  presentValue: (keys: readonly string[]) => unknown,
): { spec: TuneSpec; edits: Edit[] } | undefined {
  if (tune === undefined || tune.isEmpty) return undefined;
  const { mistakes } = paths;
  const before = mistakes.met;
  const parts = mistakes.keyed(tune, KEYS, `{ target: 50%, adjust: ${EXAMPLE} }`);
  const [typedTarget, typedTolerance, typedAdjust] = KEYS.all.map((key) => parts.get(key));
  if (mistakes.met === before && !(typedAdjust && isMapping(typedAdjust.value) && typedAdjust.entries().length > 0)) {
    mistakes.at(typedAdjust ?? tune.atKey(), `Say under "adjust" which numbers may change, as in ${EXAMPLE}.`);
  }
  const target = (typedTarget && readRate(typedTarget, mistakes)) ?? DEFAULT_TARGET;
  const tolerance = (typedTolerance && readMargin(typedTolerance, mistakes)) ?? DEFAULT_TOLERANCE;
  const edits: Edit[] = [];
  const adjust: TuneSpec['adjust'][number][] = [];
  for (const [typed, given] of typedAdjust?.entries() ?? []) {
    const found = paths.follow(typed, given);
    if (found === undefined) continue;
    const { keys, path, spec } = found;
    const original = presentValue(keys);
    if (!isScalar(spec) || typeof original !== 'number') {
      mistakes.atKey(given, `Only numbers can be tuned, and ${path} is not one. Try its values under "vary".`);
      continue;
    }
    if (adjust.some((other) => other.path === path))
      mistakes.atKey(given, `${path} is given twice here. Keep one of them.`);
    const values = new Set<number>();
    for (const item of valuesOf(given, spec, mistakes)) {
      const layer = paths.layerOf(found, item);
      const value = layerAt(layer, keys)?.value;
      if (values.size === 0) edits.push({ given, layers: [layer] });
      if (!layer.broken && typeof value !== 'number') mistakes.expected(item, 'a number');
      if (typeof value !== 'number') break;
      values.add(value);
    }
    adjust.push({ path, keys, original, values: [...values].sort((one, other) => one - other) });
  }
  return { spec: { target, tolerance, adjust }, edits };
}
