export { chartsOf } from './library/charts.ts';
export { loadResult, loadScenario, type ScenarioInput, type ScenarioText } from './library/inputs.ts';
export type { Options } from './library/options.ts';
export { check, diff, merge, replay, run, runShard, sensitivity, tune } from './library/studies.ts';
export {
  type Chart,
  type ChartOptions,
  cellsCsv,
  chartPng,
  chartSvg,
  type Look,
  markdownSummary,
  narrationText,
  reportHtml,
  type Study,
  terminalSummary,
} from './reports/index.ts';
export * from './sim/authoring.ts';
export { InputError, type Problem } from './sim/errors.ts';
export type { DuelEvent } from './sim/play/narrate.ts';
export { TaskFault } from './sim/pool/failure.ts';
export type { Progress, Runner } from './sim/pool/runner.ts';
export { type ThreadOptions, threadRunner } from './sim/pool/threads/pool.ts';
export { type QueueOptions, queueRunner } from './sim/queue/runner.ts';
export type { Changes } from './sim/scenario/changes.ts';
export type { Scenario, Settings } from './sim/scenario/scenario.ts';
export type { Estimate } from './sim/stats/intervals.ts';
export type { CheckResult } from './sim/studies/check/result.ts';
export type { DiffResult } from './sim/studies/diff/result.ts';
export type { CellResult, Finding, Replay, Result, Roster } from './sim/studies/result.ts';
export type { SensitivityResult, Step } from './sim/studies/sensitivity/result.ts';
export type { Shard, ShardResult } from './sim/studies/shards/shard.ts';
export { resultJson } from './sim/studies/stored/result-json.ts';
export type { TunedCell, TunedNumber, TuneResult } from './sim/studies/tune/result.ts';
