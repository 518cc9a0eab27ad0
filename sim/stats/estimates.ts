import { OUTCOMES, type Outcome, outcomeOf, roundsOf, UNFINISHED } from '../duel/outcome.ts';
import type { Measure } from '../scenario/scenario.ts';
import { differenceOf, type Estimate, meanOf, pairedChangeOf, rateOf, USUAL_RISK } from './intervals.ts';
import type { Tally } from './tally.ts';

/** With fewer finished duels than this, the longest one seen says little of how long one can be. */
const FEW_DUELS = 30;

export function isExact(tally: Tally): boolean {
  return tally.unresolved !== undefined;
}

/** How many duels ended so; in an exact tally, the probability. */
export function countOf({ endings }: Tally, outcome: Outcome): number {
  const wanted = OUTCOMES.indexOf(outcome);
  let sum = 0;
  for (let at = 0; at < endings.length; at++) if (outcomeOf(endings[at].ending) === wanted) sum += endings[at].count;
  return sum;
}

/** An outcome's rate, from a sampled or an exact tally. The interval misses with a chance of `risk`. */
export function outcomeRate(tally: Tally, outcome: Outcome, risk = USUAL_RISK): Estimate {
  const count = countOf(tally, outcome);
  if (tally.unresolved === undefined) return rateOf(count, tally.duels, risk);
  const low = Math.min(1, count);
  const value = tally.unresolved < 1 ? Math.min(1, count / (1 - tally.unresolved)) : 0;
  return { value, low, high: Math.max(value, Math.min(1, count + tally.unresolved)) };
}

/** Side a's wins, plus half of the duels that nobody won. */
export function scoreOf(tally: Tally, risk = USUAL_RISK): Estimate {
  const { value, low, high } = isExact(tally)
    ? differenceOf(outcomeRate(tally, 'win'), outcomeRate(tally, 'loss'), -1)
    : pairedChangeOf({ duels: tally.duels, gained: countOf(tally, 'win'), lost: countOf(tally, 'loss') }, risk);
  return { value: (1 + value) / 2, low: (1 + low) / 2, high: (1 + high) / 2 };
}

/**
 * The mean length of finished duels, or null if none finished. At 95% it allows for unseen duels about as long as
 * the longest seen; at a smaller risk, for any up to `maxRounds`.
 */
export function meanRounds(tally: Tally, maxRounds: number, risk = USUAL_RISK): Estimate | null {
  const finished = tally.endings.filter(({ ending, count }) => outcomeOf(ending) !== UNFINISHED && count > 0);
  if (finished.length === 0) return null;
  let size = 0;
  let rounds = 0;
  for (const { ending, count } of finished) {
    size += count;
    rounds += count * roundsOf(ending);
  }
  const mean = rounds / size;
  const { unresolved } = tally;
  if (unresolved !== undefined) {
    const high = (rounds + unresolved * maxRounds) / (size + unresolved);
    return { value: mean, low: rounds / (size + unresolved), high: Math.max(mean, high) };
  }
  let squares = 0;
  for (const { ending, count } of finished) squares += count * (roundsOf(ending) - mean) * (roundsOf(ending) - mean);
  const variance = squares / Math.max(1, size - 1);
  const longest = roundsOf(finished[finished.length - 1].ending);
  const most = risk < USUAL_RISK || size < FEW_DUELS ? maxRounds : Math.min(maxRounds, Math.max(longest, 2 * mean));
  return meanOf({ size, mean, variance, least: 0, most }, risk);
}

/** Null only for the `rounds` of a cell in which no duel finished. */
export function measureOf(tally: Tally, measure: Measure, maxRounds: number, risk = USUAL_RISK): Estimate | null {
  return measure === 'rounds' ? meanRounds(tally, maxRounds, risk) : outcomeRate(tally, measure, risk);
}

/** A cell's win rate less its twin's: from its paired duels if it has any, and otherwise from the twin's own tally. */
export function changeOf(tally: Tally, twin: Tally, risk = USUAL_RISK): Estimate {
  if (tally.paired !== undefined) return pairedChangeOf(tally.paired, risk);
  return differenceOf(outcomeRate(tally, 'win', risk), outcomeRate(twin, 'win', risk), -1);
}
