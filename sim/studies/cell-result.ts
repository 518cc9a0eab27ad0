import { endingOf, OUTCOMES, outcomeOf, roundsOf, UNFINISHED } from '../duel/outcome.ts';
import type { Ruleset } from '../duel/ruleset.ts';
import type { Cell, Scenario } from '../scenario/scenario.ts';
import { changeOf, meanRounds, outcomeRate } from '../stats/estimates.ts';
import { excludesZero, tidy, tidyEstimate, tidySolved } from '../stats/intervals.ts';
import type { Detail, Tally } from '../stats/tally.ts';
import { nameOf } from './labels.ts';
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

function cellResultOf(cell: Cell, index: number, tallies: readonly Tally[], cost: CellResult['cost']): CellResult {
  const tally = tallies[index];
  const { detail } = tally;
  const { twin = index } = cell;
  const rounds = meanRounds(tally, cell.maxRounds);
  const change = twin === index ? undefined : tidyEstimate(changeOf(tally, tallies[twin]));
  return {
    ...nameOf(cell),
    duels: tally.duels,
    win: tidyEstimate(outcomeRate(tally, 'win')),
    loss: tidyEstimate(outcomeRate(tally, 'loss')),
    draw: tidyEstimate(outcomeRate(tally, 'draw')),
    unfinished: tidyEstimate(outcomeRate(tally, 'unfinished')),
    rounds: rounds && tidyEstimate(rounds),
    ...(change && { change, baseline_cell: twin + 1 }),
    ...(change && !excludesZero(change) && { noise: true }),
    ...(tally.stalemate && { stalemate: true }),
    ...(cost && { cost }),
    lengths: lengthsOf(tally),
    remarkable: remarkableOf(tally),
    watched_duels: detail?.duels ?? 0,
    curves: detail?.curves ?? [],
    counters: countersOf(detail),
    ...(detail?.firstStrike && { first_strike: detail.firstStrike }),
    ...(detail?.comebacks && { comebacks: detail.comebacks }),
  };
}

function lengthsOf({ endings, duels }: Tally): LengthRow[] {
  const rows: { -readonly [Key in keyof LengthRow]: number }[] = [];
  for (const { ending, count } of endings) {
    const outcome = OUTCOMES[outcomeOf(ending)];
    if (outcome === 'unfinished' || count < LEAST_CHANCE) continue;
    if (rows.at(-1)?.rounds !== roundsOf(ending)) rows.push({ rounds: roundsOf(ending), win: 0, loss: 0, draw: 0 });
    rows[rows.length - 1][outcome] = duels === 0 ? tidySolved(count) : tidy(count / duels);
  }
  return rows;
}

function countersOf(detail: Detail | undefined): CellResult['counters'] {
  const counters = Object.entries(detail?.counters ?? {});
  return Object.fromEntries(counters.map(([name, { a, b }]) => [name, { a: tidySolved(a), b: tidySolved(b) }]));
}

/** The index of the most even fight. A mirror match counts as less even than it is, since it says less. */
export function closestCell(cells: readonly CellResult[]): number {
  const evenness = cells.map(({ a, b, win, loss }) => Math.min(win.value, loss.value) - (`${a}` === `${b}` ? 0.45 : 0));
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
