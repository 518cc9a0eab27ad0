import { cellLabel, pathLabel, sideLabel } from '../../sim/studies/labels.ts';
import type { Estimate } from '../../sim/studies/result.ts';
import type { SensitivityResult, Step } from '../../sim/studies/sensitivity/result.ts';
import { changeInterval, changeText, count, decimalsFor, isUncertain, plural, points } from '../format.ts';
import { type Table, tableOf } from '../table.ts';

/** "14 → 15", or "+1" where the cells start from different values. */
function moveText({ from, to, by }: Step): string {
  return from === undefined ? `${by > 0 ? '+' : '−'}${Math.abs(by)}` : `${from} → ${to}`;
}

export function stepLabel(step: Step): string {
  return `${pathLabel(step.path)} ${moveText(step)}`;
}

export function sensitivityHeadline({ steps, method }: SensitivityResult): string {
  const real = steps.filter(({ effect }) => effect === 'real');
  if (steps.length === 0) return 'No number could be stepped.';
  if (real.length === 0) {
    const chance = method === 'exact' ? '' : ' by more than chance';
    return `${steps.length === 1 ? 'The step does not move' : `None of ${count(steps.length)} steps moves`} the win rate${chance}.`;
  }
  const worth = `${stepLabel(real[0])} is worth ${changeText(real[0].change)}.`;
  return steps.length === 1
    ? worth
    : `${count(real.length)} of ${plural(steps.length, 'step')} ${real.length === 1 ? 'moves' : 'move'} the win rate. At the top, ${worth}`;
}

/** Whose win rate the changes are. */
export function viewNote({ steps, cells }: SensitivityResult): string {
  const mean = cells.length > 1 ? ', as a mean over the cells that a step bears on' : '';
  if (steps.some(({ side }) => side === 'owner')) {
    const general = steps.some(({ side, effect }) => side === 'a' && effect === 'real');
    return `Changes are points of win rate for whoever has the stat or the entry${mean}.${general ? ' A rule that is the same for both sides is told for side a.' : ''}`;
  }
  const sides = new Set(cells.map(({ a }) => sideLabel(a)));
  return `Changes are points of win rate for ${sides.size === 1 ? `${[...sides]} (side a)` : 'side a'}${mean}.`;
}

/** What a step is worth in each of its cells, told for the same side as its mean. */
function cellChanges({ cells }: Step): number[] {
  return cells.map(({ change, reversed }) => (reversed ? -change.value : change.value));
}

export function spreadText(step: Step, decimals: number): string {
  const changes = cellChanges(step).sort((one, other) => one - other);
  return changes.length > 1
    ? changeInterval({ value: 0, low: changes[0], high: changes[changes.length - 1] }, decimals)
    : '';
}

/** The power of ten of the cost unit in which a typical step is priced, so that worth per cost is a readable figure. */
export function costScale(steps: readonly Step[]): number {
  const costs = steps.flatMap(({ cost }) => (cost ? [Math.abs(cost)] : [])).sort((one, other) => one - other);
  return 10 ** Math.max(0, `${Math.round(costs[costs.length >> 1] ?? 1)}`.length - 1);
}

export function perCostHeading(scale: number): string {
  return scale === 1 ? 'Per point' : `Per ${count(scale)}`;
}

export function perCost({ per_cost }: Step, scale: number): Estimate | undefined {
  return per_cost && { value: per_cost.value * scale, low: per_cost.low * scale, high: per_cost.high * scale };
}

export function stepsTable(steps: readonly Step[], result: SensitivityResult): Table {
  const decimals = decimalsFor(steps.map(({ change }) => change));
  const scale = costScale(result.steps);
  const isPriced = steps.some(({ cost }) => cost);
  return tableOf(steps, [
    { heading: 'Number', text: ({ path }) => pathLabel(path) },
    { heading: 'Step', numeric: true, text: moveText },
    { heading: 'Change', numeric: true, text: ({ change }) => points(change.value, decimals) },
    steps.some(({ change }) => isUncertain(change)) && {
      heading: '95% interval',
      numeric: true,
      text: ({ change }) => changeInterval(change, decimals),
    },
    steps.some(({ effect }) => effect !== 'real') && { heading: 'Effect', text: ({ effect }) => effect },
    isPriced && {
      heading: 'Cost',
      numeric: true,
      text: ({ cost }) => (cost ? `${Math.round(cost * 100) / 100}` : ''),
    },
    isPriced && {
      heading: perCostHeading(scale),
      numeric: true,
      text: (step) => (step.per_cost ? points(step.per_cost.value * scale, 2) : ''),
    },
    steps.some(({ cells }) => cells.length > 1) && {
      heading: 'Over cells',
      numeric: true,
      optional: true,
      text: (step) => spreadText(step, 1),
    },
  ]);
}

export function sensitivityFacts({ cells, steps, method, seed }: SensitivityResult): string {
  const pairs = steps.reduce((sum, step) => step.cells.reduce((more, { duels }) => more + duels, sum), 0);
  const where = cells.length === 1 ? cellLabel(cells[0]) : plural(cells.length, 'cell');
  const how = method === 'exact' ? ['solved exactly'] : [`${plural(pairs, 'pair')} of duels`, `seed ${seed}`];
  return [where, plural(steps.length, 'step'), ...how].join(' · ');
}
