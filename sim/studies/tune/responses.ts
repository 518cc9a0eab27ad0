import { outcomeRate } from '../../stats/estimates.ts';
import type { Tally } from '../../stats/tally.ts';
import type { Contest } from './contest.ts';
import { type Choices, nearestOf, type Point, spread } from './space.ts';

/** How many values of a number are played in all of its cells. The rest are played in one. */
const PROBES = 4;
/** Rates nearer than this to 0 or 1 tell no more than that. */
const EXTREME = 0.001;

/** What one number does, as a curve that each of its cells follows more or less steeply. */
export interface Response {
  /** One for each plateau: the value on it nearest the original. */
  readonly values: readonly number[];
  /** The curve at each of those values, in log odds. */
  readonly heights: readonly number[];
  /** By a cell's place in the contest. */
  readonly slopes: readonly { readonly place: number; readonly slope: number }[];
}

export function logOdds(rate: number): number {
  const inside = Math.min(1 - EXTREME, Math.max(EXTREME, rate));
  return Math.log(inside / (1 - inside));
}

/** Moves each number alone through its values, starting from `anchor`. */
export async function responsesAt(contest: Contest, choices: Choices, anchor: Point): Promise<Response[]> {
  const { ledger } = contest;
  const tallyAt = (point: Point, cell: number): Tally => ledger.talliesOf(point, cell)[0];
  const rateAt = (point: Point, cell: number): number => outcomeRate(tallyAt(point, cell), 'win').value;
  const along = async (valuesOf: Choices, cellsOf: Choices): Promise<Point[][]> => {
    const requests = valuesOf.flatMap((values, knob) =>
      values.map((value) => ({ knob, point: anchor.with(knob, value), cells: cellsOf[knob] })),
    );
    const valid = await ledger.play(requests, 0);
    return anchor.map((_, knob) => valid.filter((request) => request.knob === knob).map(({ point }) => point));
  };

  const cellsOf = anchor.map((_, knob) => contest.cellsOf(knob));
  const probes = await along(
    choices.map((values, knob) => [anchor[knob], ...spread(values, PROBES)]),
    cellsOf,
  );
  const leads = cellsOf.map((cells, knob) => {
    const swings = cells.map((cell) => {
      const rates = probes[knob].map((point) => rateAt(point, cell));
      return Math.max(...rates) - Math.min(...rates);
    });
    return cells.length === 0 ? [] : [cells[swings.indexOf(swings.reduce((most, swing) => Math.max(most, swing)))]];
  });
  const lines = await along(choices, leads);

  return leads.map(([lead], knob) => {
    if (lead === undefined) return { values: [anchor[knob]], heights: [0], slopes: [] };
    const plateaus = plateausOf(lines[knob], (point) => JSON.stringify(tallyAt(point, lead)));
    const { original } = ledger.space.spec.adjust[knob];
    const values = plateaus.map((points) =>
      nearestOf(
        points.map((point) => point[knob]),
        original,
      ),
    );
    return {
      values,
      heights: plateaus.map(([point]) => logOdds(rateAt(point, lead))),
      slopes: cellsOf[knob].map((cell) => ({
        place: contest.cells.indexOf(cell),
        slope: slopeOf(probes[knob].map((point) => [rateAt(point, lead), rateAt(point, cell)])),
      })),
    };
  });
}

/** Runs of neighbors whose duels all ended alike. */
function plateausOf(points: readonly Point[], markOf: (point: Point) => string): Point[][] {
  const plateaus: Point[][] = [];
  let last: string | undefined;
  for (const point of points) {
    const mark = markOf(point);
    if (mark !== last) plateaus.push([]);
    plateaus[plateaus.length - 1].push(point);
    last = mark;
  }
  return plateaus;
}

/** Least squares in log odds, where a rate near 0 or 1 counts for little. */
function slopeOf(pairs: readonly (readonly [number, number])[]): number {
  const rows = pairs.map(([x, y]) => ({
    x: logOdds(x),
    y: logOdds(y),
    weight: Math.min(x * (1 - x), y * (1 - y)) + EXTREME,
  }));
  const total = (of: (row: (typeof rows)[number]) => number): number =>
    rows.reduce((sum, row) => sum + row.weight * of(row), 0);
  const middle = total(({ x }) => x) / total(() => 1);
  const variance = total(({ x }) => (x - middle) ** 2);
  return variance < 1e-12 ? 0 : total(({ x, y }) => (x - middle) * y) / variance;
}
