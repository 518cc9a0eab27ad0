import { sample } from '../../play/sample.ts';
import { playHere } from '../../rulesets/load.ts';
import { differenceOf, type Estimate, rateOf, tidyEstimate } from '../../stats/intervals.ts';
import type { Detail } from '../../stats/tally.ts';
import { thinned } from '../../stats/thinning.ts';
import { closestCell } from '../cell-result.ts';
import { count } from '../labels.ts';
import type { Figure, Finding } from '../result.ts';
import type { Evidence } from './evidence.ts';
import { cellName, gap, rate, shareOf, sideName } from './wording.ts';

/** A smaller edge than this is not worth a sentence, and a wider interval than that is not worth a figure. */
const LEAST_EDGE = 0.01;
const WIDEST = 0.08;
const MOST_FIGURES = 6;
/** The most duels, and turns in all, that are played to follow the course of a solved fight. */
const SAMPLED_DUELS = 5000;
const SAMPLED_TURNS = 100_000;

/** How duels go: what the first blow is worth, and how often the winner comes from behind. */
export function courseFindings(evidence: Evidence): Finding[] {
  const { cells, tallies, exact } = evidence;
  const closest = closestCell(cells);
  const details = tallies.map(({ detail }, cell) => (exact && cell === closest ? watch(evidence, cell) : detail));
  const source = exact ? `, in ${count(details[closest]?.duels ?? 0)} sampled duels` : '';
  return [...firstStrikeOf(evidence, details, source), ...comebacksOf(evidence, details, closest, source)];
}

/** The solver merges equal states, and so forgets how a duel came to them. */
function watch({ scenario, cells }: Evidence, cell: number): Detail | undefined {
  const { a, b, rounds, unfinished } = cells[cell];
  if (rounds === null) return undefined;
  const turns = (rounds.value + unfinished.value * scenario.cells[cell].maxRounds) * (a.length + b.length);
  const to = Math.min(SAMPLED_DUELS, 100 * Math.floor(SAMPLED_TURNS / turns / 100));
  if (to === 0) return undefined;
  const sampling = { setup: scenario.cells[cell], seed: scenario.seed, from: 0, to, detail: true };
  return playHere(scenario.ruleset, (ruleset) => sample(ruleset, sampling)).detail;
}

type Details = readonly (Detail | undefined)[];

/** Side a's win rate when it struck first and when side b did. */
function edgeOf(
  { a, b }: NonNullable<Detail['firstStrike']>,
  risk?: number,
): Record<'first' | 'second' | 'edge', Estimate> {
  const [first, second] = [rateOf(a.won, a.duels, risk), rateOf(b.lost, b.duels, risk)];
  return { first, second, edge: differenceOf(first, second, 0) };
}

function firstStrikeOf(evidence: Evidence, details: Details, source: string): Finding[] {
  const edges = details.flatMap((detail, cell) => {
    const strikes = detail?.firstStrike;
    if (!strikes?.a.duels || !strikes.b.duels) return [];
    const { low, high } = edgeOf(strikes, evidence.risk).edge;
    const surely = Math.max(low, -high);
    return surely > LEAST_EDGE ? { cell, strikes, surely } : [];
  });
  if (edges.length === 0) return [];
  edges.sort((one, other) => other.surely - one.surely);

  const [{ cell, strikes }] = edges;
  const { first, second, edge } = edgeOf(strikes);
  const worth = `${edge.value > 0 ? 'is worth' : 'costs'} ${gap(edge.value)}`;
  const opening =
    edges.length > 1
      ? `matters in ${shareOf(edges.length, evidence.cells.length)}, and ${worth} in ${cellName(evidence, cell)}`
      : `${worth}${evidence.cells.length > 1 ? ` in ${cellName(evidence, cell)}` : ''}`;
  const who = sideName([evidence.cells[cell]], 'a');
  return [
    {
      kind: 'first_strike',
      text: `Striking first ${opening}: ${who} wins ${rate(first)} with the first blow and ${rate(second)} without${source}.`,
      figures: spread(edges)
        .map((one) => figureOf(one.cell, edgeOf(one.strikes).edge))
        .sort((one, other) => other.value - one.value),
    },
  ];
}

/** Comebacks are rare in a lopsided fight whatever the rules, so the sentence is about the closest. */
function comebacksOf(evidence: Evidence, details: Details, closest: number, source: string): Finding[] {
  const rates = details.flatMap((detail, cell) => {
    const estimate = detail?.comebacks && rateOf(detail.comebacks.duels, detail.comebacks.decided);
    return estimate && estimate.high - estimate.low < WIDEST ? { cell, estimate } : [];
  });
  const told = rates.find(({ cell }) => cell === closest);
  if (told === undefined) return [];
  const where = evidence.cells.length > 1 ? `In the closest fight, ${cellName(evidence, closest)},` : '';

  const sentence =
    `${where} ${rate(told.estimate)} of winners come back after trailing by a quarter of their health${source}.`.trim();
  rates.sort((one, other) => other.estimate.value - one.estimate.value);
  return [
    {
      kind: 'comebacks',
      text: sentence,
      figures: spread(rates, told).map((one) => figureOf(one.cell, one.estimate)),
    },
  ];
}

/** A few of a sorted list, evenly spaced from end to end, and the one `wanted`. */
function spread<Item>(items: readonly Item[], wanted?: Item): Item[] {
  const kept = new Set([...thinned(items, MOST_FIGURES), wanted]);
  return items.filter((item) => kept.has(item));
}

function figureOf(cell: number, estimate: Estimate): Figure {
  return { cell: cell + 1, ...tidyEstimate(estimate) };
}
