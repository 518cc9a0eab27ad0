import { describe, expect, it } from 'vitest';
import { AGAIN, dice, die, tabled } from '../../sim/authoring.ts';
import { Odds } from '../../sim/dice/odds.ts';
import { SALTS, Stream } from '../../sim/dice/stream.ts';

const PEEK = { draw: (odds) => odds };

const faces = (sides) => Array.from({ length: sides }, (_, face) => face + 1);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const falling = (numbers) => numbers.toSorted((one, other) => other - one);
const chancesOf = ({ outcomes, chances }) => new Map(outcomes.map((outcome, at) => [outcome, chances[at]]));

function expectBruteForce(odds, sides, totalOf) {
  const rolls = sides.reduce((all, each) => all.flatMap((roll) => faces(each).map((face) => [...roll, face])), [[]]);
  const expected = new Map();
  for (const roll of rolls) expected.set(totalOf(roll), (expected.get(totalOf(roll)) ?? 0) + 1 / rolls.length);
  expect(odds.outcomes).toEqual([...expected.keys()].sort((one, other) => one - other));
  for (const [total, chance] of chancesOf(odds)) expect(chance).toBeCloseTo(expected.get(total), 13);
}

/** How many standard deviations the counts' chi-squared lies from its mean. */
function sigmasOf(counts, chances) {
  const total = sum([...counts]);
  const chiSquared = sum([...counts].map((count, at) => (count - total * chances[at]) ** 2 / (total * chances[at])));
  return Math.abs(chiSquared - (counts.length - 1)) / Math.sqrt(2 * (counts.length - 1));
}

describe('dice notation', () => {
  it.each([
    ['2d6+3', [6, 6], (roll) => sum(roll) + 3],
    ['d%', [100], sum],
    ['4dF', [3, 3, 3, 3], (roll) => sum(roll) - 8],
    ['4d6kh3', [6, 6, 6, 6], (roll) => sum(falling(roll).slice(0, 3))],
    ['2d20kl1', [20, 20], (roll) => Math.min(...roll)],
    ['5d4kl2', [4, 4, 4, 4, 4], (roll) => sum(falling(roll).slice(3))],
    ['1D8 − d4 + 1', [8, 4], ([eight, four]) => eight - four + 1],
  ])('gives %s the odds of every roll counted out', (typed, sides, totalOf) => {
    expectBruteForce(dice(typed).odds, sides, totalOf);
  });

  it('explodes a die with no low cap', () => {
    const chances = chancesOf(dice('d6!').odds);
    expect([chances.has(6), chances.get(6 * 10 + 1) * 6 ** 11]).toEqual([false, expect.closeTo(1, 9)]);
    expect(dice('d6!').mean).toBeCloseTo(4.2, 11);
  });
});

describe('a tabled roll', () => {
  it('has the odds of its code', () => {
    const margin = tabled((luck, bonus) => Math.max(0, luck.roll('a', die(8)) + bonus - luck.roll('b', die(6))));
    for (const bonus of [-2, 0, 3])
      expectBruteForce(margin(PEEK, bonus), [8, 6], ([a, b]) => Math.max(0, a + bonus - b));
  });

  it('shares the chance of rolling again among the other outcomes', () => {
    const notOne = tabled((luck) => {
      const roll = luck.roll('die', die(4));
      return roll === 1 ? AGAIN : roll;
    });
    expectBruteForce(notOne(PEEK), [3], ([roll]) => roll + 1);
  });

  it('is made die by die when it has too many branches for a table', () => {
    const handful = tabled((luck, count) => sum(faces(count).map(() => luck.roll('die', die(6)))));
    const stream = new Stream(1);
    const totals = faces(2000).map((duel) => {
      stream.seek(duel);
      return handful(stream, 30);
    });
    expect(stream.drawn).toBe(30);
    expect(Math.abs(sum(totals) / 2000 - 105)).toBeLessThan(5 * Math.sqrt((30 * 35) / 12 / 2000));
  });
});

describe('the stream', () => {
  const SIDES = 16;
  const even = (count) => Array(count).fill(1 / count);
  const rollsOf = (stream, duel, count) => {
    stream.seek(duel);
    return faces(count).map(() => stream.roll('die', die(SIDES)) - 1);
  };

  it.each([
    ['a duel’s first two draws', (rolls) => [rolls[0][0], rolls[0][1]]],
    ['its next two', (rolls) => [rolls[0][1], rolls[0][2]]],
    ['neighboring duels', (rolls) => [rolls[0][0], rolls[1][0]]],
    ['neighboring seeds', (rolls) => [rolls[0][0], rolls[2][0]]],
  ])('keeps %s independent', (_, pairOf) => {
    const [stream, next] = [new Stream(1), new Stream(2)];
    const counts = new Float64Array(SIDES * SIDES);
    for (let duel = 0; duel < 200_000; duel += 2) {
      const [one, other] = pairOf([rollsOf(stream, duel, 3), rollsOf(stream, duel + 1, 1), rollsOf(next, duel, 1)]);
      counts[one * SIDES + other]++;
    }
    expect(sigmasOf(counts, even(counts.length))).toBeLessThan(4.5);
  });

  it('keeps two draws independent even where a seed deals them one salt alike', () => {
    for (const salt of [0, 1]) {
      const stream = new Stream(1);
      stream.salts[2 + salt] = stream.salts[salt];
      const counts = new Float64Array(SIDES * SIDES);
      for (let duel = 0; duel < 100_000; duel++) {
        const [one, other] = rollsOf(stream, duel, 2);
        counts[one * SIDES + other]++;
      }
      expect(sigmasOf(counts, even(counts.length))).toBeLessThan(4.5);
    }
  });

  it('does not repeat itself in a duel that uses all its salts', () => {
    const [stream, lap] = [new Stream(1), SALTS / 2];
    const counts = new Float64Array(SIDES * SIDES);
    for (let duel = 0; duel < 10; duel++) {
      const rolls = rollsOf(stream, duel, 3 * lap);
      for (let at = lap; at < rolls.length; at++) counts[rolls[at - lap] * SIDES + rolls[at]]++;
    }
    expect(stream.drawn).toBe(3 * lap);
    expect(sigmasOf(counts, even(counts.length))).toBeLessThan(4.5);
  });

  it('draws outcomes that are rarer than a slice of its guide', () => {
    const odds = new Odds([0, 1, 2, 3], [0.3, 2e-5, 6e-5, 0.69992]);
    const stream = new Stream(1);
    const counts = new Float64Array(4);
    for (let duel = 0; duel < 3_000_000; duel++) {
      stream.seek(duel);
      counts[stream.draw(odds)]++;
    }
    expect(sigmasOf(counts, odds.chances)).toBeLessThan(5);
  });

  it('gives a duel the same dice whatever was played before it', () => {
    const used = new Stream(7);
    rollsOf(used, 3, 50);
    expect(rollsOf(used, 3_999_999_999, 9000)).toEqual(rollsOf(new Stream(7), 3_999_999_999, 9000));
  });
});
