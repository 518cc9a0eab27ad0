import type { DiffCell, DiffResult, InputChange, Shift } from '../../sim/studies/diff/result.ts';
import { cellLabel, valueLabel } from '../../sim/studies/labels.ts';
import { changeInterval, count, decimal, decimalsFor, isUncertain, percent, plural, points } from '../format.ts';
import { type Table, tableOf } from '../table.ts';

const LONGEST_VALUE = 80;

export function diffHeadline({ cells, untouched, added, removed, changed, method }: DiffResult): string {
  const shared = plural(cells.length + untouched, 'cell');
  if (!changed) {
    const isCertain = method === 'exact' || cells.length === 0;
    return `Nothing moved${isCertain ? '' : ' by more than chance'} in ${shared}.`;
  }
  const parts = [
    cells.length + untouched > 0 && `${count(cells.filter(({ moved }) => moved).length)} of ${shared} moved`,
    added.length > 0 && `${plural(added.length, 'cell')} added`,
    removed.length > 0 && `${plural(removed.length, 'cell')} removed`,
  ];
  return `Changed: ${parts.filter(Boolean).join(', ')}.`;
}

export function inputsTable(inputs: readonly InputChange[]): Table {
  const brief = (text: string): string => (text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);
  return tableOf(inputs, [
    { heading: 'Input', text: ({ path }) => path },
    { heading: 'Old', text: (input) => brief(valueLabel(input.old)) },
    { heading: 'New', text: (input) => brief(valueLabel(input.new)) },
  ]);
}

/** A row for each measure that moved. Losses are left out where they only mirror the wins. */
export function movesTable(cells: readonly DiffCell[]): Table {
  const rows = cells.flatMap((cell) => {
    const isMirror = ({ measure, change }: Shift): boolean =>
      measure === 'loss' && cell.win.moved && Math.abs((change?.value ?? 0) + (cell.win.change?.value ?? 0)) < 1e-9;
    const shifts = [cell.win, ...cell.others].filter((shift) => shift.moved && !isMirror(shift));
    return shifts.map((shift, at) => ({ cell: at === 0 ? cell : undefined, ...shift }));
  });
  const decimals = decimalsFor(rows.flatMap(({ measure, change }) => (measure !== 'rounds' && change) || []));
  const level = (measure: string, value: number | null): string =>
    value === null ? '–' : measure === 'rounds' ? decimal(value) : percent(value, decimals);
  return tableOf(rows, [
    { heading: 'Cell', numeric: true, text: ({ cell }) => (cell ? `${cell.new_cell}` : '') },
    { heading: 'Fight', text: ({ cell }) => (cell ? cellLabel(cell) : '') },
    { heading: 'Measure', text: ({ measure }) => measure },
    { heading: 'Old', numeric: true, text: (row) => level(row.measure, row.old) },
    { heading: 'New', numeric: true, text: (row) => level(row.measure, row.new) },
    {
      heading: 'Change',
      numeric: true,
      text: ({ measure, change }) =>
        measure === 'rounds'
          ? `${signed(change?.value ?? 0)} rounds`
          : `${points(change?.value ?? 0, decimals)} points`,
    },
    rows.some(({ change }) => change && isUncertain(change)) && {
      heading: 'Its interval',
      numeric: true,
      optional: true,
      text: ({ measure, change }) => {
        if (change === null) return '';
        return measure === 'rounds'
          ? `${signed(change.low)} to ${signed(change.high)}`
          : changeInterval(change, decimals);
      },
    },
  ]);
}

function signed(rounds: number): string {
  return `${rounds < 0 ? '−' : '+'}${decimal(Math.abs(rounds))}`;
}
