import type { Settings } from '../../sim/scenario/scenario.ts';
import { setInText } from '../../sim/scenario/set-in-text.ts';
import type { PlacedKnob } from '../engine/outline.ts';
import type { Texts } from '../files/sources.ts';
import { setInTable, TABLE_FILE } from '../files/table-text.ts';

/**
 * The files' texts with some paths set, each in the table that gives it or else in the scenario. `seen` is the text
 * that the knobs were found in.
 */
export function turned(now: Texts, seen: Texts, knobs: readonly PlacedKnob[], settings: Settings): Texts['files'] {
  const files = { ...now.files };
  for (const [path, value] of Object.entries(settings)) {
    const place = knobs.find((knob) => knob.path === path)?.place;
    if (place === undefined || !TABLE_FILE.test(place.file)) {
      files[now.main] = setInText(files[now.main], { [path]: value }, now.main);
      continue;
    }
    const { file } = place;
    const edited = setInTable(files[file], place, value);
    const hasMoved = setInTable(now.files[file], place, value) !== setInTable(seen.files[file], place, value);
    if (edited === undefined || hasMoved)
      throw new Error(`Mend the mistakes first, so that ${path} can be found in ${file}.`);
    files[file] = edited;
  }
  return files;
}
