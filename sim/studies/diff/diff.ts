import type { StudyOptions } from '../../pool/runner.ts';
import { MEASURES, type Scenario } from '../../scenario/scenario.ts';
import { measureOf } from '../../stats/estimates.ts';
import type { Estimate } from '../../stats/intervals.ts';
import { tallyOf } from '../cell-result.ts';
import { type CellName, nameOf } from '../labels.ts';
import { type Result, stampOf } from '../result.ts';
import { run } from '../run.ts';
import { diffCellOf, largestFirst, type Match, matchCells, RISK, shiftOf } from './cells.ts';
import { differences, inputsOf } from './inputs.ts';
import type { DiffResult } from './result.ts';
import { compareScenarios } from './scenarios.ts';

type Study = Scenario | Result;

/** What really changed between two scenarios or two results. Given one of each, it runs the scenario first. */
export async function diff(old: Study, next: Study, options: StudyOptions): Promise<DiffResult> {
  const { matches, added, removed } = matchCells(namesOf(old), namesOf(next));
  const resultOf = (study: Study): Result | Promise<Result> => ('format' in study ? study : run(study, options));
  const { method, cells } =
    'format' in old || 'format' in next
      ? compareResults(await resultOf(old), await resultOf(next), matches)
      : await compareScenarios(old, next, matches, options);
  return {
    ...stampOf('diff', next.title),
    old: originOf(old),
    new: originOf(next),
    method,
    changed: added.length + removed.length > 0 || cells.some(({ moved }) => moved),
    risk: method === 'exact' ? 0 : RISK,
    inputs: differences(inputsOf(old), inputsOf(next)),
    cells,
    untouched: matches.length - cells.length,
    added,
    removed,
  };
}

function namesOf(study: Study): CellName[] {
  return 'format' in study ? study.cells.map(({ a, b, at }) => ({ a, b, at })) : study.cells.map(nameOf);
}

function originOf(study: Study): DiffResult['old'] {
  return { file: ('format' in study ? study.scenario : study.source).file, title: study.title };
}

function compareResults(old: Result, next: Result, matches: readonly Match[]): Pick<DiffResult, 'method' | 'cells'> {
  const risk = RISK / (matches.length * MEASURES.length);
  // Runs with one seed share their luck, to a degree that totals cannot show, so assume the worst.
  const correlation = old.seed === next.seed ? -1 : 0;
  const cells = matches.map((match) => {
    const [before, after] = [estimatesOf(old, match.old, risk), estimatesOf(next, match.new, risk)];
    return diffCellOf(
      match,
      MEASURES.map((measure, at) => shiftOf(measure, [before[at], after[at]], correlation)),
    );
  });
  const method = old.method === 'exact' && next.method === 'exact' ? 'exact' : 'unpaired';
  return { method, cells: largestFirst(cells) };
}

function estimatesOf({ cells, method, max_rounds }: Result, index: number, risk: number): (Estimate | null)[] {
  if (method === 'exact') return MEASURES.map((measure) => cells[index][measure]);
  const tally = tallyOf(cells[index], max_rounds);
  return MEASURES.map((measure) => measureOf(tally, measure, max_rounds, risk));
}
