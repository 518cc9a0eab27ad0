import type { StudyOptions } from '../pool/runner.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { checkpoints, settledDuels } from '../stats/stopping.ts';
import { DETAIL_DUELS } from '../stats/tally.ts';
import { Batch, trialsOf } from './batch.ts';
import { buildResult } from './build-result.ts';
import type { Result } from './result.ts';

const FIRST_STAGE = 250;
const STAGE_GROWTH = 4;

/** Plays or solves every cell of a scenario. */
export async function run(scenario: Scenario, options: StudyOptions): Promise<Result> {
  const batch = new Batch(trialsOf(scenario), options);
  const totals = await totalsOf(batch, scenario, options);
  const totalOf = (cell: number): number => totals[cell];
  await batch.playTo(totalOf, totalOf);
  return buildResult(scenario, batch.tallies);
}

export interface Stage {
  readonly result: Result;
  /** The last stage's result is `run`'s, to the byte. */
  readonly last: boolean;
}

/**
 * Runs in stages that grow fourfold, so that numbers appear at once and sharpen. Each stage goes on from the one
 * before. The early ones have no curves or counters, and only the last has replays.
 */
export async function* runInStages(
  scenario: Scenario,
  options: StudyOptions,
  first = FIRST_STAGE,
): AsyncGenerator<Stage> {
  const batch = new Batch(trialsOf(scenario), options);
  const preview = (): Stage => ({ result: buildResult(scenario, batch.tallies, { preview: true }), last: false });
  const [firstLook] = checkpoints(scenario.duels);
  if (scenario.precision !== undefined && !options.exact && first < firstLook) {
    await batch.playTo(first);
    yield preview();
  }
  let totals: readonly (number | undefined)[] = [];
  for await (totals of settling(batch, scenario, options)) if (batch.tallies[0].duels > 0) yield preview();

  const totalOf = (cell: number): number => totals[cell] ?? 0;
  const isOpen = (duels: number): boolean =>
    !options.exact && totals.some((_, cell) => duels < totalOf(cell) && !batch.isSpent(cell));
  for (let duels = first; isOpen(duels); duels *= STAGE_GROWTH) {
    if (batch.tallies.every((tally, cell) => tally.duels >= Math.min(duels, totalOf(cell)))) continue;
    await batch.playTo((cell) => Math.min(duels, totalOf(cell)), duels >= DETAIL_DUELS ? totalOf : 0);
    yield preview();
  }
  await batch.playTo(totalOf, totalOf);
  yield { result: buildResult(scenario, batch.tallies), last: true };
}

/** How many duels each of a batch's cells takes. With `precision`, it plays as many as it needs to know. */
export async function totalsOf(batch: Batch, scenario: Scenario, options: StudyOptions): Promise<number[]> {
  let totals: readonly (number | undefined)[] = [];
  for await (totals of settling(batch, scenario, options));
  return totals as number[];
}

/** Yields each cell's total after every checkpoint, until none is undefined. */
async function* settling(
  batch: Batch,
  { duels: cap, precision }: Scenario,
  { exact }: StudyOptions,
): AsyncGenerator<readonly (number | undefined)[]> {
  if (precision === undefined || exact) return yield batch.trials.map(() => cap);
  let totals: readonly (number | undefined)[] = batch.trials.map(() => undefined);
  for (const look of checkpoints(cap)) {
    await batch.playTo((cell) => (totals[cell] === undefined ? look : 0));
    totals = totals.map((total, cell) => total ?? settledDuels(batch.tallies[cell], precision, cap));
    yield totals;
    if (!totals.includes(undefined)) return;
  }
}
