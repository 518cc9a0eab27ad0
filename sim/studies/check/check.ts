import { InputError } from '../../errors.ts';
import type { StudyOptions } from '../../pool/runner.ts';
import type { Expectation, Scenario } from '../../scenario/scenario.ts';
import { tidy, tidyEstimate } from '../../stats/intervals.ts';
import { checkpoints } from '../../stats/stopping.ts';
import { Batch } from '../batch.ts';
import { nameOf } from '../labels.ts';
import { stampOf } from '../result.ts';
import { judge, worstOf } from './judge.ts';
import type { CheckedCell, CheckedFile, CheckResult, Verdict } from './result.ts';

/** The chance of even one false verdict, over all files, cells and looks. */
const RISK = 0.01;
const USUAL_CAP = 10_000_000;

/** Judges every expectation of every scenario, playing each cell only until its verdicts are clear. */
export async function check(given: Scenario | readonly Scenario[], options: StudyOptions): Promise<CheckResult> {
  const scenarios = [given].flat();
  if (scenarios.length === 0) throw new InputError('There is no scenario to check.');
  const bare = scenarios.filter(({ expect }) => expect.length === 0);
  if (bare.length > 0) {
    const message = 'There is no "expect" to check. Add one, such as:  expect: [{ measure: win, at_least: 45% }]';
    throw new InputError(bare.map(({ source }) => ({ file: source.file, message })));
  }

  const claims = scenarios.flatMap(({ expect }) => expect).reduce((sum, { cells }) => sum + cells.length, 0);
  const files: CheckedFile[] = [];
  for (const scenario of scenarios) files.push(await checkFile(scenario, RISK / claims, options));

  const counts: Record<Verdict, number> = { pass: 0, fail: 0, open: 0 };
  for (const { cells } of files.flatMap(({ expectations }) => expectations)) {
    for (const { verdict } of cells) counts[verdict]++;
  }
  return {
    ...stampOf('check', scenarios.length === 1 ? scenarios[0].title : `Checks of ${scenarios.length} scenarios`),
    method: options.exact ? 'exact' : 'sampled',
    verdict: worstOf(files),
    risk: options.exact ? 0 : RISK,
    counts,
    files,
  };
}

/** A file's `duels` is what a report of it deserves, and a close verdict may need more. `--duels` is the last word. */
function capOf({ duels, precision, source }: Scenario): number {
  if (Object.hasOwn(source.settings, 'duels')) return duels;
  return precision === undefined ? Math.max(duels, USUAL_CAP) : USUAL_CAP;
}

/** `risk` is each cell's share for each expectation, which its looks share in turn. */
async function checkFile(scenario: Scenario, risk: number, options: StudyOptions): Promise<CheckedFile> {
  const cap = capOf(scenario);
  const looks = checkpoints(cap);
  const batch = new Batch(
    scenario.cells.map((_, cell) => ({ scenario, cell })),
    options,
  );
  const judged = scenario.expect.map((): CheckedCell[] => []);
  let open = scenario.expect.flatMap((expectation, row) =>
    expectation.cells.map((cell, column) => ({ expectation, cell, row, column })),
  );
  for (const look of looks) {
    const wanted = new Set(open.map(({ cell }) => cell));
    await batch.playTo((cell) => (wanted.has(cell) ? look : 0));
    for (const { expectation, cell, row, column } of open) {
      judged[row][column] = checkCell(batch, cell, expectation, risk / looks.length);
    }
    open = open.filter(({ cell, row, column }) => judged[row][column].verdict === 'open' && !batch.isSpent(cell));
    if (open.length === 0) break;
  }

  const expectations = scenario.expect.map((expectation, row) => ({
    measure: expectation.measure,
    ...(expectation.atLeast !== undefined && { at_least: expectation.atLeast }),
    ...(expectation.atMost !== undefined && { at_most: expectation.atMost }),
    text: describe(expectation),
    ...(expectation.place.line !== undefined && { line: expectation.place.line }),
    verdict: worstOf(judged[row]),
    cells: judged[row],
  }));
  return {
    file: scenario.source.file,
    title: scenario.title,
    seed: scenario.seed,
    cap: options.exact ? 0 : cap,
    duels: batch.tallies.reduce((sum, { duels }) => sum + duels, 0),
    verdict: worstOf(expectations),
    expectations,
  };
}

function checkCell(batch: Batch, cell: number, expectation: Expectation, risk: number): CheckedCell {
  const { duels, stalemate, unresolved } = batch.tallies[cell];
  const exact = unresolved !== undefined;
  const estimate = batch.measure(cell, expectation.measure, risk);
  const endless = exact || stalemate ? 'fail' : 'open';
  return {
    ...nameOf(batch.trials[cell].scenario.cells[cell]),
    cell: cell + 1,
    verdict: estimate === null ? endless : judge(expectation, estimate, exact),
    duels,
    estimate: estimate && tidyEstimate(estimate),
    ...(stalemate && { stalemate }),
  };
}

function describe({ measure, atLeast, atMost }: Expectation): string {
  const bound = (value: number): string => (measure === 'rounds' ? `${value}` : `${tidy(value * 100)}%`);
  if (atLeast === undefined) return `${measure} at most ${bound(atMost ?? 0)}`;
  if (atMost === undefined) return `${measure} at least ${bound(atLeast)}`;
  return `${measure} between ${bound(atLeast)} and ${bound(atMost)}`;
}
