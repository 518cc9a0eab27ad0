import { LIMITS } from '../limits.ts';
import { fieldsIn } from '../schema/kinds.ts';
import { layerAt } from '../schema/layer.ts';
import type { Given } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { withCommas } from '../text/numbers.ts';
import type { Draft } from './cells.ts';

/** The checks here throw at once, before the work that a limit is there to prevent. */
function stop(cause: Given, message: string, mistakes: Mistakes): never {
  mistakes.atKey(cause, message);
  throw mistakes.error();
}

export function checkRoster(count: number, cause: Given, mistakes: Mistakes): void {
  if (count <= LIMITS.fighters) return;
  stop(
    cause,
    `There are ${withCommas(count)} fighters, more than the limit of ${withCommas(LIMITS.fighters)}.`,
    mistakes,
  );
}

export function checkCells(cells: number, cause: Given, mistakes: Mistakes): void {
  if (cells <= LIMITS.cells) return;
  const excess = `This makes at least ${withCommas(cells)} cells, and the limit is ${withCommas(LIMITS.cells)}.`;
  stop(cause, `${excess} Use fewer matchups or values.`, mistakes);
}

/** Each distinct sheet, and each distinct table that an axis reaches into, is spelled out in full. */
export function checkSpread(
  { ruleset, base, grid, roster, mistakes }: Draft,
  fighting: Iterable<string>,
  cause: Given,
): void {
  const pointsOn = (axes: readonly number[]): number =>
    axes.reduce((points, axis) => points * grid.axes[axis].values.length, 1);
  const sheetSize = fieldsIn(ruleset.sheet).length;
  let values = 0;
  for (const name of fighting) values += sheetSize * pointsOn(roster.axesOf(name));
  for (const { keys } of fieldsIn(ruleset.rules)) {
    const width = layerAt(base, ['rules', ...keys])?.children?.size ?? 0;
    if (width > 0) values += width * pointsOn(grid.touching(['rules', ...keys]));
  }
  if (values <= LIMITS.spreadValues) return;
  const excess = `The sheets and tables of these cells hold ${withCommas(values)} values`;
  stop(
    cause,
    `${excess}, and the limit is ${withCommas(LIMITS.spreadValues)}. Vary less, or use smaller tables.`,
    mistakes,
  );
}
