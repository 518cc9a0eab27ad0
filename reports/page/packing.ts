import type { ScenarioSource } from '../../sim/scenario/scenario.ts';
import { thinned } from '../../sim/stats/thinning.ts';
import { pointsOf } from '../../sim/studies/labels.ts';
import type { CellResult, Estimate, Result } from '../../sim/studies/result.ts';
import type { ChartedCell, ChartedRun, CurvePoint } from '../charts/charted-run.ts';
import { lengthBins, MOST_BARS } from '../charts/lengths.ts';

/** About how many rows of curves a page holds, over all its cells. A row takes some 14 bytes. */
const CURVE_ROWS = 150_000;
const LENGTH_ROWS = 50_000;
/** With fewer points than this a curve misleads, so a run too big for that keeps curves for its featured cell only. */
const FEWEST_POINTS = 6;
const SIDES = ['a', 'b'] as const;

/** What the viewer knows of a run. */
export interface PageRun extends ChartedRun, Pick<Result, 'study' | 'seed'> {
  readonly scenario: Pick<ScenarioSource, 'file' | 'settings'>;
  /** A brief cell has had its lengths, curves and counters left out. */
  readonly cells: readonly (ChartedCell & { readonly is_brief?: true })[];
}

type PackedEstimate = readonly [value: number, low: number, high: number];

type PackedDetail = readonly [
  watched: number,
  counters: readonly number[],
  lengthStep: number,
  lengths: readonly number[],
  /** Each round on the curves, then the share still fighting in it. */
  rounds: readonly number[],
  /** For each track and side, the mean and the two quartiles in each of those rounds. */
  curves: readonly (readonly number[])[],
];

type PackedCell = readonly [
  matchup: number,
  duels: number,
  outcomes: readonly PackedEstimate[],
  rest: Pick<CellResult, 'rounds' | 'change' | 'stalemate' | 'cost' | 'remarkable'>,
  detail?: PackedDetail,
];

/** A run in rows of bare numbers, a tenth the size of its JSON. A cell's `at` follows from its place in the list. */
export interface PackedRun extends Omit<PageRun, 'cells'> {
  readonly matchups: readonly Pick<CellResult, 'a' | 'b'>[];
  readonly cells: readonly PackedCell[];
}

/** Figures go as whole numbers of these parts, which are shorter and much quicker to write than fractions. */
const PARTS = { rate: 1e8, mean: 1e3, share: 1e5 } as const;

/** Never turns a small number into 0, or a rate just under 1 into 1. */
function inParts(value: number, parts: number): number {
  const near = Math.round(value * parts);
  return (near === 0 || near === parts) && near !== value * parts ? value * parts : near;
}

function packEstimate({ value, low, high }: Estimate): PackedEstimate {
  return [inParts(value, PARTS.rate), Math.floor(low * PARTS.rate), Math.ceil(high * PARTS.rate)];
}

function packDetail({ ruleset }: Result, cell: CellResult, points: number, bars: number): PackedDetail {
  const { step, rows } = lengthBins(cell, bars);
  const curveCount = Object.keys(ruleset.tracks).length * 2;
  // Rows come by track, then side, then round, and every curve has the same rounds.
  const length = cell.curves.length / curveCount || 0;
  const kept = thinned([...Array(length).keys()], points);
  const [counters, lengths, rounds]: number[][] = [[], [], []];
  for (const name of Object.keys(ruleset.counters)) {
    for (const side of SIDES) counters.push(inParts(cell.counters[name]?.[side] ?? 0, PARTS.share));
  }
  for (const { rounds, win, loss, draw } of rows) {
    lengths.push(rounds, inParts(win, PARTS.share), inParts(loss, PARTS.share), inParts(draw, PARTS.share));
  }
  for (const at of kept) rounds.push(cell.curves[at].round, inParts(cell.curves[at].fighting, PARTS.share));
  const curves: number[][] = [];
  for (let curve = 0; curve < curveCount; curve++) {
    curves.push([]);
    for (const at of kept) {
      const { mean, q1, q3 } = cell.curves[curve * length + at];
      curves[curve].push(inParts(mean, PARTS.mean), q1, q3);
    }
  }
  return [cell.watched_duels, counters, step, lengths, rounds, curves];
}

