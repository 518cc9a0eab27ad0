import { count, percent, plural } from '../sim/studies/labels.ts';
import type { Estimate } from '../sim/studies/result.ts';

const MINUS = '−';
const MOST_DECIMALS = 3;

export { count, percent, plural };

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A mean, to about three figures. */
export function decimal(value: number): string {
  const size = Math.abs(value);
  if (size >= 1000) return count(Math.round(value));
  if (size > 0 && size < 0.1) return value.toPrecision(2);
  return value.toFixed(size >= 100 ? 1 : 2);
}

/** A difference of rates in percentage points, with its sign and no unit: "+2.3". */
export function points(change: number, decimals = 1): string {
  return `${change > 0 ? '+' : change < 0 ? MINUS : ''}${Math.abs(change * 100).toFixed(decimals)}`;
}

/** The decimals of a percentage that these intervals support. Give a whole column, so that its figures line up. */
export function decimalsFor(estimates: readonly Estimate[]): number {
  const widest = estimates.reduce((most, { low, high }) => Math.max(most, high - low), 0);
  if (widest < 1e-6) return 2;
  return Math.min(MOST_DECIMALS, Math.max(1, Math.ceil(-Math.log10(widest * 100))));
}

/** "53.0–53.2%" */
export function rateInterval({ low, high }: Pick<Estimate, 'low' | 'high'>, decimals = 1): string {
  return `${(low * 100).toFixed(decimals)}–${(high * 100).toFixed(decimals)}%`;
}

/** "+2.1 to +2.5" */
export function changeInterval({ low, high }: Estimate, decimals = 1): string {
  return `${points(low, decimals)} to ${points(high, decimals)}`;
}

/** Whether there is an interval worth showing: an exact result has none, unless it left some probability unresolved. */
export function isUncertain({ low, high }: Estimate): boolean {
  return high - low >= 1e-6;
}

/** "53.1% (53.0–53.2%)" */
export function rateText(rate: Estimate, decimals = decimalsFor([rate])): string {
  return percent(rate.value, decimals) + (isUncertain(rate) ? ` (${rateInterval(rate, decimals)})` : '');
}

/** Whether the interval leaves the direction of a change open. */
export function isNoise({ low, high }: Estimate): boolean {
  return low <= 1e-12 && high >= -1e-12;
}

/** "+2.3 points (+2.1 to +2.5)", which ends in ", within noise" if the interval holds 0. */
export function changeText(change: Estimate, decimals = decimalsFor([change])): string {
  const size = `${points(change.value, decimals)} points`;
  if (!isUncertain(change)) return isNoise(change) ? 'no change' : size;
  return `${size} (${changeInterval(change, decimals)})${isNoise(change) ? ', within noise' : ''}`;
}
