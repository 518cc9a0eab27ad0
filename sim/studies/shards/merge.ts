import { InputError } from '../../errors.ts';
import type { ParseOptions } from '../../scenario/parse.ts';
import { isExact } from '../../stats/estimates.ts';
import { mergeTallies, type Tally } from '../../stats/tally.ts';
import { buildResult } from '../build-result.ts';
import type { Result } from '../result.ts';
import type { StoredResult } from '../stored/parse-result.ts';
import { scenarioOf } from '../stored/restore.ts';
import { gather, type Named } from './gather.ts';
import type { Part } from './shard.ts';

/** Joins a run's shards, given in any order, into the very result of an unsharded run. */
export async function merge(given: readonly (StoredResult | Named)[], options?: ParseOptions): Promise<Result> {
  const shards = gather(given.map((one, at) => ('format' in one ? { file: `item ${at + 1}`, result: one } : one)));
  const scenario = await scenarioOf(shards[0].result, options);
  const joined: (Part | undefined)[] = scenario.cells.map(() => undefined);
  for (const { file, result } of shards) {
    for (const part of result.parts) {
      const before = joined[part.cell];
      const follows = part.from === (before?.to ?? 0) && part.total === (before ?? part).total;
      if (!(part.cell in joined && follows && isWhole(part))) {
        throw new InputError([
          { file, message: `This shard's duels of cell ${part.cell + 1} do not fit. Run it again.` },
        ]);
      }
      joined[part.cell] = before ? { ...part, tally: mergeTallies(before.tally, part.tally) } : part;
    }
  }
  const tallies = joined.map((part, cell): Tally => {
    if (part !== undefined && part.to === part.total) return part.tally;
    throw new InputError(`The shards lack duels of cell ${cell + 1}. Run them again.`);
  });
  return buildResult(scenario, tallies);
}

function isWhole({ from, to, tally }: Part): boolean {
  const counted = tally.endings.reduce((sum, { count }) => sum + count, 0);
  return isExact(tally) || (counted === tally.duels && (tally.stalemate || counted === to - from));
}
