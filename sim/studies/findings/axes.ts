import type { SideName } from '../../duel/fighter.ts';
import type { Axis, Cell } from '../../scenario/scenario.ts';
import { isSame } from '../diff/inputs.ts';
import { pathLabel, pointsOf, valueLabel } from '../labels.ts';
import { type Evidence, isAbove } from './evidence.ts';

/** An axis, with what it takes to walk along it. */
export interface Dial extends Axis {
  /** How far apart in the list of cells two of its neighboring values are. */
  readonly stride: number;
  readonly labels: readonly string[];
  readonly isNumeric: boolean;
}

/** The axes that have more than one value. */
export function dialsOf({ scenario: { axes } }: Evidence): Dial[] {
  const dials = axes.map((axis, at) => ({
    ...axis,
    stride: pointsOf(axes.slice(at + 1)),
    labels: axis.values.map(valueLabel),
    isNumeric: axis.values.every((value) => typeof value === 'number'),
  }));
  return dials.filter(({ values }) => values.length > 1);
}

/** The cells at which each of these dials has its first value. */
export function startsOf({ cells }: Evidence, dials: readonly Dial[]): number[] {
  return [...cells.keys()].filter((cell) =>
    dials.every(({ stride, values }) => Math.floor(cell / stride) % values.length === 0),
  );
}

/** For each setting of everything else, the cells along a dial. */
export function linesOf(evidence: Evidence, dial: Dial): number[][] {
  return startsOf(evidence, [dial]).map((start) => dial.values.map((_, step) => start + step * dial.stride));
}

/** The side whose choice a dial is: it changes that side's sheets, and nothing else, in every matchup. */
export function ownerOf(evidence: Evidence, dial: Dial): SideName | undefined {
  const { cells } = evidence.scenario;
  const lines = linesOf(evidence, dial);
  const changes = (part: (cell: Cell) => unknown): boolean =>
    lines.some(([first, ...rest]) => rest.some((cell) => !isSame(part(cells[first]), part(cells[cell]))));
  if (changes(({ rules }) => rules) || changes(({ maxRounds }) => maxRounds)) return undefined;
  const [a, b] = [changes((cell) => cell.a), changes((cell) => cell.b)];
  return a === b ? undefined : a ? 'a' : 'b';
}

/** A number of which more is never worse, or never better, is an amount: that the most is best is no finding. */
export function isAmount(evidence: Evidence, dial: Dial): boolean {
  if (!dial.isNumeric) return false;
  const { scores } = evidence;
  const order = [...dial.values.keys()].sort((one, other) => Number(dial.values[one]) - Number(dial.values[other]));
  const steps = linesOf(evidence, dial).flatMap((line) =>
    order.slice(1).map((next, at) => [scores[line[order[at]]], scores[line[next]]]),
  );
  return !(steps.some(([from, to]) => isAbove(to, from)) && steps.some(([from, to]) => isAbove(from, to)));
}

/** "stance" for `fighters.knight.stance`. */
export function fieldOf({ name }: Dial): string {
  return pathLabel(name) === name ? name : name.slice(name.lastIndexOf('.') + 1);
}

/** Every combination of these dials' values, with how far it lies from the first in the list of cells. */
export function optionsOf(dials: readonly Dial[]): { label: string; offset: number }[] {
  const combinations = dials.reduce<{ labels: string[]; offset: number }[]>(
    (made, dial) =>
      made.flatMap(({ labels, offset }) =>
        dial.labels.map((label, step) => ({
          labels: [
            ...labels,
            /^(none|never|always|true|false)$|^\P{L}*$/u.test(label) ? `${fieldOf(dial)} = ${label}` : label,
          ],
          offset: offset + step * dial.stride,
        })),
      ),
    [{ labels: [], offset: 0 }],
  );
  return combinations.map(({ labels, offset }) => ({ label: labels.join(' + '), offset }));
}
