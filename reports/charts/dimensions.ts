import { type CellName, matchupLabel, pathLabel, sideLabel, valueLabel } from '../../sim/studies/labels.ts';
import type { ChartedRun } from './charted-run.ts';

/** One way in which a run's cells differ: an axis, a side, or the matchup. */
export interface Dimension {
  readonly title: string;
  readonly labels: readonly string[];
  /** Present if every value is a number. */
  readonly numbers?: readonly number[];
  /** A cell's place among the labels. */
  positionOf(cell: CellName): number;
  /** A label that makes sense with no title beside it. */
  describe(position: number): string;
}

function dimension(
  title: string,
  listed: readonly string[],
  labelOf: (cell: CellName) => string,
  describe: (label: string) => string,
): Dimension {
  const labels = [...new Set(listed)];
  const positions = new Map(labels.map((label, position) => [label, position]));
  return {
    title,
    labels,
    positionOf: (cell) => positions.get(labelOf(cell)) ?? 0,
    describe: (position) => describe(labels[position]),
  };
}

export function axisDimensions({ axes }: Pick<ChartedRun, 'axes'>): Dimension[] {
  return axes
    .map(({ name, values }): Dimension => {
      const title = pathLabel(name);
      const isPath = title !== name;
      const describe = (label: string): string => (isPath || !/\p{L}/u.test(label) ? `${title} = ${label}` : label);
      return {
        ...dimension(title, values.map(valueLabel), (cell) => valueLabel(cell.at[name]), describe),
        ...(values.every((value) => typeof value === 'number') && { numbers: [...new Set(values)] }),
      };
    })
    .filter(({ labels }) => labels.length > 1);
}

export function matchupDimension(cells: readonly CellName[]): Dimension {
  return dimension('matchup', cells.map(matchupLabel), matchupLabel, (label) => label);
}

/** Only those that vary. Matchups that pair each of some sides with each of others make two dimensions. */
export function dimensionsOf(run: Pick<ChartedRun, 'axes' | 'cells'>): Dimension[] {
  const matchups = matchupDimension(run.cells);
  const [a, b] = (['a', 'b'] as const).map((side) => {
    const labelOf = (cell: CellName): string => sideLabel(cell[side]);
    return dimension(`side ${side}`, run.cells.map(labelOf), labelOf, (label) =>
      side === 'a' ? label : `vs ${label}`,
    );
  });
  const isGrid = a.labels.length * b.labels.length === matchups.labels.length;
  return [...(isGrid ? [a, b] : [matchups]).filter(({ labels }) => labels.length > 1), ...axisDimensions(run)];
}

export function combinations(dimensions: readonly Dimension[]): number {
  return dimensions.reduce((product, { labels }) => product * labels.length, 1);
}

export function describeIn(dimensions: readonly Dimension[], cell: CellName): string {
  return dimensions.map((each) => each.describe(each.positionOf(cell))).join(', ');
}

/** The shortest labels that tell cells apart, and what they list: "chain · dodge" for "armor · defense". */
export function shortLabels(dimensions: readonly Dimension[]): { key: string; of(cell: CellName): string } {
  const part = (each: Dimension, cell: CellName): string =>
    each.title === 'side b' ? each.describe(each.positionOf(cell)) : each.labels[each.positionOf(cell)];
  return {
    key: dimensions.map(({ title }) => title).join(' · '),
    of: (cell) => dimensions.map((each) => part(each, cell)).join(' · ') || matchupLabel(cell),
  };
}

/** Cells gathered by their place in these dimensions, in order of first appearance. */
export function groupBy<Cell extends CellName>(cells: readonly Cell[], dimensions: readonly Dimension[]): Cell[][] {
  const groups = new Map<number, Cell[]>();
  for (const cell of cells) {
    const place = dimensions.reduce((sum, each) => sum * each.labels.length + each.positionOf(cell), 0);
    const group = groups.get(place);
    if (group) group.push(cell);
    else groups.set(place, [cell]);
  }
  return [...groups.values()];
}

/** What to call a side in a title: its name, if that is the same in every cell. */
export function sideName(cells: readonly CellName[], side: 'a' | 'b'): string {
  const name = sideLabel(cells[0][side]);
  return cells.every((cell) => sideLabel(cell[side]) === name) ? name : `side ${side}`;
}

/** "Win rate of knight against goblin" */
export function winRateTitle(cells: readonly CellName[]): string {
  const foe = sideName(cells, 'b');
  return `Win rate of ${sideName(cells, 'a')}${foe === 'side b' ? '' : ` against ${foe}`}`;
}

export function meanOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + value(item), 0) / items.length;
}