export function packRun(result: Result, featured: number): PackedRun {
  const { study, seed, method, round_robin, axes, target, findings, rosters, cells, scenario } = result;
  const { source: _source, ...ruleset } = result.ruleset;
  const stride = pointsOf(axes);
  const points = Math.floor(CURVE_ROWS / cells.length / Math.max(1, Object.keys(ruleset.tracks).length * 2));
  const bars = Math.max(FEWEST_POINTS, Math.min(MOST_BARS, Math.floor(LENGTH_ROWS / cells.length)));
  const packCell = (cell: CellResult, index: number): PackedCell => {
    const { win, loss, draw, unfinished, rounds, change, stalemate, cost, remarkable } = cell;
    const { typical_win, typical_loss } = remarkable;
    const head = [
      Math.floor(index / stride),
      cell.duels,
      [win, loss, draw, unfinished].map(packEstimate),
      { rounds, change, stalemate, cost, remarkable: typical_win ? { typical_win } : { typical_loss } },
    ] as const;
    if (index === featured - 1) return [...head, packDetail(result, cell, Infinity, MOST_BARS)];
    return points < FEWEST_POINTS ? head : [...head, packDetail(result, cell, points, bars)];
  };
  return {
    ...{ study, seed, method, round_robin, axes, target, findings, rosters, ruleset },
    scenario: { file: scenario.file, settings: scenario.settings },
    matchups: cells.filter((_, index) => index % stride === 0).map(({ a, b }) => ({ a, b })),
    cells: cells.map(packCell),
  };
}

function chunks(numbers: readonly number[], size: number): number[][] {
  return Array.from({ length: numbers.length / size }, (_, at) => numbers.slice(at * size, (at + 1) * size));
}

function unpackDetail(
  { ruleset }: PackedRun,
  [watched, counters, step, lengths, rounds, curves]: PackedDetail,
): Pick<ChartedCell, 'watched_duels' | 'counters' | 'length_step' | 'lengths' | 'curves'> {
  const curveRows = Object.keys(ruleset.tracks).flatMap((track, position) =>
    SIDES.flatMap((side, sideIndex) =>
      chunks(curves[position * 2 + sideIndex], 3).map(([mean, q1, q3], at): CurvePoint => {
        return {
          track,
          side,
          round: rounds[at * 2],
          fighting: rounds[at * 2 + 1] / PARTS.share,
          mean: mean / PARTS.mean,
          q1,
          q3,
        };
      }),
    ),
  );
  const names = Object.keys(ruleset.counters);
  return {
    watched_duels: watched,
    counters: Object.fromEntries(
      chunks(counters, 2).map(([a, b], at) => [names[at], { a: a / PARTS.share, b: b / PARTS.share }]),
    ),
    length_step: step,
    lengths: chunks(lengths, 4).map(([rounds, win, loss, draw]) => ({
      rounds,
      win: win / PARTS.share,
      loss: loss / PARTS.share,
      draw: draw / PARTS.share,
    })),
    curves: curveRows,
  };
}

/** Each axis's position for the cell at this index: the last axis runs fastest. */
export function axisPositions({ axes }: Pick<ChartedRun, 'axes'>, index: number): number[] {
  return axes.map(({ values }, at) => Math.floor(index / pointsOf(axes.slice(at + 1))) % values.length);
}

export function unpackRun(packed: PackedRun): PageRun {
  const brief = { is_brief: true, watched_duels: 0, counters: {}, lengths: [], curves: [] } as const;
  const cells = packed.cells.map(([matchup, duels, outcomes, rest, detail], index) => {
    const [win, loss, draw, unfinished] = outcomes.map(([value, low, high]) => ({
      value: value / PARTS.rate,
      low: low / PARTS.rate,
      high: high / PARTS.rate,
    }));
    const positions = axisPositions(packed, index);
    const at = Object.fromEntries(packed.axes.map(({ name, values }, axis) => [name, values[positions[axis]]]));
    const details = detail ? unpackDetail(packed, detail) : brief;
    return { ...packed.matchups[matchup], at, duels, win, loss, draw, unfinished, ...rest, ...details };
  });
  return { ...packed, cells };
}
