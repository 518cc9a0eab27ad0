import type { DiffCell, DiffResult, DuelEnd } from '../../sim/studies/diff/result.ts';
import type { CellName } from '../../sim/studies/labels.ts';
import { cellLabel } from '../../sim/studies/labels.ts';
import { changeText, count, percent, plural, points } from '../format.ts';
import type { Block } from '../text/blocks.ts';
import { diffHeadline, inputsTable, movesTable } from './tables.ts';

const MOST_ROWS = 25;
const MOST_EXPLAINED = 3;
const MOST_NAMED = 5;
/** A remainder under a twentieth of a point is not worth a line. */
const LEAST_REST = 0.0005;

export function diffSummary(result: DiffResult): Block[] {
  const { inputs, added, removed } = result;
  const moved = result.cells.filter((cell) => cell.moved);
  const more = (all: readonly unknown[], noun: string): Block | false =>
    all.length > MOST_ROWS && { text: `result.json has ${plural(all.length - MOST_ROWS, `more ${noun}`)}.` };
  return [
    { heading: `${result.old.file} → ${result.new.file}` },
    inputs.length > 0 ? { table: inputsTable(inputs.slice(0, MOST_ROWS)) } : { text: 'No rule or fighter differs.' },
    more(inputs, 'input'),
    moved.length > 0 && { table: movesTable(moved.slice(0, MOST_ROWS)) },
    more(moved, 'cell'),
    ...moved.slice(0, MOST_EXPLAINED).flatMap(explanationOf),
    added.length > 0 && { text: `Added: ${namesOf(added)}.` },
    removed.length > 0 && { text: `Removed: ${namesOf(removed)}.` },
    { text: [diffHeadline(result), methodOf(result)].join(' ').trimEnd() },
  ].filter((block) => block !== false);
}

function explanationOf(cell: DiffCell): Block[] {
  const { causes = [], rest = 0, example } = cell;
  const items = causes.map(({ path, change }) => `${path}: ${change ? changeText(change) : 'not valid alone'}`);
  if (items.length > 0 && Math.abs(rest) >= LEAST_REST) {
    items.push(`the edits together, and any others: ${points(rest)} points`);
  }
  const blocks: Block[] = [];
  if (items.length > 0) {
    blocks.push({ text: `What each edit does alone to the win rate of cell ${cell.new_cell}:`, items });
  }
  if (example) {
    const text = `Duel ${count(example.duel)} of cell ${cell.new_cell} was ${endOf(example.old)} and is now ${endOf(example.new)}:`;
    blocks.push({ text, commands: [example.old.replay, example.new.replay] });
  }
  return blocks;
}

function endOf({ outcome, rounds }: DuelEnd): string {
  return `${outcome === 'unfinished' ? 'unfinished after' : `a ${outcome} in`} ${plural(rounds, 'round')}`;
}

function namesOf(cells: readonly CellName[]): string {
  const rest = cells.length > MOST_NAMED ? [`and ${count(cells.length - MOST_NAMED)} more`] : [];
  return [...cells.slice(0, MOST_NAMED).map(cellLabel), ...rest].join('; ');
}

/** "Nothing moved" says little unless it also says how large a move could have been missed. */
function methodOf({ method, risk, cells, changed }: DiffResult): string {
  if (cells.length === 0) return '';
  if (method === 'exact') return 'Solved exactly.';
  const reach = cells.reduce((most, { win: { change } }) => Math.max(most, change?.high ?? 0, -(change?.low ?? 0)), 0);
  return changed
    ? `The chance of any false alarm is under ${percent(risk, 0)}.`
    : `No win rate can have moved by more than ${(reach * 100).toPrecision(2)} points.`;
}
