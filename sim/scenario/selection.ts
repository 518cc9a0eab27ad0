import { isScalar } from '../schema/kinds.ts';
import type { Given } from '../text/given.ts';
import { choicesText, Names, quote } from '../text/names.ts';
import { isMapping } from '../text/values.ts';
import { axisValue, type ReadAxis } from './axes.ts';
import type { Grid } from './grid.ts';
import { type Matchup, type Party, readParty } from './matchups.ts';
import type { PathReader } from './paths.ts';

/** All that `where` and `baseline` choose among. */
export interface Space {
  readonly grid: Grid;
  readonly matchups: readonly Matchup[];
  readonly paths: PathReader;
  /** False if a matchup was refused, so that finding no cell proves nothing. */
  readonly complete: boolean;
}

interface Selection {
  readonly sides: Partial<Matchup>;
  /** For some axes, the values that are allowed. */
  readonly choices: ReadonlyMap<number, readonly number[]>;
}

/** The cells that a `where` matches. */
export function cellsWhere(where: Given | undefined, space: Space): number[] {
  const { grid, matchups, paths } = space;
  const selection = where === undefined ? { sides: {}, choices: new Map() } : readSelection(where, space, true);
  if (selection === undefined) return [];
  const { sides, choices } = selection as Selection;
  let points = [0];
  for (const [axis, { values }] of grid.axes.entries()) {
    const allowed = [...new Set(choices.get(axis) ?? values.keys())].sort((one, other) => one - other);
    points = points.flatMap((point) => allowed.map((choice) => grid.moved(point, axis, choice)));
  }
  const cells = matchups.flatMap(({ a, b }, position) =>
    isSame(a, sides.a ?? a) && isSame(b, sides.b ?? b) ? points.map((point) => position * grid.size + point) : [],
  );
  if (cells.length === 0 && where !== undefined && space.complete) {
    paths.mistakes.at(
      where,
      'This matches no cell, since no matchup has these sides. Write "a" and "b" as the matchup does, a party in full.',
    );
  }
  return cells;
}

/** Gives each cell the number of its twin at the baseline. */
export function readBaseline(baseline: Given | undefined, space: Space): ((cell: number) => number) | undefined {
  if (baseline === undefined || baseline.isEmpty) return undefined;
  const { grid, matchups, paths } = space;
  const selection = readSelection(baseline, space, false);
  if (selection === undefined) return undefined;
  if (baseline.entries().length === 0)
    return paths.mistakes.at(baseline, 'Name an axis, and its value to compare against.');
  const { sides, choices } = selection;
  const keyOf = (matchup: Matchup): string => JSON.stringify([matchup.a, matchup.b]);
  const positions = new Map(sides.a || sides.b ? matchups.map((matchup, position) => [keyOf(matchup), position]) : []);
  const twins = matchups.map((matchup, position) =>
    positions.size > 0 ? positions.get(keyOf({ ...matchup, ...sides })) : position,
  );
  const lonely = matchups.find((_, position) => twins[position] === undefined);
  if (lonely !== undefined) {
    const { a, b } = { ...lonely, ...sides };
    if (space.complete)
      paths.mistakes.at(
        baseline,
        `This needs a matchup of ${a.join(', ')} against ${b.join(', ')} to compare with. Add it.`,
      );
    return undefined;
  }
  return (cell) => {
    let point = cell % grid.size;
    for (const [axis, [choice]] of choices) point = grid.moved(point, axis, choice);
    return (twins[Math.floor(cell / grid.size)] as number) * grid.size + point;
  };
}

function isSame(party: Party, other: Party): boolean {
  return party.length === other.length && party.every((name, position) => name === other[position]);
}

function readSelection(given: Given, { grid, paths }: Space, several: boolean): Selection | undefined {
  const { mistakes } = paths;
  if (!isMapping(given.value))
    return mistakes.expected(given, 'a mapping of axes to values, such as { fighters.knight.weapon: sword }');
  const before = mistakes.met;
  const names = new Names(['a', 'b', ...grid.axes.map(({ name }) => name)]);
  const unsure = grid.axes.some(({ broken }) => broken);
  const sides: { a?: Party; b?: Party } = {};
  const choices = new Map<number, number[]>();
  const explain = (key: string): string =>
    grid.axes.length === 0 && key.includes('.')
      ? `${quote(key)} is not varied. List its values under "vary".`
      : names.explain(key, 'No side or axis');
  const find = (key: string, child: Given): string | undefined =>
    names.find(key.replace(/\[(\d+)\]/g, '.$1')) ?? (unsure ? mistakes.echo() : mistakes.atKey(child, explain(key)));
  for (const [name, value] of mistakes.named(given, find)) {
    if (name === 'a' || name === 'b') {
      sides[name] = readParty(value, paths.fighterNames, mistakes);
      continue;
    }
    const position = grid.axes.findIndex((axis) => axis.name === name);
    const axis = grid.axes[position];
    const anyOf = several && (axis.target === undefined || isScalar(axis.target.spec)) && value.items().length > 0;
    if (!axis.broken)
      choices.set(
        position,
        (anyOf ? value.items() : [value]).map((item) => choiceOf(axis, item, paths) ?? 0),
      );
  }
  return mistakes.met > before ? undefined : { sides, choices };
}

function choiceOf({ name, target, values }: ReadAxis, given: Given, paths: PathReader): number | undefined {
  const { mistakes } = paths;
  if (target === undefined) {
    const label = mistakes.name(given, new Names(values as string[]), `No label of ${name}`);
    return label === undefined ? undefined : values.indexOf(label);
  }
  const layer = paths.layerOf(target, given);
  if (layer.broken) return undefined;
  const wanted = JSON.stringify(axisValue(layer, target));
  const choice = values.findIndex((value) => JSON.stringify(value) === wanted);
  if (choice >= 0) return choice;
  const listed = values.map((value) => (typeof value === 'string' ? value : JSON.stringify(value)));
  return mistakes.at(given, `${name} is never ${wanted} in "vary". ${choicesText(listed)}`);
}
