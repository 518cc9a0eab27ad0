import { describe, expect, it } from 'vitest';
import type { Scenario } from '../../sim/scenario/scenario.ts';
import { run } from '../../sim/studies/run.ts';
import { merge } from '../../sim/studies/shards/merge.ts';
import { slicesOf } from '../../sim/studies/shards/plan.ts';
import { runShard, type ShardResult } from '../../sim/studies/shards/shard.ts';
import { parseResult } from '../../sim/studies/stored/parse-result.ts';
import { resultJson } from '../../sim/studies/stored/result-json.ts';
import { BRAWL, EXACT, FINDING, OPTIONS, SWEEP, scenario, seeds, tosses } from './support.ts';

async function shardsOf(study: Scenario, of: number, options = OPTIONS) {
  const shards = [];
  for (const index of seeds(of)) {
    const file = `${index}.json`;
    shards.push({
      file,
      result: parseResult(file, resultJson(await runShard(study, { index, of }, options))) as ShardResult,
    });
  }
  return shards;
}

const duelsIn = ({ result }: { result: ShardResult }) => result.parts.reduce((sum, { tally }) => sum + tally.duels, 0);
const MANY = 'vary: { fighters.caller.odds: { from: 0, to: 1, step: 0.01 } }\nbaseline: { fighters.caller.odds: 0.5 }';
const STUCK = 'max_rounds: 20\nvary: { rules.pace: [0, 0.1] }\nbaseline: { rules.pace: 0 }';

describe('shards', () => {
  it.each([
    ['one huge cell', 5, () => scenario(`${BRAWL}duels: 120001`), true],
    ['one huge cell with a precision', 3, () => scenario(`${BRAWL}precision: 0.3%`), true],
    ['a baseline', 4, () => scenario(`${SWEEP}duels: 30000`), true],
    ['a baseline with a precision', 4, () => scenario(`${SWEEP}precision: 0.5%`), true],
    ['many small cells', 7, () => tosses(`duels: 300\n${MANY}`), true],
    ['many cells with a precision', 2, () => tosses(`precision: 3%\n${MANY}`), false],
    ['more shards than duels', 5, () => tosses('duels: 3'), true],
    ['stalemates', 5, () => tosses(`duels: 9000\n${STUCK}`), false],
    ['stalemates with a precision', 5, () => tosses(`precision: 1%\n${STUCK}`), false],
  ])('merge to the bytes of a whole run, for %s', async (_, of, open, isEven) => {
    const study = await open();
    const shards = await shardsOf(study, of);
    expect(resultJson(await merge(shards.toReversed(), FINDING))).toBe(resultJson(await run(study, OPTIONS)));
    const sizes = shards.map(duelsIn);
    if (isEven) expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
  });

  it('merge when solved', async () => {
    const study = await scenario(SWEEP);
    const shards = (await shardsOf(study, 2, EXACT)).map(({ result }) => result);
    expect(resultJson(await merge(shards, FINDING))).toBe(resultJson(await run(study, EXACT)));
  });

  it('do not give one shard all of a slow stretch of cells', () => {
    const early = slicesOf(Array(1000).fill(10), 1, 4).filter(({ cell }) => cell < 250);
    expect(Math.abs(early.length - 250 / 4)).toBeLessThan(20);
  });
});

describe('merge', () => {
  const study = () => tosses('duels: 300');
  const refusalOf = (shards: Parameters<typeof merge>[0]) => expect(merge(shards, FINDING)).rejects;

  it('names a shard that is missing or repeated', async () => {
    const [one, two, three] = await shardsOf(await study(), 3);
    await refusalOf([three, one]).toThrow('Shard 2/3 is missing.');
    await refusalOf([two]).toThrow('Shards 1/3, 3/3 are missing.');
    await refusalOf([one, two, three, { ...two, file: 'copy.json' }]).toThrow(
      'copy.json  Shard 2/3 is given twice: here, and in 2.json.',
    );
  });

  it('names the odd one out, even if it comes first', async () => {
    const [one, ...rest] = await shardsOf(await study(), 3);
    const firstOf = async (other: Scenario, of = 3, options = OPTIONS) => (await shardsOf(other, of, options))[0];
    const odd = [
      [await firstOf(await tosses('duels: 300', '{ odds: 0.6 }')), 'is from another scenario than 2.json'],
      [await firstOf((await study()).with({ seed: 2 })), 'is from a run with other flags'],
      [await firstOf(await study(), 3, EXACT), 'is from a run with other flags'],
      [await firstOf(await study(), 4), 'another number of shards'],
      [{ ...one, result: { ...one.result, version: '0.0.1' } }, 'is from Tiltyard 0.0.1'],
      [{ ...one, result: { ...one.result, build: '0.1.0+another' } }, 'Use one version throughout'],
      [{ ...one, result: await run(await study(), OPTIONS) }, 'not a shard'],
    ] as const;
    for (const [shard, message] of odd)
      await refusalOf([shard, ...rest]).toThrow(new RegExp(`^1.json .*${message}.*$`));
  });

  it('refuses shards whose duels do not add up, and code that has changed', async () => {
    const [one, two] = await shardsOf(await study(), 2);
    const withParts = (parts: ShardResult['parts']) => ({ ...two, result: { ...two.result, parts } });
    await refusalOf([one, withParts([])]).toThrow('The shards lack duels of cell 1.');
    await refusalOf([one, withParts(one.result.parts)]).toThrow("2.json  This shard's duels of cell 1 do not fit.");
    const ruleset = { kind: 'module', file: 'coin.ts', digest: 'older' } as const;
    await refusalOf([one, two].map(({ result }) => ({ ...result, ruleset }))).toThrow('coin.ts  This is not the code');
  });
});
