import { outcomeRate } from '../../stats/estimates.ts';
import { tidyEstimate } from '../../stats/intervals.ts';
import { Contest, isClearly, type Score } from './contest.ts';
import { nearestFinalist } from './homing.ts';
import type { Probe, TunedNumber, ValueRange } from './result.ts';
import { type Point, spread } from './space.ts';

const MOST_CHARTED_CELLS = 8;
/** With several numbers, each is charted for this many values past those that are on target, and at most so many. */
const CHARTED = { beyond: 4, values: 15 };
const MOST_PROBES = 200;

/** A verdict on a point at some level, or undefined if it takes more duels. */
type Test = (score: Score, level: number) => boolean | undefined | Promise<boolean | undefined>;

/** Of the finalists that do as well as the best, takes the nearest the original, and slides it nearer still. */
export async function nearestEqual(contest: Contest, finalists: readonly Score[]): Promise<Point> {
  const { space } = contest.ledger;
  const [best] = finalists;
  let point = nearestFinalist(contest, finalists);
  for (const [knob, values] of space.choices.entries()) {
    const way = valuesFrom(values, point[knob], space.start[knob]);
    point = point.with(knob, await lastPassing(contest, point, knob, way, asGoodAs(contest, best)));
  }
  return point;
}

/** How far one number can move from the answer, and what its cells do when it does. */
export async function describeNumber(contest: Contest, best: Score, point: Point, knob: number): Promise<TunedNumber> {
  const { path, original, values } = contest.ledger.space.spec.adjust[knob];
  const allowed = { from: values[0], to: values[values.length - 1] };
  const rangeOf = async (among: Contest, test: Test): Promise<ValueRange> => ({
    from: await lastPassing(among, point, knob, valuesFrom(values, point[knob], allowed.from), test),
    to: await lastPassing(among, point, knob, valuesFrom(values, point[knob], allowed.to), test),
  });
  const own = new Contest(contest.ledger, contest.cellsOf(knob));
  const known = { path, original, value: point[knob], allowed };
  if (own.cells.length === 0) return { ...known, as_good: allowed, on_target: allowed, cells: [], probes: [] };

  const asGood = await rangeOf(contest, asGoodAs(contest, best));
  const onTarget = (await passes(own, point, onTargetIn(own))) ? await rangeOf(own, onTargetIn(own)) : null;
  return { ...known, as_good: asGood, on_target: onTarget, ...(await probesOf(own, point, knob, onTarget ?? asGood)) };
}

function asGoodAs(contest: Contest, best: Score): Test {
  return async (score, level) => {
    if (level === contest.ledger.top) return contest.isAsGood(score, best);
    const [{ misses, noise }] = await contest.rank([best.point], level);
    return isClearly(1, score, misses[0] + noise) ? false : undefined;
  };
}

function onTargetIn(contest: Contest): Test {
  const { top, space } = contest.ledger;
  return (score, level) => {
    const isClear = isClearly(1, score, space.spec.tolerance) || isClearly(-1, score, space.spec.tolerance);
    return level === top || isClear ? contest.isOnTarget(score) : undefined;
  };
}

/** The values from one to another, in that order. */
function valuesFrom(values: readonly number[], first: number, last: number): number[] {
  const between = values.filter((value) => value >= Math.min(first, last) && value <= Math.max(first, last));
  return first <= last ? between : between.reverse();
}

/** The end of the run of values that pass, from the first on. Strides double until one fails, and then halve. */
async function lastPassing(
  contest: Contest,
  point: Point,
  knob: number,
  values: readonly number[],
  test: Test,
): Promise<number> {
  let [good, bad] = [0, values.length];
  while (bad - good > 1) {
    const next = bad === values.length ? Math.min(bad - 1, Math.max(1, 2 * good)) : (good + bad) >> 1;
    if (await passes(contest, point.with(knob, values[next]), test)) good = next;
    else bad = next;
  }
  return values[good];
}

async function passes(contest: Contest, point: Point, test: Test): Promise<boolean> {
  for (let level = 0; ; level++) {
    const [score] = await contest.rank([point], level);
    const verdict = score === undefined ? false : await test(score, level);
    if (verdict !== undefined) return verdict;
  }
}

/** Every value along one number that the search has played, and enough more to show the neighborhood. */
async function probesOf(
  { ledger, cells: all }: Contest,
  point: Point,
  knob: number,
  { from, to }: ValueRange,
): Promise<Pick<TunedNumber, 'cells' | 'probes'>> {
  const { target, adjust } = ledger.space.spec;
  const { values } = adjust[knob];
  const missOf = (cell: number): number =>
    Math.abs(outcomeRate(ledger.talliesOf(point, cell)[ledger.top], 'win').value - target);
  const cells = all
    .toSorted((one, other) => missOf(other) - missOf(one))
    .slice(0, MOST_CHARTED_CELLS)
    .sort((one, other) => one - other);
  const near = values.slice(
    Math.max(0, values.indexOf(from) - CHARTED.beyond),
    values.indexOf(to) + CHARTED.beyond + 1,
  );
  const levelsAt = (value: number): number =>
    Math.min(...cells.map((cell) => ledger.talliesOf(point.with(knob, value), cell).length));
  const played = spread(
    (adjust.length === 1 ? values : near).filter((value) => levelsAt(value) > 0),
    MOST_PROBES,
  );
  const requests = [...new Set([...played, ...spread(near, CHARTED.values), point[knob]])]
    .sort((one, other) => one - other)
    .map((value) => ({ value, point: point.with(knob, value), cells }));
  const valid = await ledger.play(requests, 0);
  // A rough rate between two close ones would put a bump into a plateau.
  const levels = valid.map(({ value }) => levelsAt(value));
  const even = valid.filter((_, at) => !(levels[at] < levels[at - 1] && levels[at] < levels[at + 1]));
  const probes = even.map(({ value, point: moved }): Probe => {
    const tallies = cells.map((cell) => ledger.talliesOf(moved, cell)[levelsAt(value) - 1]);
    const duels = Math.max(...tallies.map((tally) => tally.duels));
    return { value, duels, wins: tallies.map((tally) => tidyEstimate(outcomeRate(tally, 'win'))) };
  });
  return { cells: cells.map((cell) => cell + 1), probes };
}
