import { packageFile } from '../../sim/files/package.ts';
import { readScenario } from '../../sim/files/read-scenario.ts';
import type { Estimate } from '../../sim/studies/result.ts';
import { D20, type Lots, referenceDuel } from '../duels.ts';
import { against, atLeast, atMost, lastResult, type Row, tiltyard, timeRun, write } from '../measure.ts';

/** A paired change needs fewer duels than two separate runs by the ratio of their intervals' squared widths. */
export function* pairing(): Generator<Row> {
  const path = 'fighters.one.hp';
  timeRun(write({ ...referenceDuel(), duels: 1_000_000, vary: { [path]: [45, 46] }, baseline: { [path]: 45 } }));
  const [before, after] = lastResult().cells;
  const square = ({ low, high }: Estimate): number => (high - low) ** 2;
  const saving = (square(before.win) + square(after.win)) / square(after.change as Estimate);
  yield atLeast('Duels saved by pairing, for one more hit point', saving, 4, '×');
}

export async function* tuning(): AsyncGenerator<Row> {
  const file = packageFile('scenarios/arg-weapon-multipliers.yaml');
  const { cells } = await readScenario(file);
  const tuned = tiltyard('tune', file, '--out', 'tuned').seconds;
  const played = timeRun(file, '--duels', Math.round(200_000_000 / cells.length));
  yield atMost('Tuning six multipliers, against 200 million duels', tuned / played, 1, '×', against(tuned, played));
}

/** Each command on 10 cells and on 100. */
export function* commands(lots: Lots): Generator<Row> {
  const study = D20.draw(lots);
  const sizes = [10, 100].map((cells) => {
    const scenario = {
      ...study,
      duels: 100_000,
      vary: {
        'fighters.one.hp': { from: 40, to: 49, step: 1 },
        'fighters.other.hp': { from: 45, to: 44 + cells / 10, step: 1 },
      },
      expect: [{ measure: 'win', between: ['20%', '80%'] }],
      tune: { target: '50%', adjust: { 'fighters.one.damage_bonus': { from: 0, to: 12, step: 1 } } },
    };
    const file = write(scenario);
    const edited = write({ ...scenario, fighters: { ...study.fighters, one: { ...study.fighters.one, to_hit: 9 } } });
    const run = timeRun(file);
    for (const shard of [1, 2]) tiltyard('run', file, '--shard', `${shard}/2`, '--out', `shard-${shard}`);
    const time = (...words: string[]): number => tiltyard(...words, '--out', 'study').seconds;
    return {
      run,
      tune: time('tune', file),
      sensitivity: time('sensitivity', file),
      check: time('check', file),
      diff: time('diff', file, edited),
      report: time('report', 'out/result.json'),
      merge: time('merge', 'shard-1/result.json', 'shard-2/result.json'),
    };
  });
  for (const command of Object.keys(sizes[0]) as (keyof (typeof sizes)[0])[]) {
    const [small, large] = sizes.map((size) => size[command]);
    yield atMost(`\`${command}\` on 100 cells, against 10`, large / small, 10, '×', against(large, small));
  }
}
