import { generatorFor } from '../../dice/stream.ts';
import { type Contest, contenders, type Score } from './contest.ts';
import { Forecast } from './forecast.ts';
import { homeIn, nearestFinalist } from './homing.ts';
import { type Response, responsesAt } from './responses.ts';
import { type Choices, distinct, nearestOf, type Point, pointsOf, spread } from './space.ts';

/** A number with more values than this is searched coarsely, and then finely around the answer. */
const MOST_VALUES = 128;
/** Every point is tried if they are no more than this, and come to no more cells than that. */
const EXHAUSTIVE = { points: 1000, cells: 2000 };
const SCATTERED = 8;
const FAR_GUESSES = 16;
/** At each level, and the last for those above: how many points go on, and how many are followed up, how often. */
const EFFORT = [
  { kept: 16, followed: 8, rounds: 3 },
  { kept: 5, followed: 4, rounds: 2 },
  { kept: 3, followed: 1, rounds: 2 },
];
/** About how many points a search plays in every cell, at the first level and at the last. */
const TYPICAL = { first: 100, last: 8 };
const MOST_ATTEMPTS = 4;
const MOST_POLISHES = 50;

export interface Found {
  /** The points that went all the way, the best first. None, if the ruleset refuses all. */
  readonly finalists: readonly Score[];
  readonly exhaustive: boolean;
}

export async function search(contest: Contest): Promise<Found> {
  const { space } = contest.ledger;
  let windows = space.choices;
  let finalists: Score[] = [];
  for (let pass = 0; ; pass++) {
    const from = pass === 0 ? space.start : nearestFinalist(contest, finalists);
    const choices = windows.map((values, knob) => withValue(spread(values, MOST_VALUES), from[knob]));
    const isSmall = fitsWhole(contest, choices);
    const found = isSmall ? await contest.race(everyPoint(choices)) : await explore(contest, choices, from);
    finalists = await contest.rank(pointsOf([...finalists, ...found]), contest.ledger.top);
    const isFine = choices.every((values, knob) => values.length === windows[knob].length);
    if (isFine || finalists.length === 0) return { finalists, exhaustive: isSmall && isFine && pass === 0 };
    const center = nearestFinalist(contest, finalists);
    windows = windows.map((values, knob) => {
      const at = values.indexOf(nearestOf(values, center[knob]));
      const reach = values.length > MOST_VALUES ? Math.ceil((2 * values.length) / MOST_VALUES) : values.length;
      return values.slice(Math.max(0, at - reach), at + reach + 1);
    });
  }
}

/** A rough guess for the progress bar: each value at the first level, and a few points at the last. */
export function expectedWork(contest: Contest): number {
  const { space, ladder, top } = contest.ledger;
  const choices = space.choices.map((values) => spread(values, MOST_VALUES));
  const { length: cells } = contest.cells;
  const first = fitsWhole(contest, choices) ? playsOf(contest, choices) : choices.flat().length + TYPICAL.first * cells;
  return first * ladder[0] + (top > 0 ? TYPICAL.last * cells * ladder[top] : 0);
}

function withValue(values: readonly number[], value: number): number[] {
  return [...new Set([...values, value])].sort((one, other) => one - other);
}

function sizeOf(choices: Choices): number {
  return choices.reduce((size, values) => size * values.length, 1);
}

/** How many cells every point comes to, counting once those that are alike. */
function playsOf({ cells, ledger }: Contest, choices: Choices): number {
  return cells.reduce((sum, cell) => sum + sizeOf(ledger.space.bearing[cell].map((knob) => choices[knob])), 0);
}

function fitsWhole(contest: Contest, choices: Choices): boolean {
  return sizeOf(choices) <= EXHAUSTIVE.points && playsOf(contest, choices) <= EXHAUSTIVE.cells;
}

function everyPoint(choices: Choices): Point[] {
  return choices.reduce<Point[]>(
    (points, values) => points.flatMap((point) => values.map((value) => [...point, value])),
    [[]],
  );
}

/** Responses hold only near where they were measured, so a search that falls short starts again from its best. */
async function explore(contest: Contest, choices: Choices, from: Point): Promise<Score[]> {
  const generator = generatorFor(contest.ledger.space.scenario.seed);
  const scattered = Array.from({ length: SCATTERED }, () =>
    choices.map((values) => values[(generator.next() >>> 0) % values.length]),
  );
  let field = await contest.rank([from, ...scattered], 0);
  for (let attempt = 0; field.length > 0; attempt++) {
    const [anchor] = field;
    const responses = await responsesAt(contest, choices, anchor.point);
    const guesses = distinct(pointsOf(await new Forecast(contest, responses, anchor.point).guesses(Infinity)));
    const followed = await followUp(contest, responses, [...pointsOf(field), ...guesses.slice(0, FAR_GUESSES)]);
    const earlier = attempt > 0 ? field : [];
    field = await contest.rank(pointsOf([...earlier, ...followed]), contest.ledger.top);
    field = await polish(contest, responses, field);
    const isStuck = attempt + 1 === MOST_ATTEMPTS || (attempt > 0 && contest.isAsGood(anchor, field[0]));
    if (isStuck || contest.isOnTarget(field[0])) return homeIn(contest, responses, field);
  }
  return field;
}

/** Plays the forecasts made from the best points so far, with fewer points and more duels at each level. */
async function followUp(contest: Contest, responses: readonly Response[], first: readonly Point[]): Promise<Score[]> {
  let points = first;
  for (let level = 0; ; level++) {
    const { kept, followed, rounds } = EFFORT[Math.min(level, EFFORT.length - 1)];
    let field = await contest.rank(points, level);
    for (let round = 0; round < rounds; round++) {
      const known = new Set(field.map(({ point }) => point.join()));
      const guesses: Point[] = [];
      for (const { point } of field.slice(0, followed)) {
        const near = pointsOf(await new Forecast(contest, responses, point).guesses(1));
        const guess = near.find((other) => !known.has(other.join()));
        if (guess === undefined) continue;
        guesses.push(guess);
        known.add(guess.join());
      }
      field = await contest.rank([...pointsOf(field), ...guesses], level);
    }
    if (level === contest.ledger.top) return field;
    points = contenders(field).slice(0, kept);
  }
}

/** Trusts no forecast: moves one number at a time to its next plateau, for as long as that proves better. */
async function polish(contest: Contest, responses: readonly Response[], start: readonly Score[]): Promise<Score[]> {
  let field = [...start];
  for (let round = 0; round < MOST_POLISHES; round++) {
    const [best] = field;
    const neighbors = responses.flatMap(({ values }, knob) => {
      const at = values.indexOf(nearestOf(values, best.point[knob]));
      return values.slice(Math.max(0, at - 1), at + 2).map((value) => best.point.with(knob, value));
    });
    const finishers = await contest.race([best.point, ...neighbors]);
    field = await contest.rank(pointsOf([...field, ...finishers]), contest.ledger.top);
    if (contest.isAsGood(best, field[0])) break;
  }
  return field;
}
