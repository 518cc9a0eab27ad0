/** How a duel ends for side a. `draw` is both sides out; `unfinished` is still going after the last round. */
export const OUTCOMES = ['win', 'loss', 'draw', 'unfinished'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const WIN = 0;
export const LOSS = 1;
export const DRAW = 2;
export const UNFINISHED = 3;

/** An outcome and a length in one whole number, which indexes a tally. */
export type Ending = number;

export function endingOf(outcome: number, rounds: number): Ending {
  return rounds * 4 + outcome;
}

export function outcomeOf(ending: Ending): number {
  return ending & 3;
}

export function roundsOf(ending: Ending): number {
  return ending >> 2;
}
