import type {
  CheckedCell,
  CheckedExpectation,
  CheckedFile,
  CheckResult,
  Verdict,
} from '../../sim/studies/check/result.ts';
import { cellLabel } from '../../sim/studies/labels.ts';
import { count, decimalsFor, isUncertain, plural, rateText } from '../format.ts';
import { type Table, tableOf } from '../table.ts';

export const VERDICT_WORDS: Readonly<Record<Verdict, string>> = { pass: 'pass', fail: 'FAIL', open: 'too close' };

/** One cell under one expectation. */
export interface Claim {
  readonly file: CheckedFile;
  readonly expectation: CheckedExpectation;
  readonly cell: CheckedCell;
}

export function claimsOf(files: readonly CheckedFile[]): Claim[] {
  return files.flatMap((file) =>
    file.expectations.flatMap((expectation) => expectation.cells.map((cell) => ({ file, expectation, cell }))),
  );
}

/** "Failed: 2 of 21 checks, and 1 more is too close to call." */
export function checkHeadline({ verdict, counts: { pass, fail, open } }: CheckResult): string {
  const all = plural(pass + fail + open, 'check');
  if (verdict === 'pass') return `Passed: ${all}.`;
  if (verdict === 'open') return `Too close to call: ${count(open)} of ${all}.`;
  const more = open > 0 ? `, and ${count(open)} more ${open === 1 ? 'is' : 'are'} too close to call` : '';
  return `Failed: ${count(fail)} of ${all}${more}.`;
}

export function placeOf({ file, expectation }: Omit<Claim, 'cell'>): string {
  return expectation.line === undefined ? file.file : `${file.file}:${expectation.line}`;
}

/** "40.6% (38.9–42.3%)" */
export function foundText({ expectation, cell: { estimate } }: Claim): string {
  if (estimate === null) return 'no duel ends';
  if (expectation.measure !== 'rounds') return rateText(estimate, decimalsFor([estimate]));
  const decimals = estimate.high - estimate.low < 0.1 ? 3 : 2;
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map((rounds) => rounds.toFixed(decimals));
  return isUncertain(estimate) ? `${value} (${low}–${high})` : value;
}

/** A row for each expectation. */
export function expectationsTable({ files }: CheckResult): Table {
  const rows = files.flatMap((file) => file.expectations.map((expectation) => ({ file, expectation })));
  const passed = ({ cells }: CheckedExpectation): number => cells.filter(({ verdict }) => verdict === 'pass').length;
  return tableOf(rows, [
    { heading: 'Verdict', text: ({ expectation }) => VERDICT_WORDS[expectation.verdict] },
    { heading: 'Where', text: (claim) => placeOf(claim) },
    { heading: 'Expected', text: ({ expectation }) => expectation.text },
    {
      heading: 'Cells that pass',
      numeric: true,
      text: ({ expectation }) => `${count(passed(expectation))} of ${count(expectation.cells.length)}`,
    },
  ]);
}

/** A row for each claim. */
export function checkTable(claims: readonly Claim[]): Table {
  return tableOf(claims, [
    { heading: 'Verdict', text: ({ cell }) => VERDICT_WORDS[cell.verdict] },
    claims.some(({ file }) => file !== claims[0].file) && { heading: 'Where', text: (claim) => placeOf(claim) },
    { heading: 'Cell', numeric: true, text: ({ cell }) => `${cell.cell}` },
    { heading: 'Fight', text: ({ cell }) => cellLabel(cell) },
    { heading: 'Expected', text: ({ expectation }) => expectation.text },
    { heading: 'Found', numeric: true, text: foundText },
    claims.some(({ cell }) => cell.duels > 0) && {
      heading: 'Duels',
      numeric: true,
      optional: true,
      text: ({ cell }) => count(cell.duels),
    },
  ]);
}

/** What to do about a verdict that is too close to call. */
export function adviceOf({ file, expectation, cell }: Claim): string {
  if (cell.duels === 0) return 'The solver left too much unresolved to judge this. Check it without --exact.';
  if (cell.stalemate) return 'A stalemate is stopped early, with too few duels for so tight a bound. Try --exact.';
  if (expectation.measure !== 'rounds' && (expectation.at_most === 0 || expectation.at_least === 1)) {
    return 'No number of duels proves "never" or "always". Allow a little, such as 0.01%, or use --exact.';
  }
  return `A value this near its bound needs more than the cap of ${plural(file.cap, 'duel')}. Raise it with --duels, move the bound, or use --exact.`;
}
