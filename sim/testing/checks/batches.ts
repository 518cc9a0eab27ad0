import { type Ending, LOSS, OUTCOMES, outcomeOf, roundsOf, WIN } from '../../duel/outcome.ts';
import type { Ruleset, Setup } from '../../duel/ruleset.ts';
import { sample } from '../../play/sample.ts';
import { mergeTallies, type Tally } from '../../stats/tally.ts';

export const SEED = 1;
/** A sound ruleset strays this far by luck less than once in a million checks. */
export const SIGMAS = 5;
/** Where a batch is cut, as shares of it. */
const CUTS = [0, 0.001, 0.013, 0.3, 0.71, 1];

export function describeEnding(ending: Ending): string {
  return `${OUTCOMES[outcomeOf(ending)]} in round ${roundsOf(ending)}`;
}

/** How one duel of a batch ends. A stalemate's later duels are not played. */
export function endingOfDuel(ruleset: Ruleset, setup: Setup, duel: number): string {
  const [row] = sample(ruleset, { setup, seed: SEED, from: duel, to: duel + 1 }).endings;
  return row === undefined ? 'unplayed' : describeEnding(row.ending);
}

export function checkMirror(ruleset: Ruleset, setup: Setup, duels: number): void {
  const { endings } = sample(ruleset, { setup, seed: SEED, from: 0, to: duels });
  const [wins, losses] = [WIN, LOSS].map((outcome) =>
    endings.reduce((sum, { ending, count }) => sum + (outcomeOf(ending) === outcome ? count : 0), 0),
  );
  if (Math.abs(wins - losses) <= SIGMAS * Math.sqrt(wins + losses)) return;
  throw new Error(
    `Between equal sides, side a won ${wins} duels and side b won ${losses}. Look for an order or a tie that favors ` +
      'whoever is listed first. If the rules mean it so, pass { even: false }.',
  );
}

/** The engine remembers what it learns of a ruleset, and a copy makes it play in full again. */
export function checkNoCarry(ruleset: Ruleset, setup: Setup, asked: number): void {
  const duels = Array.from({ length: Math.ceil(asked / 50) }, (_, duel) => duel);
  const [first, second] = [{ ...ruleset }, { ...ruleset }];
  const forward = duels.map((duel) => endingOfDuel(first, setup, duel));
  for (const duel of duels.toReversed()) {
    const backward = endingOfDuel(second, setup, duel);
    if (backward === forward[duel]) continue;
    throw new Error(`Duel ${duel + 1} ended "${forward[duel]}", but "${backward}" when other duels came before it.`);
  }
}

export function checkChunks(ruleset: Ruleset, setup: Setup, duels: number): void {
  const total = Math.ceil(duels / 4);
  const play = (from: number, to: number, detail: boolean): Tally =>
    sample({ ...ruleset }, { setup, seed: SEED, from: Math.ceil(from * total), to: Math.ceil(to * total), detail });
  const whole = play(0, 1, true);
  const chunks = CUTS.slice(1).map((to, at) => play(CUTS[at], to, false));
  const [expected, found] = [whole, chunks.reduceRight(mergeTallies)].map(({ endings }) =>
    endings.map(
      ({ ending, count, firstDuel }) => `${count} of "${describeEnding(ending)}" from duel ${1 + (firstDuel ?? 0)}`,
    ),
  );
  const odd = expected.findIndex((row, at) => row !== found[at]);
  if (odd < 0 && expected.length === found.length) return;
  throw new Error(`In one chunk the tally has ${expected.at(odd)}, but in ${chunks.length} it has ${found.at(odd)}.`);
}
