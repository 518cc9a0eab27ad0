import type { CheckResult } from '../../sim/studies/check/result.ts';
import { cellLabel } from '../../sim/studies/labels.ts';
import { type Claim, checkTable, claimsOf, foundText, placeOf, VERDICT_WORDS } from '../check/table.ts';
import { count } from '../format.ts';
import type { Chart } from './chart.ts';
import { type IntervalRow, intervalPlot } from './intervals.ts';
import { MOST_ROWS } from './rows.ts';

const TONES = { fail: 'orange', open: 'gray', pass: 'blue' } as const;
const URGENCY = { fail: 0, open: 1, pass: 2 } as const;

/** How far inside its bounds a value lies; negative if outside. */
function marginOf({ expectation: { at_least = -Infinity, at_most = Infinity }, cell }: Claim): number {
  const value = cell.estimate?.value ?? 0;
  return Math.min(value - at_least, at_most - value);
}

function claimsChart(all: readonly Claim[], isRounds: boolean): Chart {
  const urgentFirst = (one: Claim, other: Claim): number =>
    URGENCY[one.cell.verdict] - URGENCY[other.cell.verdict] || marginOf(one) - marginOf(other);
  const claims = all.toSorted(urgentFirst).slice(0, MOST_ROWS);
  const isMixed = claims.some(({ expectation }) => expectation.measure !== claims[0].expectation.measure);
  const hasFiles = claims.some(({ file }) => file !== claims[0].file);
  const rows = (): IntervalRow[] => {
    const ends = claims.flatMap(({ expectation, cell }) =>
      [expectation.at_least, expectation.at_most, cell.estimate?.low, cell.estimate?.high].flatMap((end) => end ?? []),
    );
    // A band that is open at one end runs a little past everything else.
    const reach = (Math.max(...ends) - Math.min(...ends)) * 0.1;
    const [floor, ceiling] = [Math.max(0, Math.min(...ends) - reach), Math.max(...ends) + reach];
    return claims.flatMap((claim) => {
      const { file, expectation, cell } = claim;
      if (cell.estimate === null) return [];
      return {
        ...cell.estimate,
        label: [hasFiles && file.file, isMixed && expectation.measure, cellLabel(cell)].filter(Boolean).join(': '),
        figure: VERDICT_WORDS[cell.verdict],
        tone: TONES[cell.verdict],
        band: {
          low: expectation.at_least ?? floor,
          high: expectation.at_most ?? (isRounds ? ceiling : Math.min(1, ceiling)),
        },
        tip: { title: cellLabel(cell), Expected: expectation.text, Found: foundText(claim), Where: placeOf(claim) },
      };
    });
  };
  const cut = all.length > MOST_ROWS ? ` These are the ${MOST_ROWS} worst of ${count(all.length)}.` : '';
  const rate = isMixed
    ? 'Share of duels'
    : `Share of duels that are ${claims[0].expectation.measure === 'unfinished' ? 'unfinished' : `a ${claims[0].expectation.measure}`}`;
  return {
    id: isRounds ? 'check-rounds' : 'check-rates',
    title: isRounds ? 'Lengths against what was expected' : 'Rates against what was expected',
    caption: `The green band is what was expected. A cell passes when its whole interval lies inside the band, and fails when it lies wholly outside.${cut}`,
    table: () => checkTable(claims),
    spec: intervalPlot(rows, isRounds ? { title: 'Mean rounds', unit: 'number' } : { title: rate, unit: 'rate' }),
  };
}

export function checkCharts({ files }: CheckResult): Chart[] {
  const claims = claimsOf(files).filter(({ cell }) => cell.estimate !== null);
  return [false, true].flatMap((isRounds) => {
    const alike = claims.filter(({ expectation }) => (expectation.measure === 'rounds') === isRounds);
    return alike.length > 0 ? [claimsChart(alike, isRounds)] : [];
  });
}
