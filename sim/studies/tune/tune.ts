import { InputError } from '../../errors.ts';
import type { StudyOptions } from '../../pool/runner.ts';
import { SEEDS } from '../../scenario/sampling.ts';
import type { Scenario, TuneSpec } from '../../scenario/scenario.ts';
import { outcomeRate } from '../../stats/estimates.ts';
import { USUAL_RISK, zOf } from '../../stats/intervals.ts';
import { stampOf } from '../result.ts';
import { isMirror, Pace } from '../what-if.ts';
import { confirm } from './confirm.ts';
import { Contest } from './contest.ts';
import { Ledger, ladderTo } from './ledger.ts';
import { describeNumber, nearestEqual } from './ranges.ts';
import type { TunedNumber, TuneResult } from './result.ts';
import { expectedWork, search } from './search.ts';
import { Space } from './space.ts';

/** The chance of taking an even mirror match for an uneven one, which only costs time. */
const MIRROR_RISK = 1e-4;

/** Finds the values of the scenario's `tune.adjust` that bring every cell nearest the target. */
export async function tune(scenario: Scenario, options: StudyOptions): Promise<TuneResult> {
  const space = new Space(scenario, specOf(scenario));
  const duels = options.exact ? 1 : duelsOf(scenario);
  const fresh = { duels, seed: scenario.seed === SEEDS.max ? 0 : scenario.seed + 1 };
  const pace = new Pace(options);
  const ledger = new Ledger(space, ladderTo(duels), pace);
  const movable = [...scenario.cells.keys()].filter((cell) => space.bearing[cell].length > 0);

  async function attempt(setAside: readonly number[]): Promise<Pick<TuneResult, 'search' | 'numbers' | 'cells'>> {
    const watched = movable.filter((cell) => !setAside.includes(cell));
    const contest = new Contest(ledger, watched.length > 0 ? watched : [...scenario.cells.keys()]);
    pace.ahead = 2 * scenario.cells.length * duels;
    pace.expected = pace.ahead + expectedWork(contest);
    const { finalists, exhaustive } = await search(contest);
    if (finalists.length === 0) throw refusalOf(ledger);
    const point = await nearestEqual(contest, finalists);
    const numbers: TunedNumber[] = [];
    for (const knob of point.keys()) numbers.push(await describeNumber(contest, finalists[0], point, knob));
    pace.ahead = 0;
    pace.expected = 0;
    const cells = await confirm(space, point, fresh, pace);
    if (setAside.some((cell) => !cells[cell].reached && !cells[cell].too_close)) return attempt([]);
    const refused = [...ledger.met.values()].filter(Boolean).length;
    return { search: { tried: ledger.met.size - refused, exhaustive, refused, duels: ledger.duels }, numbers, cells };
  }

  const { search: effort, numbers, cells } = await attempt(await evenMirrors(ledger, movable));
  pace.finish();
  const isMissed = cells.some((cell) => !cell.reached && !cell.too_close);
  return {
    ...stampOf('tune', scenario.title),
    method: options.exact ? 'exact' : 'sampled',
    reached: cells.every((cell) => cell.reached),
    too_close: !isMissed && cells.some((cell) => cell.too_close),
    values: Object.fromEntries(numbers.map(({ path, value }) => [path, value])),
    target: space.spec.target,
    tolerance: space.spec.tolerance,
    search: effort,
    seed: scenario.seed,
    fresh_seed: fresh.seed,
    scenario: scenario.source,
    numbers,
    cells,
  };
}

export function specOf({ tune: spec, source: { file } }: Scenario): TuneSpec {
  if (spec !== undefined) return spec;
  const example = 'tune: { target: 50%, adjust: { fighters.knight.hp: { from: 10, to: 30 } } }';
  throw new InputError([{ file, message: `There is no "tune" to say what may change. Add one, such as:  ${example}` }]);
}

/** With `precision`, as many as give an even fight that interval. */
function duelsOf({ duels, precision }: Scenario): number {
  return precision === undefined ? duels : Math.min(duels, Math.ceil((zOf(USUAL_RISK) / (2 * precision)) ** 2));
}

/** Mirror matches that are on target already. A change to both sides alike should leave them so, and they sit out. */
async function evenMirrors(ledger: Ledger, movable: readonly number[]): Promise<number[]> {
  const { scenario, spec, start } = ledger.space;
  const mirrors = movable.filter((cell) => isMirror(scenario.cells[cell]));
  if (mirrors.length === movable.length) return [];
  const [valid] = await ledger.play([{ point: start, cells: mirrors }], 0);
  return (valid?.cells ?? []).filter((cell) => {
    const { low, high } = outcomeRate(ledger.talliesOf(start, cell)[0], 'win', MIRROR_RISK);
    return Math.abs(spec.target - 0.5) <= spec.tolerance && low <= 0.5 + 1e-9 && high >= 0.5 - 1e-9;
  });
}

function refusalOf({ space, met }: Ledger): InputError {
  const [objection] = met.values();
  const message = `The ruleset refuses all the values tried under "adjust". ${objection?.problems[0].message}`;
  return new InputError([{ file: space.scenario.source.file, message }]);
}
