import { cellLabel, pathLabel } from '../../sim/studies/labels.ts';
import type { TunedNumber, TuneResult } from '../../sim/studies/tune/result.ts';
import { count, percent, plural } from '../format.ts';
import type { Block } from '../text/blocks.ts';
import { numbersTable, searchFacts, shownCells, tunedCellsTable, tuneHeadline } from './tables.ts';

const MOST_ROWS = 30;

export function tuneSummary(result: TuneResult): Block[] {
  const { title, cells, method, fresh_seed } = result;
  const checked =
    method === 'exact' ? "Side a's win rates." : `Side a's win rates on fresh duels (seed ${fresh_seed}).`;
  const cut =
    cells.length > MOST_ROWS ? ` These are the ${MOST_ROWS} of ${count(cells.length)} farthest from the target.` : '';
  return [
    { heading: title, text: searchFacts(result) },
    valuesBlock(result),
    { text: checked + cut, table: tunedCellsTable(shownCells(result, MOST_ROWS)) },
    { text: tuneHeadline(result), items: adviceOf(result) },
  ];
}

export function valuesBlock(result: TuneResult): Block {
  const text = result.numbers.length > 1 ? 'Each range is for that number alone, with the others as tuned.' : undefined;
  return { text, table: numbersTable(result) };
}

/** Why the target was missed, as far as the result shows, and what to do about it. */
function adviceOf(result: TuneResult): string[] {
  const { reached, too_close, numbers, cells, search } = result;
  const refused = search.refused > 0 ? [`The ruleset refused ${plural(search.refused, 'set')} of values.`] : [];
  if (too_close) return ['Raise --duels, or use --exact, to settle it.', ...refused];
  if (reached) return refused;
  const stuck = cells.filter((cell) => cell.fixed && !cell.reached);
  const others = stuck.length > 1 ? ` or ${plural(stuck.length - 1, 'other cell')}` : '';
  return [
    ...stuck.slice(0, 1).map((cell) => `No number under "adjust" bears on ${cellLabel(cell)}${others}.`),
    ...numbers.flatMap((number) => (number.on_target ? [] : (obstacleOf(number, result) ?? []))),
    ...refused,
  ];
}

function obstacleOf(
  { path, value, allowed, as_good, cells, probes }: TunedNumber,
  { target }: TuneResult,
): string | undefined {
  const name = pathLabel(path);
  if (allowed.from === allowed.to) return undefined;
  if (as_good.from === allowed.from && as_good.to === allowed.to) return `${name} makes no difference over its range.`;
  const rates = probes.map(({ wins }) => wins[0].value);
  const jump = rates.findIndex((rate, at) => at > 0 && rate > target !== rates[at - 1] > target);
  if (cells.length === 1 && jump > 0) {
    const [before, after] = [jump - 1, jump].map((at) => `${percent(rates[at])} at ${probes[at].value}`);
    return `The win rate jumps over the target as ${name} rises: ${before}, and ${after}. Try finer steps, or adjust another number too.`;
  }
  const isAtEnd = as_good.from === allowed.from || as_good.to === allowed.to;
  return isAtEnd ? `${name} does best at the end of its range, at ${value}. A wider range may do better.` : undefined;
}
