import type { Estimate } from '../../sim/studies/result.ts';
import type { SensitivityResult, Step } from '../../sim/studies/sensitivity/result.ts';
import { changeText, count, decimalsFor, isUncertain, plural } from '../format.ts';
import { costScale, perCost, spreadText, stepLabel, stepsTable, viewNote } from '../sensitivity/tables.ts';
import type { Chart } from './chart.ts';
import { CHANGE_AXIS, changeMark } from './comparisons.ts';
import { type IntervalRow, intervalPlot } from './intervals.ts';
import { MOST_ROWS } from './rows.ts';

function rowsOf(steps: readonly Step[], estimateOf: (step: Step) => Estimate, unit = ''): IntervalRow[] {
  const decimals = decimalsFor(steps.map(estimateOf));
  return steps.map((step) => ({
    ...changeMark(estimateOf(step), decimals, step.effect === 'real'),
    ...(step.effect === 'none' && { figure: 'none' }),
    label: stepLabel(step),
    tip: {
      title: stepLabel(step),
      What: step.description,
      Change: changeText(step.change),
      ...(step.cells.length > 1 && { 'Over cells': spreadText(step, 1) }),
      ...(step.cost !== undefined && { Cost: `${step.cost} ${unit}` }),
    },
  }));
}

function legendNote(shown: readonly Step[], all: number): string {
  const interval = shown.some(({ change }) => isUncertain(change)) ? ' Lines are 95% intervals.' : '';
  const hollow = shown.some(({ effect }) => effect === 'noise') ? ' A hollow dot cannot be told from noise.' : '';
  return interval + hollow + (all > shown.length ? ` These are the first ${shown.length} of ${count(all)}.` : '');
}

function worthChart(result: SensitivityResult): Chart {
  const stirring = result.steps.filter(({ effect }) => effect !== 'none');
  const charted = stirring.length > 0 ? stirring : result.steps;
  const shown = charted.slice(0, MOST_ROWS);
  const idle = result.steps.length - charted.length;
  const idleNote = idle > 0 ? ` The table also has ${plural(idle, 'step')} with no effect.` : '';
  return {
    id: 'sensitivity',
    title: 'What one step of each number is worth',
    caption: viewNote(result) + legendNote(shown, charted.length) + idleNote,
    table: () => stepsTable(result.steps, result),
    spec: intervalPlot(() => rowsOf(shown, ({ change }) => change, result.cost_unit), CHANGE_AXIS),
  };
}

function bargainsChart(result: SensitivityResult, priced: readonly Step[]): Chart {
  const scale = costScale(result.steps);
  const worthOf = (step: Step): Estimate => perCost(step, scale) as Estimate;
  const ranked = priced.toSorted((one, other) => worthOf(other).value - worthOf(one).value);
  const shown = ranked.slice(0, MOST_ROWS);
  const price = `${count(scale)} ${result.cost_unit}`;
  return {
    id: 'per-cost',
    title: 'What each step is worth for its price',
    caption: `Points of win rate that the buyer gains per ${price}. In a fair price list they are level.${legendNote(shown, ranked.length)}`,
    table: () => stepsTable(ranked, result),
    spec: intervalPlot(() => rowsOf(shown, worthOf, result.cost_unit), {
      ...CHANGE_AXIS,
      title: `Points of win rate per ${price}`,
    }),
  };
}

export function sensitivityCharts(result: SensitivityResult): Chart[] {
  const priced = result.steps.filter(({ per_cost }) => per_cost);
  return [
    ...(result.steps.length > 0 ? [worthChart(result)] : []),
    ...(priced.length > 0 ? [bargainsChart(result, priced)] : []),
  ];
}
