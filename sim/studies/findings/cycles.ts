import { bestOf, EVEN, isAbove } from './evidence.ts';
import type { Payoffs } from './payoffs.ts';

/** Options of which each clearly beats the next, and the last the first: the most decided three, or else a longer ring. */
export function counterCycle(payoffs: Payoffs): number[] | undefined {
  const beaten = payoffs.map((row) => [...row.keys()].filter((column) => isAbove(row[column], EVEN)));
  const inRings = ringMembers(beaten);
  if (inRings.length === 0) return undefined;

  let best: number[] | undefined;
  let weakest = EVEN.value;
  for (const first of inRings) {
    for (const second of beaten[first]) {
      if (second < first || payoffs[first][second].low <= weakest) continue;
      for (const third of beaten[second]) {
        const least = Math.min(payoffs[first][second].low, payoffs[second][third].low, payoffs[third][first].low);
        if (least > weakest + 1e-9) [best, weakest] = [[first, second, third], least];
      }
    }
  }
  const members = new Set(inRings);
  return best ?? ringFrom(inRings[0], (option) => beaten[option].find((next) => members.has(next)));
}

/** What is left once options that beat none of the rest are taken out, again and again. Each then leads to a ring. */
function ringMembers(beaten: readonly (readonly number[])[]): number[] {
  const left = new Set([...beaten.keys()].sort((one, other) => beaten[one].length - beaten[other].length));
  for (let before = 0; before !== left.size; ) {
    before = left.size;
    for (const option of left) if (!beaten[option].some((next) => left.has(next))) left.delete(option);
  }
  return [...left].sort((one, other) => one - other);
}

function ringFrom(start: number, next: (option: number) => number | undefined): number[] | undefined {
  const path: number[] = [];
  for (let option: number | undefined = start; option !== undefined; option = next(option)) {
    if (path.includes(option)) return path.slice(path.indexOf(option));
    path.push(option);
  }
  return undefined;
}

/**
 * Where the sides have different options: pairs of a row and side b's best answer to it, such that the next row is
 * side a's best answer to that, round and round. Every switch is a clear gain.
 */
export function answerCycle(payoffs: Payoffs, start: number): [row: number, column: number][] | undefined {
  const answerTo = (row: number): number => bestOf(payoffs[row], ({ value }) => -value);
  const rows = ringFrom(start, (row) => {
    const column = answerTo(row);
    return bestOf(payoffs, (scores) => scores[column].value);
  });
  const isClear = rows?.every((row, at) => {
    const next = rows[(at + 1) % rows.length];
    const switched = payoffs[next][answerTo(row)];
    return isAbove(switched, payoffs[row][answerTo(row)]) && isAbove(switched, payoffs[next][answerTo(next)]);
  });
  return isClear ? rows?.map((row) => [row, answerTo(row)]) : undefined;
}
