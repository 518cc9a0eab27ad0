import { outcomeRate } from '../../stats/estimates.ts';
import { count, plural } from '../labels.ts';
import type { Finding } from '../result.ts';
import { bestOf, type Evidence } from './evidence.ts';
import { cellsName, rate } from './wording.ts';

/** Fewer unfinished duels than this are not worth a sentence. */
const LEAST_UNFINISHED = 0.01;

export function stalemateFindings(evidence: Evidence): Finding[] {
  const { cells, tallies, scenario, exact, risk } = evidence;
  const limitOf = (cell: number): string => plural(scenario.cells[cell].maxRounds, 'round');
  const isStuck = (cell: number): boolean =>
    cells[cell].rounds === null && (cells[cell].stalemate ?? cells[cell].unfinished.low > 0.99);
  const stuck = [...cells.keys()].filter(isStuck);
  const slow = [...cells.keys()].filter(
    (cell) =>
      !isStuck(cell) &&
      cells[cell].unfinished.low > LEAST_UNFINISHED &&
      outcomeRate(tallies[cell], 'unfinished', risk).low > LEAST_UNFINISHED,
  );
  const findings: Finding[] = [];
  if (stuck.length > 0) {
    const { duels, stalemate } = cells[stuck[0]];
    const why = exact
      ? `no duel ends within ${limitOf(stuck[0])}`
      : `none of ${plural(duels, 'duel')} ended within ${limitOf(stuck[0])}${stalemate ? ', so no more were played' : ''}`;
    findings.push({ kind: 'stalemate', text: `Nobody can win in ${cellsName(evidence, stuck)}: ${why}.` });
  }
  if (slow.length > 0) {
    const worst = slow[bestOf(slow, (cell) => cells[cell].unfinished.value)];
    const why = `${rate(cells[worst].unfinished)} are still going after ${limitOf(worst)}`;
    findings.push({ kind: 'unfinished', text: `Duels drag on in ${cellsName(evidence, slow, worst)}: ${why}.` });
  }
  return findings;
}

export function impreciseFindings(evidence: Evidence): Finding[] {
  const { cells, scenario, exact } = evidence;
  const { precision, duels: cap } = scenario;
  if (precision === undefined || exact) return [];
  const wide = [...cells.keys()].filter(
    (cell) => cells[cell].duels >= cap && (cells[cell].win.high - cells[cell].win.low) / 2 > 1.01 * precision,
  );
  if (wide.length === 0) return [];
  const text = `The precision asked for was not reached in ${cellsName(evidence, wide)}: raise "duels" above ${count(cap)}.`;
  return [{ kind: 'imprecise', text }];
}
