import type { Settings } from '../../sim/scenario/scenario.ts';
import { setInText, type Whole } from '../../sim/scenario/set-in-text.ts';
import { withCell } from '../../sim/text/edit-csv.ts';
import { withValueAt } from '../../sim/text/values.ts';
import type { PlacedKnob } from '../engine/outline.ts';
import { TABLE_FILE, type Texts } from '../files/sources.ts';

/**
 * The files' texts with some paths set, each in the table that gives it or else in the scenario. `seen` is the text
 * that the knobs were found in.
 */
export function turned(now: Texts, seen: Texts, knobs: readonly PlacedKnob[], settings: Settings): Texts['files'] {
  const files = { ...now.files };
  for (const [path, value] of Object.entries(settings)) {
    const { place, keys = [] } = knobs.find((knob) => knob.path === path) ?? {};
    if (place === undefined || !TABLE_FILE.test(place.file) || typeof value === 'object') {
      // The knob's keys tell which dots of its path are inside a name.
      const named = withValueAt({}, keys, {}) as Whole;
      files[now.main] = setInText(files[now.main], { [path]: value }, now.main, named);
      continue;
    }
    const { file } = place;
    const set = (text: string): string => withCell(text, place, keys, value);
    // Rows may have moved since the knob was found.
    if (set(now.files[file]) !== set(seen.files[file]))
      throw new Error(`Mend the mistakes first, so that ${path} can be found in ${file}.`);
    files[file] = set(files[file]);
  }
  return files;
}
