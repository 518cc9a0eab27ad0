import { displayable } from '../reports/display.ts';
import { readResult } from '../sim/files/read-result.ts';
import { FROM_DISK } from '../sim/files/read-scenario.ts';
import { checkRewritable, writeTuned } from '../sim/files/write-tuned.ts';
import { check as checkScenarios } from '../sim/studies/check/check.ts';
import type { CheckResult } from '../sim/studies/check/result.ts';
import { diff as diffStudies } from '../sim/studies/diff/diff.ts';
import type { DiffResult } from '../sim/studies/diff/result.ts';
import { type DuelChoice, replay as replayDuel } from '../sim/studies/replay.ts';
import type { Replay, Result } from '../sim/studies/result.ts';
import { run as runScenario } from '../sim/studies/run.ts';
import type { SensitivityResult } from '../sim/studies/sensitivity/result.ts';
import { type Narrowing, sensitivity as rankSteps } from '../sim/studies/sensitivity/sensitivity.ts';
import { merge as mergeShards } from '../sim/studies/shards/merge.ts';
import { runShard as runScenarioShard, type Shard, type ShardResult } from '../sim/studies/shards/shard.ts';
import type { TuneResult } from '../sim/studies/tune/result.ts';
import { tune as tuneScenario } from '../sim/studies/tune/tune.ts';
import { isPath, loadScenario, open, type Path, pathOf, type ScenarioInput } from './inputs.ts';
import { type Options, withOptions } from './options.ts';

/** Plays every cell of a scenario, or solves it with `exact`. */
export function run(input: ScenarioInput, options: Options = {}): Promise<Result> {
  return withOptions(options, async (study) =>
    displayable(await runScenario(await loadScenario(input, options), study)),
  );
}

/** Judges the `expect` of one scenario or several. A failure is no error: read `verdict`. */
export function check(inputs: ScenarioInput | readonly ScenarioInput[], options: Options = {}): Promise<CheckResult> {
  return withOptions(options, async (study) => {
    const scenarios = await Promise.all([inputs].flat().map((input) => loadScenario(input, options)));
    return displayable(await checkScenarios(scenarios, study));
  });
}

/** Says what really changed between two scenarios or two results. */
export function diff(old: ScenarioInput, next: ScenarioInput, options: Options = {}): Promise<DiffResult> {
  return withOptions(options, async (study) =>
    displayable(await diffStudies(await open(old, options), await open(next, options), study)),
  );
}

/** Finds the values under `tune` that bring every cell nearest the target. `write` puts them into the scenario's file. */
export function tune(
  input: ScenarioInput,
  { write, ...options }: { readonly write?: boolean } & Options = {},
): Promise<TuneResult> {
  return withOptions(options, async (study) => {
    const scenario = await loadScenario(input, options);
    if (write) await checkRewritable(scenario);
    const result = await tuneScenario(scenario, study);
    if (write) await writeTuned(scenario, result.values);
    return displayable(result);
  });
}

/** Ranks what one step of each stat and rule is worth in win rate. */
export function sensitivity(
  input: ScenarioInput,
  { only, cells, steps, ...options }: Narrowing & Options = {},
): Promise<SensitivityResult> {
  return withOptions(options, async (study) =>
    displayable(await rankSteps(await loadScenario(input, options), { ...study, only, cells, steps })),
  );
}

/** Narrates the very duel that `run` plays: by default, the first duel of the first cell. */
export function replay(
  input: ScenarioInput,
  { cell = 1, duel = 1, ...options }: Partial<DuelChoice> & Options = {},
): Promise<Replay> {
  return withOptions(options, async (study) =>
    displayable(await replayDuel(await loadScenario(input, options), { cell, duel }, study)),
  );
}

/** Plays one share of a run, such as `{ index: 2, of: 5 }`, for `merge`. */
export function runShard(input: ScenarioInput, shard: Shard, options: Options = {}): Promise<ShardResult> {
  return withOptions(options, async (study) => runScenarioShard(await loadScenario(input, options), shard, study));
}

/** Joins a run's shards, in any order, into the very result of an unsharded run. */
export async function merge(shards: readonly (ShardResult | Path)[]): Promise<Result> {
  const given = shards.map((shard) => (isPath(shard) ? readResult(pathOf(shard)) : shard));
  return displayable(await mergeShards(given, FROM_DISK));
}
