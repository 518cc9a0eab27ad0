import { sideLabel } from '../sim/studies/labels.ts';
import { own } from '../sim/text/values.ts';
import type { ChartedCell, ChartedRun } from './charts/charted-run.ts';
import { capitalize, count, decimal, percent } from './format.ts';
import type { Table } from './table.ts';

/** "hits per attack", or `hits with "stab" per use` for a base of `uses of "stab"`. */
function ratioLabel(label: string, base: string): string {
  const one = /^([\w ]*?\w[^es\s]|use)s(?: of .*)?$/.exec(base)?.[1];
  return one ? `${label} per ${one}` : `${label} ÷ ${base}`;
}

/** Each side's counters, as a mean for a duel, and what its build costs. It has no rows if there are neither. */
export function countersTable({ ruleset }: Pick<ChartedRun, 'ruleset'>, cell: ChartedCell): Table {
  const row = (label: string, text: (side: 'a' | 'b') => string): string[] => [capitalize(label), text('a'), text('b')];
  const rows = Object.entries(ruleset.counters).flatMap(([name, { label, per, role }]) => {
    const means = own(cell.counters, name);
    // A counter that never moved is left out, unless it is one that ought to.
    if (means === undefined || (means.a === 0 && means.b === 0 && role === undefined)) return [];
    const mean = row(label, (side) => decimal(means[side]));
    if (per === undefined || own(cell.counters, per) === undefined || own(ruleset.counters, per) === undefined)
      return [mean];
    const ratio = row(ratioLabel(label, ruleset.counters[per].label), (side) => {
      const whole = cell.counters[per][side];
      return whole === 0 ? '–' : (role === 'hit' ? percent : decimal)(means[side] / whole);
    });
    return [mean, ratio];
  });
  const { cost } = cell;
  if (cost) rows.push(row(`cost in ${ruleset.cost_unit}`, (side) => count(cost[side])));
  const sides = [cell.a, cell.b].map((names) => ({ heading: sideLabel(names), numeric: true }));
  return { columns: [{ heading: 'In an average duel' }, ...sides], rows };
}
