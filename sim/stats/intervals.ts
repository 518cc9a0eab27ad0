import { probit } from 'simple-statistics';

/** A value with its interval: 95%, unless a `risk` was asked for. An exact one holds the probability left unresolved. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The chance that a reported interval misses the truth. */
export const USUAL_RISK = 0.05;

/** The Poisson means at which 1, 2 and 3 or more events have a chance of 5%. */
const RARE_FLOORS = [0, 0.051293, 0.355362, 0.817691];
const MOST_STEPS = 30;

const USUAL_Z = -probit(USUAL_RISK / 2);
/** A study asks for one risk thousands of times in a row. */
let last = { risk: USUAL_RISK, z: USUAL_Z };

/** How many standard errors each way an interval needs, to miss with this chance. */
export function zOf(risk: number): number {
  if (risk === USUAL_RISK) return USUAL_Z;
  if (risk !== last.risk) last = { risk, z: -probit(risk / 2) };
  return last.z;
}

/**
 * A rate seen `count` times in `trials`. At 95% it is Wilson's interval. The normal curve behind that fails far out
 * in the tails, so a smaller risk gets an interval that is proved to keep it.
 */
export function rateOf(count: number, trials: number, risk = USUAL_RISK): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const lowOf = risk < USUAL_RISK ? provedLow : wilsonLow;
  return { value: count / trials, low: lowOf(count, trials, risk), high: 1 - lowOf(trials - count, trials, risk) };
}

/** Wilson's bound sits too high for the first few events, where it is lowered to Poisson's. */
function wilsonLow(count: number, trials: number, risk: number): number {
  const z = zOf(risk);
  const reach = z * Math.sqrt((count * (trials - count)) / trials + (z * z) / 4);
  const low = Math.max(0, (count + (z * z) / 2 - reach) / (trials + z * z));
  return count < RARE_FLOORS.length ? Math.min(low, RARE_FLOORS[count] / trials) : low;
}

/** Zubkov and Serov's bound on a binomial tail, or Markov's where that says more. */
function provedLow(count: number, trials: number, risk: number): number {
  const markov = (count * risk) / 2 / trials;
  if (count < 2) return markov;
  const most = zOf(risk) ** 2 / (2 * trials);
  const rate = (count - 1) / trials;
  // Newton's method on the bound's logarithm. The divergence is convex in it, so every step lands on the safe side.
  let low = wilsonLow(count - 1, trials, risk);
  for (let [steps, step] = [0, 1]; steps < MOST_STEPS && Math.abs(step) > 1e-7 * (rate - low); steps++) {
    const divergence = rate * Math.log(rate / low) + (1 - rate) * Math.log1p((low - rate) / (1 - low));
    step = low * Math.expm1(((divergence - most) * (1 - low)) / (rate - low));
    if (low + step <= 0) return markov;
    low += step;
  }
  return Math.max(low, markov);
}

/**
 * `one` less `other`, from their own intervals. `correlation` is 0 for independent estimates. At -1 the two margins
 * simply add, which is safe however they are related.
 */
export function differenceOf(one: Estimate, other: Estimate, correlation: number): Estimate {
  const value = one.value - other.value;
  const join = (x: number, y: number): number => Math.sqrt(Math.max(0, x * x + y * y - 2 * correlation * x * y));
  return {
    value,
    low: value - join(one.value - one.low, other.high - other.value),
    high: value + join(one.high - one.value, other.value - other.low),
  };
}

export interface Pairs {
  readonly duels: number;
  readonly gained: number;
  readonly lost: number;
}

/** The share of pairs gained less the share lost. Neither share is ever known to be 0, so it keeps a width. */
export function pairedChangeOf({ duels, gained, lost }: Pairs, risk = USUAL_RISK): Estimate {
  const room = (duels - gained) * (duels - lost);
  const correlation = room === 0 ? 0 : -Math.sqrt((gained * lost) / room);
  return differenceOf(rateOf(gained, duels, risk), rateOf(lost, duels, risk), correlation);
}

export interface Sample {
  readonly size: number;
  readonly mean: number;
  readonly variance: number;
  /** How low and how high a value that the sample missed might be. */
  readonly least: number;
  readonly most: number;
}

/**
 * Wilson's reasoning, for a mean: each bound allows for the variance there would be if unseen values at that
 * extreme moved the mean so far. It keeps a width when all the values were equal.
 */
export function meanOf({ size, mean, variance, least, most }: Sample, risk = USUAL_RISK): Estimate {
  const weight = zOf(risk) ** 2 / size;
  const margin = (reach: number): number => {
    const unseen = (weight * reach) / 2;
    return Math.min(reach, unseen + Math.sqrt(unseen * unseen + weight * variance));
  };
  return { value: mean, low: mean - margin(mean - least), high: mean + margin(most - mean) };
}

export function excludesZero({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

/** Rounds for a stored file, with the bounds outward. Noise in the last bits of a double is not rounded up. */
export function tidyEstimate({ value, low, high }: Estimate): Estimate {
  const isSolved = (high - low) * solvedScale(value) < 5;
  const scale = isSolved ? solvedScale(value) : high - low > 1e-5 ? 1e8 : 1e12;
  const noise = isSolved ? 0.1 : 1e-3;
  const kept = isSolved ? tidySolved(value) : tidy(value);
  return {
    value: kept,
    low: Math.min(kept, Math.floor(low * scale + noise) / scale + 0),
    high: Math.max(kept, Math.ceil(high * scale - noise) / scale + 0),
  };
}

/** The solver adds up millions of small chances, which leaves about ten figures to be trusted. */
export function tidySolved(value: number): number {
  const scale = solvedScale(value);
  return Math.round(value * scale) / scale + 0;
}

function solvedScale(value: number): number {
  let scale = 1e10;
  while (scale > 1 && Math.abs(value) * scale > 2e10) scale /= 10;
  return scale;
}

/** Twelve decimals still tell one duel in the largest cell. Adding 0 turns -0 into 0. */
export function tidy(value: number): number {
  return Math.round(value * 1e12) / 1e12 + 0;
}
