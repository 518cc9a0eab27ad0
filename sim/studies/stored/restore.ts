import { InputError } from '../../errors.ts';
import { type ParseOptions, parseScenario } from '../../scenario/parse.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Result } from '../result.ts';
import type { ShardResult } from '../shards/shard.ts';

/** The scenario that a result came from. Only a TypeScript ruleset needs `options`, and its code must be unchanged. */
export async function scenarioOf(result: Result | ShardResult, options?: ParseOptions): Promise<Scenario> {
  const scenario = await parseScenario(result.scenario, options);
  const [then, now] = [result.study === 'shard' ? result.ruleset : result.ruleset.source, scenario.rulesetSource];
  if (then.kind === 'module' && now.kind === 'module' && then.digest !== now.digest) {
    throw new InputError([{ file: then.file, message: 'This is not the code that the result was played with.' }]);
  }
  return scenario;
}
