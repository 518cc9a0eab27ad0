import { LIMITS } from '../limits.ts';
import { readRanged } from '../schema/scalars.ts';
import type { Given } from '../text/given.ts';
import type { Mistakes } from '../text/mistakes.ts';
import { readMargin } from './rates.ts';
import type { Scenario } from './scenario.ts';

export const DEFAULT_SEED = 1;
export const DEFAULT_DUELS = 100_000;
export const SEEDS = { min: 0, max: Number.MAX_SAFE_INTEGER };

export function readSampling(
  sections: ReadonlyMap<string, Given>,
  mistakes: Mistakes,
): Pick<Scenario, 'seed' | 'duels' | 'precision'> {
  const [typedSeed, typedDuels, typedPrecision] = ['seed', 'duels', 'precision'].map((key) => sections.get(key));
  const seed = (typedSeed && readRanged('whole', SEEDS, typedSeed, mistakes)) ?? DEFAULT_SEED;
  const duels = typedDuels && readRanged('whole', { min: 1, max: LIMITS.duelsACell }, typedDuels, mistakes);
  const precision = typedPrecision && readMargin(typedPrecision, mistakes);
  if (typedPrecision === undefined || precision === undefined) return { seed, duels: duels ?? DEFAULT_DUELS };
  if (precision < LIMITS.finestPrecision) {
    mistakes.at(
      typedPrecision,
      `This is finer than the limit of ${Number(`${LIMITS.finestPrecision}e2`)}%. For exact answers, use --exact.`,
    );
  }
  return { seed, duels: duels ?? LIMITS.duelsACell, precision };
}
