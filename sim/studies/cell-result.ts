import { endingOf, OUTCOMES, outcomeOf, roundsOf, UNFINISHED } from '../duel/outcome.ts';
import type { Entrant } from '../duel/ruleset.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { changeOf, meanRounds, outcomeRate } from '../stats/estimates.ts';
import { excludesZero, tidy, tidyEstimate } from '../stats/intervals.ts';
import type { Detail, Tally } from '../stats/tally.ts';
import { nameOf } from './labels.ts';
import { remarkableOf } from './remarkable.ts';
import type { CellResult, LengthRow } from './result.ts';

/** An exact result leaves out the lengths that are less likely than this. */
const LEAST_CHANCE = 1e-9;

export function cellResultOf(scenario: Scenario, tallies: readonly Tally[], index: number): CellResult {
  const cell = scenario.cells[index];
  const tally = tallies[index];
  const { detail } = tally;
  const { twin = index } = cell;
  const { cost } = scenario.ruleset;
  const costOf = (side: readonly Entrant[]): number =>
    tidy(side.reduce((sum, { sheet }) => sum + (cost?.of(sheet, cell.rules) ?? 0), 0));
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
    ...(cost && { cost: { a: costOf(cell.a), b: costOf(cell.b) } }),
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
    rows[rows.length - 1][outcome] = tidy(count / (duels || 1));
  }
  return rows;
}

function countersOf(detail: Detail | undefined): CellResult['counters'] {
  const counters = Object.entries(detail?.counters ?? {});
  return Object.fromEntries(counters.map(([name, { a, b }]) => [name, { a: tidy(a), b: tidy(b) }]));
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
