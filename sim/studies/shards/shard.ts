import { InputError } from '../../errors.ts';
import { BUILD } from '../../files/build.ts';
import type { StudyOptions } from '../../pool/runner.ts';
import type { RulesetSource } from '../../rulesets/source.ts';
import type { Scenario, ScenarioSource } from '../../scenario/scenario.ts';
import type { Tally } from '../../stats/tally.ts';
import { thinnedTally } from '../../stats/thinning.ts';
import { Batch, type Trial, trialsOf } from '../batch.ts';
import { type Stamp, stampOf } from '../result.ts';
import { totalsOf } from '../run.ts';
import { type Slice, slicesOf } from './plan.ts';

/** With `precision`, shards take whole cells once there are this many each: enough to even out. */
const CELLS_TO_DEAL = 50;

export interface Shard {
  /** From 1 to `of`. */
  readonly index: number;
  readonly of: number;
}

export interface Part extends Slice {
  /** How many duels the whole cell takes. Solving a cell counts as 1. */
  readonly total: number;
  readonly tally: Tally;
}

/** What `run --shard` writes. */
export interface ShardResult extends Stamp<'shard'> {
  readonly shard: Shard;
  /** Two commits may share a version and not their dice. */
  readonly build: string;
  readonly method: 'sampled' | 'exact';
  readonly ruleset: RulesetSource;
  readonly scenario: ScenarioSource;
  readonly parts: readonly Part[];
}

/** Plays one shard's share of a scenario, for `merge`. */
export async function runShard(scenario: Scenario, shard: Shard, options: StudyOptions): Promise<ShardResult> {
  const { index, of } = shard;
  if (!Number.isSafeInteger(of) || !Number.isInteger(index) || index < 1 || index > of) {
    throw new InputError(`There is no shard ${index}/${of}. Shards count from 1, as in 2/5.`);
  }
  const trials = trialsOf(scenario);
  const isDealt = options.exact || (scenario.precision !== undefined && trials.length >= CELLS_TO_DEAL * of);
  const parts = await (isDealt ? playWholeCells : playSlices)(scenario, trials, shard, options);
  return {
    ...stampOf('shard', scenario.title),
    shard: { index, of },
    build: BUILD,
    method: options.exact ? 'exact' : 'sampled',
    ruleset: scenario.rulesetSource,
    scenario: scenario.source,
    parts: parts.map((part) => ({ ...part, tally: thinnedTally(part.tally, trials.length) })),
  };
}

async function playWholeCells(
  scenario: Scenario,
  trials: readonly Trial[],
  { index, of }: Shard,
  options: StudyOptions,
): Promise<Part[]> {
  const ones = trials.map(() => 1);
  const own = slicesOf(ones, index, of).map(({ cell }) => (options.exact ? { scenario, cell } : trials[cell]));
  const batch = new Batch(own, options);
  const totals = options.exact ? ones : await totalsOf(batch, scenario, options);
  const totalOf = (trial: number): number => totals[trial];
  await batch.playTo(totalOf, totalOf);
  return own.map(({ cell }, at) => ({ cell, from: 0, to: totals[at], total: totals[at], tally: batch.tallies[at] }));
}

/** With `precision`, every shard plays the few duels that settle each cell's total, and so makes the same plan. */
async function playSlices(
  scenario: Scenario,
  trials: readonly Trial[],
  { index, of }: Shard,
  options: StudyOptions,
): Promise<Part[]> {
  const unpaired = trials.map(({ cell }) => ({ scenario, cell }));
  const totals = await totalsOf(new Batch(unpaired, options), scenario, options);
  const slices = slicesOf(totals, index, of);
  const own = slices.map(({ cell, from }) => ({ ...trials[cell], from }));
  const batch = new Batch(own, options);
  await batch.playTo(
    (at) => slices[at].to,
    (at) => (slices[at].from === 0 ? totals[slices[at].cell] : 0),
  );
  return slices.map((slice, at) => ({ ...slice, total: totals[slice.cell], tally: batch.tallies[at] }));
}
