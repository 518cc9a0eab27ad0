import { formulasOf, stepsOf } from '../check/game.ts';
import type { Game } from '../game.ts';
import { allSteps, COMPARISONS, type Comparison, partsOf, type Step, type Term, valuesIn } from '../terms.ts';

/** Finds what the rules never look at, so that states and outcomes that differ only in it can merge. */

export function partsOfGame(game: Game): Term[] {
  return partsOf([...formulasOf(game), ...valuesIn(stepsOf(game))]);
}

/** How far rounds must be counted: not at all, or to just past the last round that a test names, or without end. */
export function lastRoundCounted(parts: readonly Term[]): number {
  const isRound = ({ op }: Term): boolean => op === 'round_number';
  if (parts.filter(isRound).length > parts.filter((part) => boundOn(part, isRound) !== undefined).length)
    return Infinity;
  return parts.reduce((last, part) => Math.max(last, Math.floor(boundOn(part, isRound) ?? -1) + 1), 0);
}

function boundOn({ op, args }: Term, matches: (term: Term) => boolean): number | undefined {
  const bound = args.find((arg) => arg.op === 'literal');
  const isTest = COMPARISONS.includes(op as Comparison) && args.some(matches);
  return isTest && bound !== undefined ? Number(bound.value) : undefined;
}

/** Cuts each `sorted` list down to the highest few, where it is only read at fixed positions. */
export function trimLists(steps: readonly Step[], formulas: readonly Term[] = []): void {
  const parts = partsOf([...formulas, ...valuesIn(steps)]);
  const depths = new Map<Term, number>();
  for (const { op, args } of parts) {
    if (op === 'entry' && args[1].op === 'literal') depths.set(args[0], Math.ceil(Number(args[1].value)));
  }
  const deepest = new Map<number, number>();
  for (const part of parts) {
    if (part.op === 'sorted') part.keep = depths.get(part) ?? Infinity;
    if (part.op === 'local')
      deepest.set(part.index, Math.max(deepest.get(part.index) ?? 1, depths.get(part) ?? Infinity));
  }
  for (const step of allSteps(steps)) {
    if (step.kind === 'let' && step.value.op === 'sorted') step.value.keep = deepest.get(step.local) ?? 1;
  }
}
