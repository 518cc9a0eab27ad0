import type { Contest, Score } from './contest.ts';
import { Forecast } from './forecast.ts';
import type { Response } from './responses.ts';
import { distinct, type Point, pointsOf } from './space.ts';

const ROUNDS = 4;
/** How many cells a round's guesses may come to, and the bounds on their number. */
const GUESSES = { cells: 24, least: 2, most: 8 };
/** A guess is worth playing if it looks worse than the best by no more than this share of the tolerance. */
const DOUBT = 0.3;

/** Of some points that went all the way, the best first, the one nearest the original that does as well as that. */
export function nearestFinalist(contest: Contest, finalists: readonly Score[]): Point {
  const { space } = contest.ledger;
  return finalists
    .filter((score) => contest.isAsGood(score, finalists[0]))
    .map(({ point }) => point)
    .reduce((best, point) => (space.distanceOf(point) < space.distanceOf(best) ? point : best));
}

/** Several numbers can often meet a target in many ways. This looks for the ways that change them least. */
export async function homeIn(
  contest: Contest,
  responses: readonly Response[],
  start: readonly Score[],
): Promise<Score[]> {
  const { space, top } = contest.ledger;
  const wanted = Math.min(GUESSES.most, Math.max(GUESSES.least, Math.floor(GUESSES.cells / contest.cells.length)));
  const tried = new Set(start.map(({ point }) => point.join()));
  let field = [...start];
  let anchors = pointsOf(await contest.rank([space.start], 0));
  for (let round = 0; round < ROUNDS; round++) {
    const nearest = nearestFinalist(contest, field);
    const bar = new Forecast(contest, responses, field[0].point).present + DOUBT * space.spec.tolerance;
    const hopes: Point[] = [];
    for (const anchor of [nearest, ...anchors]) {
      const guesses = await new Forecast(contest, responses, anchor).guesses(Infinity);
      hopes.push(...pointsOf(guesses.filter(({ miss }) => miss <= bar)));
    }
    const guesses = distinct(hopes)
      .filter((point) => !tried.has(point.join()) && space.distanceOf(point) < space.distanceOf(nearest))
      .sort((one, other) => space.distanceOf(one) - space.distanceOf(other))
      .slice(0, wanted);
    if (guesses.length === 0) break;
    for (const guess of guesses) tried.add(guess.join());
    // A guess that misses still corrects the forecasts around it.
    anchors = pointsOf(await contest.rank(guesses, 0));
    const finishers = await contest.race([field[0].point, ...anchors]);
    field = await contest.rank(pointsOf([...field, ...finishers]), top);
  }
  return field;
}
