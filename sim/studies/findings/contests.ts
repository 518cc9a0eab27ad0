import type { Cell } from '../../scenario/scenario.ts';
import { isSame } from '../diff/inputs.ts';
import { pointsOf, settingsLabel, sideLabel } from '../labels.ts';
import { type Dial, dialsOf, fieldOf, isAmount, optionsOf, ownerOf, startsOf } from './axes.ts';
import type { Evidence } from './evidence.ts';
import { settingOf, sideName } from './wording.ts';

/** One side's options. */
export interface Chooser {
  readonly name: string;
  /** What is chosen, such as "stance", if the options are not fighters. */
  readonly field?: string;
  readonly options: readonly string[];
}

/** A table of side a's options against side b's, at one setting of everything else. */
export interface Contest {
  readonly a: Chooser;
  /** The very object `a`, if both sides choose among the same things. */
  readonly b: Chooser;
  /** Empty if the run holds only this contest. */
  readonly setting: string;
  /** The cell that plays these two options, a's first. A round-robin has each pair in one order only. */
  cellAt(row: number, column: number): number | undefined;
}

/** The round-robins or grids of choices that a run holds. */
export function contestsOf(evidence: Evidence): Contest[] {
  const ofMatchups = matchupContests(evidence);
  return ofMatchups.length > 0 ? ofMatchups : axisContests(evidence);
}

/** Matchups that pair every two of some sides, or each of some sides with each of others. */
function matchupContests({ scenario, cells }: Evidence): Contest[] {
  const points = pointsOf(scenario.axes);
  const matchups = cells.filter((_, index) => index % points === 0).map(({ a, b }) => [sideLabel(a), sideLabel(b)]);
  const firsts = new Map<string, Map<string, number>>();
  for (const [at, [a, b]] of matchups.entries()) firsts.set(a, (firsts.get(a) ?? new Map()).set(b, at * points));
  const firstOf = (a: string, b: string): number | undefined => firsts.get(a)?.get(b);

  const all = [...new Set(matchups.flat())];
  const [rows, columns] = [0, 1].map((side) => [...new Set(matchups.map((names) => names[side]))]);
  const isRoundRobin =
    all.length >= (scenario.roundRobin ? 2 : 3) &&
    all.every((a, at) => all.slice(0, at).every((b) => (firstOf(a, b) ?? firstOf(b, a)) !== undefined));
  const isGrid = Math.min(rows.length, columns.length) > 1 && rows.every((a) => firsts.get(a)?.size === columns.length);
  if (!isRoundRobin && !isGrid) return [];

  const a = { name: 'side a', options: isRoundRobin ? all : rows };
  const b = isRoundRobin ? a : { name: 'side b', options: columns };
  return cells.slice(0, points).map(({ at }, point) => ({
    a,
    b,
    setting: points > 1 ? settingsLabel(at) : '',
    cellAt(row, column) {
      const first = firstOf(a.options[row], b.options[column]);
      return first === undefined ? undefined : first + point;
    },
  }));
}

/** Axes of side a's choices against axes of side b's. */
function axisContests(evidence: Evidence): Contest[] {
  const choices = dialsOf(evidence).filter((dial) => !isAmount(evidence, dial));
  if (choices.length < 2) return [];
  const owners = choices.map((dial) => ownerOf(evidence, dial));
  const [ofA, ofB] = ['a', 'b'].map((side) => choices.filter((_, at) => owners[at] === side));
  if (ofA.length === 0 || ofB.length === 0) return [];

  const [rows, columns] = [optionsOf(ofA), optionsOf(ofB)];
  const starts = startsOf(evidence, [...ofA, ...ofB]);
  const chosen = [...ofA, ...ofB].map(({ name }) => name);
  const sheetsOf = (cell: number, side: 'a' | 'b'): Cell['a'][number]['sheet'][] =>
    evidence.scenario.cells[cell][side].map(({ sheet }) => sheet);
  return starts.map((start) => {
    const chooser = (side: 'a' | 'b', dials: readonly Dial[], options: typeof rows): Chooser => ({
      name: sideName([evidence.cells[start]], side),
      field: dials.map(fieldOf).join(' + '),
      options: options.map(({ label }) => label),
    });
    const isSymmetric =
      rows.length === columns.length &&
      rows.every(({ offset }, at) => isSame(sheetsOf(start + offset, 'a'), sheetsOf(start + columns[at].offset, 'b')));
    const a = chooser('a', ofA, rows);
    return {
      a,
      b: isSymmetric ? a : chooser('b', ofB, columns),
      setting: starts.length > 1 ? settingOf(evidence, start, chosen) : '',
      cellAt: (row, column) => start + rows[row].offset + columns[column].offset,
    };
  });
}
