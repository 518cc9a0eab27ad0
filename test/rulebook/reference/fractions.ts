/** Exact arithmetic for the reference reading: a fraction is [numerator, denominator], in lowest terms. */
function gcd(a, b) {
  return b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b);
}

export class Fault extends Error {}

export function fraction(top, bottom = 1) {
  const [n, d] = [BigInt(top), BigInt(bottom)];
  if (d === 0n) throw new Fault('division by zero');
  const common = gcd(n, d) * (d < 0n ? -1n : 1n);
  return [n / common, d / common];
}

export const add = ([a, b], [c, d]) => fraction(a * d + c * b, b * d);
export const subtract = (x, [c, d]) => add(x, [-c, d]);
export const multiply = ([a, b], [c, d]) => fraction(a * c, b * d);
export const divide = (x, [c, d]) => multiply(x, fraction(d, c));
export const sign = (x, y) => Math.sign(Number(subtract(x, y)[0]));
export const floor = ([a, b]) => fraction(a / b - (a % b < 0n ? 1n : 0n));

export function toWhole([a, b]) {
  if (b !== 1n) throw new Fault('a fraction');
  return Number(a);
}
