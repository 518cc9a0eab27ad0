import type { Ruleset } from '../duel/ruleset.ts';
import { whereItBelongs } from '../schema/misplaced.ts';
import { Given, type Origin } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { Names } from '../text/names.ts';
import { isMapping, type Path, valueAt, withValueAt } from '../text/values.ts';
import type { Settings } from './scenario.ts';

export const SECTIONS = new Names([
  ...['title', 'ruleset', 'seed', 'duels', 'precision', 'max_rounds', 'rules', 'fighters'],
  ...['matchups', 'vary', 'baseline', 'expect', 'tune'],
]);

/** What a cell is made of: the sections that paths lead into. */
const CELL_SECTIONS = ['rules', 'fighters', 'max_rounds'];
const FLAGS = ['seed', 'duels', 'precision'];
/** Mappings whose keys are themselves paths, and so hold dots. */
const KEYED_BY_PATH = /^(?:vary|vary\n.*\n.*|baseline|tune\nadjust|expect\n(?:.*\n)?where)$/;

export interface Outline {
  readonly root: Given;
  readonly sections: ReadonlyMap<string, Given>;
  /** The settings that lead into the rules or a fighter, by their paths as typed. */
  readonly edits: readonly (readonly [string, Given])[];
}

/** Lays settings over the file's top-level sections. A setting of null removes what it names. */
export function outlineOf(file: Given, settings: Settings, mistakes: Mistakes, ruleset?: Ruleset): Outline {
  let root = file;
  const edits: [string, Given][] = [];
  const set = new Set<string>();
  for (const [path, value] of Object.entries(settings)) {
    const label = FLAGS.includes(path) ? `--${path}` : `--set ${path}`;
    const head = path.split('.')[0];
    const section = SECTIONS.find(head);
    if (section === undefined && SECTIONS.slipFor(head))
      mistakes.at(Given.labeled(value, label), SECTIONS.explain(head, 'Nothing in a scenario'));
    else if (section === undefined || CELL_SECTIONS.includes(section)) edits.push([path, Given.labeled(value, label)]);
    else root = patched(root, pathInData(root.value, path), Given.labeled(value ?? undefined, label));
    set.add(section ?? '');
  }
  const sections = mistakes.named(root, (key, child) => {
    const section = SECTIONS.find(key);
    const meant = SECTIONS.slipFor(key);
    if (section !== undefined || (meant === undefined && file.origin.isTemplate?.([key]))) return section;
    const home = meant === undefined ? whereItBelongs(key, undefined, ruleset) : undefined;
    mistakes.atKey(child, home ?? SECTIONS.explain(key, 'Nothing in a scenario'));
    // Reading on as if it were spelled rightly finds the mistakes within it too.
    return root.entries().some(([other]) => SECTIONS.find(other) === meant) ? undefined : meant;
  });
  // A file's `duels` would silently cap `--precision`, and its `precision` would cut `--duels` short.
  if (set.has('duels') !== set.has('precision')) {
    const [kept, dropped] = set.has('duels') ? ['duels', 'precision'] : ['precision', 'duels'];
    if (sections.has(kept)) sections.delete(dropped);
  }
  return { root, sections, edits };
}

/** The dotted parts of a path. `chart[2]` is `chart.2`. */
export function partsOf(path: string): string[] {
  return path.replace(/\[(\d+)\](?=$|[.[])/g, '.$1').split('.');
}

const MOST_DOTS_IN_A_NAME = 16;

/** The longest run of parts that is one of the names, since a name may hold dots. */
export function leadingName(parts: readonly string[], names: Names): { name: string; length: number } | undefined {
  for (let length = Math.min(parts.length, MOST_DOTS_IN_A_NAME + 1); length > 0; length--) {
    const name = names.find(parts.slice(0, length).join('.'));
    if (name !== undefined) return { name, length };
  }
  return undefined;
}

/**
 * Follows a dotted path through a file's own keys as far as they go, and then through those of `known`. The items of
 * a list in the file are numbers, from 0.
 */
export function pathInData(data: unknown, dotted: string, known?: unknown): Path {
  const path: (string | number)[] = [];
  let parts = partsOf(dotted);
  let guide = known;
  while (parts.length > 0) {
    const here = valueAt(data, path);
    const [written, guided] = [here, guide].map((each) =>
      isMapping(each) ? leadingName(parts, new Names(Object.keys(each))) : undefined,
    );
    const found = written && written.length >= (guided?.length ?? 0) ? written : guided;
    const length = found?.length ?? (KEYED_BY_PATH.test(path.join('\n').toLowerCase()) ? parts.length : 1);
    const key = found?.name ?? parts.slice(0, length).join('.');
    path.push(Array.isArray(here) && /^[1-9]\d*$/.test(key) && Number(key) <= here.length + 1 ? Number(key) - 1 : key);
    guide = valueAt(guide, [guided?.name ?? Number(key) - 1]);
    parts = parts.slice(length);
  }
  return path;
}

function patched(root: Given, at: Path, patch: Given): Given {
  const isPatched = (path: Path): boolean =>
    at.every((key, depth) => path[depth] === key) || valueAt(root.value, path.slice(0, at.length)) === undefined;
  const origin: Origin = {
    placeOf: (path) => (isPatched(path) ? patch.place : root.origin.placeOf(path)),
    placeOfKey: (path) => (isPatched(path) ? patch.place : root.origin.placeOfKey(path)),
    typedAt: (path) => (isPatched(path) ? undefined : root.origin.typedAt?.(path)),
  };
  return new Given(withValueAt(root.value, at, patch.value), origin);
}
