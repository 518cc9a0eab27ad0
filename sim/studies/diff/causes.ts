import { InputError } from '../../errors.ts';
import type { Cell, Scenario, Settings } from '../../scenario/scenario.ts';
import { tidy, tidyEstimate } from '../../stats/intervals.ts';
import { Batch, type BatchOptions } from '../batch.ts';
import { differences, isSame, isSameFight, numbersOf } from './inputs.ts';
import type { Cause, DiffCell, InputChange } from './result.ts';

/** Edits past this many are not tried, and count toward the rest. */
const MOST_EDITS = 60;

/** The old scenario with one edit made, or undefined if that edit is not valid without the others. */
type Variants = Map<string, Scenario | undefined>;

/** For each cell, what each edit would have done alone to its win rate, on the same `duels`. */
export async function causesOf(
  old: Scenario,
  next: Scenario,
  cells: readonly DiffCell[],
  duels: readonly number[],
  options: BatchOptions,
): Promise<Pick<DiffCell, 'causes' | 'rest'>[]> {
  if (!cells.some(({ win }) => win.moved)) return [];
  const variants = [...variantsOf(old, next)];
  const trials = cells.flatMap(({ old_cell, win }, owner) => {
    const cell = old_cell - 1;
    return variants.flatMap(([path, scenario]) =>
      win.moved && scenario && !isSameFight(scenario.cells[cell], old.cells[cell])
        ? [{ scenario, cell, twin: { scenario: old, cell }, owner, path }]
        : [],
    );
  });
  const batch = new Batch(trials, options);
  await batch.playTo((at) => (options.exact ? 1 : duels[trials[at].owner]));

  const invalid = new Set(variants.flatMap(([path, scenario]) => (scenario ? [] : [path])));
  return cells.map(({ win, old_cell, new_cell }, owner) => {
    if (!win.moved) return {};
    const untried = differences(numbersIn(old.cells[old_cell - 1]), numbersIn(next.cells[new_cell - 1])).flatMap(
      ({ path }): Cause[] => (invalid.has(path) ? [{ path, change: null }] : []),
    );
    const tried = trials
      .flatMap((trial, at) =>
        trial.owner === owner ? [{ path: trial.path, change: tidyEstimate(batch.change(at)) }] : [],
      )
      .sort((one, other) => Math.abs(other.change.value) - Math.abs(one.change.value));
    const rest = tried.reduce((left, { change }) => left - change.value, win.change?.value ?? 0);
    return { causes: [...tried, ...untried], rest: Math.abs(rest) < 1e-9 ? 0 : tidy(rest) };
  });
}

/** An edit that only follows from another, through `like` or a derived stat, is not one of its own. */
function variantsOf(old: Scenario, next: Scenario): Variants {
  const edits = differences(numbersOf(old), numbersOf(next));
  const wanted = new Map(edits.map((edit) => [edit.path, edit.new]));
  const newEntries = edits.filter((edit) => edit.old === undefined && edit.path.startsWith('rules.'));
  const variants: Variants = new Map();
  const following = new Set<string>();
  for (const edit of edits) {
    if (following.has(edit.path) || edit.old === undefined || edit.new === undefined) continue;
    if (variants.size === MOST_EDITS) break;
    const needed = newEntries.filter(({ path }) => path.endsWith(`.${edit.new}`));
    const edited = attempt(old, settingsOf([...needed, edit]));
    const effects = edited ? differences(numbersOf(old), numbersOf(edited)) : [];
    for (const { path, new: value } of effects) {
      if (path === edit.path || !isSame(value, wanted.get(path))) continue;
      following.add(path);
      variants.delete(path);
    }
    // The edit may reach fighters here that the new scenario shields from it.
    const strays = effects.filter(({ path }) => !wanted.has(path)).map(({ path, old }) => ({ path, new: old }));
    variants.set(edit.path, edited && strays.length > 0 ? attempt(edited, settingsOf(strays)) : edited);
  }
  return variants;
}

function numbersIn({ rules, a, b, maxRounds }: Cell): unknown {
  const fighters = Object.fromEntries([...a, ...b].map(({ name, sheet }) => [name, sheet]));
  return { rules, fighters, max_rounds: maxRounds };
}

function settingsOf(edits: readonly InputChange[]): Settings {
  return Object.fromEntries(edits.map((edit) => [edit.path, edit.new ?? null]));
}

function attempt(scenario: Scenario, settings: Settings): Scenario | undefined {
  try {
    return scenario.with(settings);
  } catch (thrown) {
    if (thrown instanceof InputError) return undefined;
    throw thrown;
  }
}
