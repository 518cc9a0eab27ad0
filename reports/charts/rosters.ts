import type { Roster } from '../../sim/studies/result.ts';
import { count, decimalsFor, percent, rateText } from '../format.ts';
import { tableOf } from '../table.ts';
import { rankingTable } from '../tables.ts';
import { type Chart, drawnBy, TOOLTIP } from './chart.ts';
import type { ChartedRun } from './charted-run.ts';
import { bothEnds } from './comparisons.ts';
import { valueAxis } from './guides.ts';
import { type IntervalAxis, type IntervalRow, intervalPlot } from './intervals.ts';
import { MOST_ROWS, rowLayout } from './rows.ts';

const MOST_ROSTERS = 4;
/** A smaller share of a mix rounds to nothing. */
const LEAST_SHARE = 0.005;

/** A ranking for each of the first rosters, and its equilibrium mix if a finding says that mixing pays. */
export function rosterCharts({ rosters, findings, round_robin }: ChartedRun): Chart[] {
  // A few grids out of many, picked by their place in the list, would mislead.
  if (rosters.length > MOST_ROSTERS && !round_robin) return [];
  const mixes = findings.some(({ kind }) => kind === 'mix');
  const shown = rosters.slice(0, MOST_ROSTERS);
  const ends = shown.flatMap(({ ranking }) => ranking.flatMap(({ score }) => [score.low, score.high]));
  // Rounded, so that the scale holds still while a live result sharpens.
  const [low, high] = [Math.floor(Math.min(0.5, ...ends) * 20) / 20, Math.ceil(Math.max(0.5, ...ends) * 20) / 20];
  const domain: IntervalAxis['domain'] = shown.length > 1 && low < high ? [low, high] : undefined;
  return shown.flatMap((roster, position) => {
    const suffix = position === 0 ? '' : `-${position + 1}`;
    const isMixed = mixes && roster.ranking.every(({ equilibrium }) => equilibrium < 1 - LEAST_SHARE);
    const rest = rosters.length - MOST_ROSTERS;
    const note = rest > 0 && position === MOST_ROSTERS - 1 ? ` result.json has ${count(rest)} more rankings.` : '';
    return [
      rankingChart(roster, `ranking${suffix}`, note, domain),
      ...(isMixed ? [mixChart(roster, `mix${suffix}`)] : []),
    ];
  });
}

function rankingChart(roster: Roster, id: string, note: string, domain: IntervalAxis['domain']): Chart {
  const { ranking } = roster;
  const decimals = decimalsFor(ranking.map((entry) => entry.score));
  const cut = ranking.length > MOST_ROWS ? ` These are the best 15 and the worst 15 of ${ranking.length}.` : '';
  const rows = (): IntervalRow[] =>
    bothEnds(ranking, cut ? 30 : MOST_ROWS).map((entry) => ({
      ...entry.score,
      label: entry.option,
      figure: percent(entry.score.value, decimals),
      tone: entry.score.low > 0.5 ? 'blue' : entry.score.high < 0.5 ? 'orange' : 'gray',
      tip: {
        title: entry.option,
        Rank: String(ranking.indexOf(entry) + 1),
        Score: rateText(entry.score),
        'Equilibrium mix': percent(entry.equilibrium, 0),
      },
    }));
  return {
    id,
    title: `Ranking of ${roster.title}`,
    caption: `A score is wins plus half of the duels that nobody won, averaged over the opponents.${cut}${note}`,
    table: () => rankingTable(roster),
    spec: intervalPlot(rows, { title: 'Score against the field', unit: 'rate', reference: 0.5, domain }),
  };
}

function mixChart(roster: Roster, id: string): Chart {
  const ranking = roster.ranking
    .filter(({ equilibrium }) => equilibrium >= LEAST_SHARE)
    .sort((one, other) => other.equilibrium - one.equilibrium);
  const shown = ranking.slice(0, MOST_ROWS);
  return {
    id,
    title: `Equilibrium mix of ${roster.title}`,
    caption: 'How often to pick each option so that no answer gains much, even from one who knows these odds.',
    table: () =>
      tableOf(ranking, [
        { heading: 'Option', text: ({ option }) => option },
        { heading: 'Share of picks', numeric: true, text: ({ equilibrium }) => percent(equilibrium, 0) },
      ]),
    spec: drawnBy(({ width, palette }) => {
      const figures = shown.map(({ equilibrium }) => percent(equilibrium, 0));
      const { keys, size, y, figureLayer, isAbove } = rowLayout(
        shown.map(({ option }) => option),
        figures,
        width,
      );
      const rows = shown.map(({ option, equilibrium }, at) => ({
        key: keys[at],
        share: equilibrium,
        figure: figures[at],
        tip: { title: option, 'Share of picks': figures[at] },
      }));
      const axis = { ...valueAxis('rate', 'Share of picks', size.width), grid: !isAbove };
      return {
        ...size,
        data: { name: 'rows' },
        datasets: { rows },
        layer: [
          {
            mark: { type: 'bar', height: 16, color: palette.blue, ...TOOLTIP },
            encoding: { y, x: { field: 'share', type: 'quantitative', axis } },
          },
          figureLayer,
        ],
      };
    }),
  };
}
