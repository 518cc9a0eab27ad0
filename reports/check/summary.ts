import type { CheckResult } from '../../sim/studies/check/result.ts';
import { count, percent, plural } from '../format.ts';
import type { Block } from '../text/blocks.ts';
import { adviceOf, checkHeadline, checkTable, claimsOf, expectationsTable } from './table.ts';

const MOST_ROWS = 50;

/** Each expectation, then the cells that did not pass, then the verdict, which a log's reader sees first. */
export function checkSummary(result: CheckResult): Block[] {
  const claims = claimsOf(result.files);
  const [failed, open] = ['fail', 'open'].map((verdict) => claims.filter(({ cell }) => cell.verdict === verdict));
  const troubled = [...failed, ...open];
  const duels = result.files.reduce((sum, file) => sum + file.duels, 0);
  const method =
    result.method === 'exact'
      ? 'Solved exactly.'
      : `It took ${plural(duels, 'duel')}. The chance of any false verdict is under ${percent(result.risk, 0)}.`;
  return [
    { heading: result.title },
    { table: expectationsTable(result) },
    troubled.length > 0 && { table: checkTable(troubled.slice(0, MOST_ROWS)) },
    troubled.length > MOST_ROWS && { text: `result.json has ${count(troubled.length - MOST_ROWS)} more.` },
    open.length > 0 && { items: [...new Set(open.map(adviceOf))] },
    { text: `${checkHeadline(result)} ${method}` },
  ].filter((block) => block !== false);
}
