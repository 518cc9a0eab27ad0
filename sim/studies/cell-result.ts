import { endingOf, LOSS, outcomeOf, roundsOf, UNFINISHED, WIN } from '../duel/outcome.ts';
import type { Ruleset } from '../duel/ruleset.ts';
import type { Cell, Scenario } from '../scenario/scenario.ts';
import { changeOf, meanRounds, outcomeRate } from '../stats/estimates.ts';
import { excludesZero, tidy, tidyEstimate, tidySolved } from '../stats/intervals.ts';
import type { Detail, Tally } from '../stats/tally.ts';
import { thinnedCurves } from '../stats/thinning.ts';
import { isMirror, nameOf } from './labels.ts';
import { remarkableOf } from './remarkable.ts';
import type { CellResult, LengthRow } from './result.ts';

/** An exact result leaves out the lengths that are less likely than this. */
const LEAST_CHANCE = 1e-9;

export function cellResultsOf({ cells, ruleset }: Scenario, tallies: readonly Tally[]): CellResult[] {
  const costOf = ruleset.cost && pricer(ruleset.cost);
  return cells.map((cell, index) => cellResultOf(cell, index, tallies, costOf?.(cell)));
}

/** A roster has each build in hundreds of cells, so each is priced once. */
function pricer(cost: NonNullable<Ruleset['cost']>): (cell: Cell) => CellResult['cost'] {
  const known = new Map<unknown, Map<unknown, number>>();
  return ({ a, b, rules }) => {
    const prices = known.get(rules) ?? new Map<unknown, number>();
    known.set(rules, prices);
    for (const { sheet } of [...a, ...b]) if (!prices.has(sheet)) prices.set(sheet, cost.of(sheet, rules));
    const sumOf = (side: Cell['a']): number => tidy(side.reduce((sum, { sheet }) => sum + (prices.get(sheet) ?? 0), 0));
    return { a: sumOf(a), b: sumOf(b) };
  };
}

/** Fields are set one by one, since spreading the optional ones takes several times as long over thousands of cells. */
function cellResultOf(cell: Cell, index: number, tallies: readonly Tally[], cost: CellResult['cost']): CellResult {
  const tally = tallies[index];
  const { detail } = tally;
  const { twin = index } = cell;
  const { a, b, at } = nameOf(cell);
  const rounds = meanRounds(tally, cell.maxRounds);
  const result: Draft<CellResult> = {
    a,
    b,
    at,
    duels: tally.duels,
    win: tidyEstimate(outcomeRate(tally, 'win')),
    loss: tidyEstimate(outcomeRate(tally, 'loss')),
    draw: tidyEstimate(outcomeRate(tally, 'draw')),
    unfinished: tidyEstimate(outcomeRate(tally, 'unfinished')),
    rounds: rounds && tidyEstimate(rounds),
    lengths: lengthsOf(tally),
    remarkable: remarkableOf(tally),
    watched_duels: detail?.duels ?? 0,
    curves: thinnedCurves(detail?.curves ?? [], tallies.length),
    counters: countersOf(detail),
  };
  if (twin !== index) {
    result.change = tidyEstimate(changeOf(tally, tallies[twin]));
    result.baseline_cell = twin + 1;
    if (!excludesZero(result.change)) result.noise = true;
  }
  if (tally.stalemate) result.stalemate = true;
  if (cost) result.cost = cost;
  if (detail?.firstStrike) result.first_strike = detail.firstStrike;
  if (detail?.comebacks) result.comebacks = detail.comebacks;
  return result;
}

type Draft<Whole> = { -readonly [Key in keyof Whole]: Whole[Key] };

function lengthsOf({ endings, duels }: Tally): LengthRow[] {
  const rows: LengthRow[] = [];
  let row: Draft<LengthRow> | undefined;
  for (const { ending, count } of endings) {
    const outcome = outcomeOf(ending);
    if (outcome === UNFINISHED || count < LEAST_CHANCE) continue;
    if (row?.rounds !== roundsOf(ending)) {
      row = { rounds: roundsOf(ending), win: 0, loss: 0, draw: 0 };
      rows.push(row);
    }
    const share = duels === 0 ? tidySolved(count) : tidy(count / duels);
    if (outcome === WIN) row.win = share;
    else if (outcome === LOSS) row.loss = share;
    else row.draw = share;
  }
  return rows;
}

function countersOf(detail: Detail | undefined): CellResult['counters'] {
  const counters: Draft<CellResult['counters']> = {};
  for (const name in detail?.counters) {
    const { a, b } = detail.counters[name];
    counters[name] = { a: tidySolved(a), b: tidySolved(b) };
  }
  return counters;
}

/** The index of the most even fight. A mirror match counts as less even than it is, since it says less. */
export function closestCell(cells: readonly CellResult[]): number {
  const evenness = cells.map((cell) => Math.min(cell.win.value, cell.loss.value) - (isMirror(cell) ? 0.45 : 0));
  return evenness.reduce((best, next, index) => (next > evenness[best] ? index : best), 0);
}

/** The counts behind a stored, sampled cell, from which an estimate can be had at any risk. */
export function tallyOf({ duels, lengths, unfinished }: CellResult, maxRounds: number): Tally {
  const finished = lengths.flatMap(({ rounds, win, loss, draw }) =>
    [win, loss, draw].map((share, outcome) => ({ ending: endingOf(outcome, rounds), share })),
  );
  const endings = [...finished, { ending: endingOf(UNFINISHED, maxRounds), share: unfinished.value }]
    .map(({ ending, share }) => ({ ending, count: Math.round(share * duels) }))
    .filter(({ count }) => count > 0);
  return { duels, endings };
}
