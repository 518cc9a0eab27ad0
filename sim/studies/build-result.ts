import { assumptionsOf } from '../scenario/knobs.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { isExact } from '../stats/estimates.ts';
import { tidy } from '../stats/intervals.ts';
import type { Tally } from '../stats/tally.ts';
import { cellResultsOf } from './cell-result.ts';
import { excerptsOf } from './excerpts.ts';
import { findingsOf } from './findings/index.ts';
import { type Result, stampOf } from './result.ts';

/** Turns each cell's tally into a result. A `preview` is of a run that is still going, and narrates nothing. */
export function buildResult(scenario: Scenario, tallies: readonly Tally[], { preview = false } = {}): Result {
  const { ruleset, precision } = scenario;
  const exact = isExact(tallies[0]);
  const target = targetOf(scenario);
  const cells = cellResultsOf(scenario, tallies);
  return {
    ...stampOf('run', scenario.title),
    method: exact ? 'exact' : 'sampled',
    seed: scenario.seed,
    max_rounds: scenario.maxRounds,
    ...(precision !== undefined && !exact && !preview && { precision }),
    ruleset: {
      name: ruleset.name,
      source: scenario.rulesetSource,
      tracks: ruleset.tracks,
      counters: ruleset.counters ?? {},
      ...(ruleset.cost && { cost_unit: ruleset.cost.unit }),
    },
    scenario: scenario.source,
    rules: scenario.rules,
    fighters: scenario.fighters,
    assumptions: preview ? [] : assumptionsOf(scenario),
    round_robin: scenario.roundRobin,
    axes: scenario.axes,
    ...(target && { target }),
    ...findingsOf(scenario, cells, tallies),
    cells,
    replays: preview ? [] : excerptsOf(scenario, cells, tallies),
  };
}

function targetOf({ tune, expect, cells }: Scenario): Result['target'] {
  const overall = expect.filter((one) => one.measure === 'win' && one.cells.length === cells.length);
  if (overall.length > 0) {
    return {
      low: Math.max(...overall.map(({ atLeast = 0 }) => atLeast)),
      high: Math.min(...overall.map(({ atMost = 1 }) => atMost)),
    };
  }
  if (tune === undefined) return undefined;
  const { target, tolerance } = tune;
  return { low: Math.max(0, tidy(target - tolerance)), high: Math.min(1, tidy(target + tolerance)) };
}
