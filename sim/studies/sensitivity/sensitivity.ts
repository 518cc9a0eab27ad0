import { InputError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import type { StudyOptions } from '../../pool/runner.ts';
import type { Knob } from '../../scenario/knobs.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { tidy, tidyEstimate, USUAL_RISK } from '../../stats/intervals.ts';
import type { Tally } from '../../stats/tally.ts';
import { Batch } from '../batch.ts';
import { count, nameOf } from '../labels.ts';
import { stampOf } from '../result.ts';
import { totalsOf } from '../run.ts';
import { Pace } from '../what-if.ts';
import { playPairs, subjectOf } from './pairs.ts';
import type { SensitivityResult, SkippedStep } from './result.ts';
import { chosenCells, chosenKnobs, chosenSteps, type Narrowing } from './selection.ts';
import { Sites } from './sites.ts';
import { type Move, movesOf, type Site } from './stepping.ts';
import { type Played, rankSteps } from './worth.ts';

export type { Narrowing };

interface Wanted {
  readonly knob: Knob;
  readonly sites: readonly Site[];
  /** Why the step could not be taken in the direction asked for. */
  readonly reason?: string;
}

/** Ranks what one step of each stat and rule is worth in win rate. */
export async function sensitivity(scenario: Scenario, options: StudyOptions & Narrowing): Promise<SensitivityResult> {
  const only = [options.only ?? []].flat();
  const [chosen, steps] = [chosenCells(scenario, options), chosenSteps(options)];
  const sites = new Sites(scenario, chosen);
  const wanted = wantedIn(scenario, chosen, only, sites);
  const reached = new Set(wanted.flatMap((one) => one.sites.map(({ cell }) => cell)));
  const cells = reached.size > 0 ? chosen.filter((cell) => reached.has(cell)) : chosen;

  // The unchanged cells go first, so that a fault of their own is not blamed on a step.
  const pace = new Pace(options);
  pace.ahead = wanted.reduce((sum, one) => sum + one.sites.length, 0) * expectedDuels(scenario, options);
  const plain = new Batch(
    cells.map((cell) => subjectOf(scenario, cell)),
    pace.next(),
  );
  const totals = await totalsOf(plain, scenario, options);
  await plain.playTo((at) => totals[at]);
  const unchanged = new Map(cells.map((cell, at) => [cell, plain.tallies[at]]));

  const forward = await takeSteps(scenario, wanted, steps, unchanged, pace);
  const backward = await takeSteps(scenario, forward.refused, -steps, unchanged, pace);
  pace.finish();
  return {
    ...stampOf('sensitivity', scenario.title),
    method: options.exact ? 'exact' : 'sampled',
    seed: scenario.seed,
    ...(scenario.ruleset.cost && { cost_unit: scenario.ruleset.cost.unit }),
    ...(only.length > 0 && { only }),
    scenario: scenario.source,
    cells: cells.map((cell, at) => ({
      cell: cell + 1,
      ...nameOf(scenario.cells[cell]),
      duels: plain.tallies[at].duels,
      win: tidyEstimate(plain.win(at)),
    })),
    steps: rankSteps(scenario, [...forward.played, ...backward.played], sites.isRoster, USUAL_RISK),
    skipped: backward.refused.map(({ knob, reason = '' }): SkippedStep => ({ path: knob.path, reason })),
  };
}

function expectedDuels({ duels, precision }: Scenario, { exact }: StudyOptions): number {
  return exact || precision !== undefined ? 1 : duels;
}

function wantedIn(scenario: Scenario, cells: readonly number[], only: readonly string[], sites: Sites): Wanted[] {
  const wanted: Wanted[] = [];
  let pairs = 0;
  for (const knob of chosenKnobs({ ...scenario, cells: cells.map((cell) => scenario.cells[cell]) }, only)) {
    const found = sites.of(knob);
    if (found.length > 0) wanted.push({ knob, sites: found });
    pairs += found.length;
    if (pairs > LIMITS.cells) {
      const message = `A step of each number in each cell makes more than the limit of ${count(LIMITS.cells)} cells. Choose some with --cell or --only.`;
      throw new InputError([{ file: scenario.source.file, message }]);
    }
  }
  return wanted;
}

/** A step that is out of range, or breaks a rule in any duel, comes back among the `refused`. */
async function takeSteps(
  scenario: Scenario,
  wanted: readonly Wanted[],
  steps: number,
  unchanged: ReadonlyMap<number, Tally>,
  pace: Pace,
): Promise<{ played: Played[]; refused: Wanted[] }> {
  const plans: { readonly one: Wanted; readonly by: number; readonly moves: Move[] | string }[] = [];
  for (const one of wanted) {
    await pace.rest();
    const by = tidy(steps * (one.knob.step ?? 1));
    plans.push({ one, by, moves: movesOf(scenario, one.knob, one.sites, by) });
  }
  const playable = plans.map(({ moves }) => (typeof moves === 'string' ? [] : moves));
  const ends = await playPairs(scenario, playable, unchanged, pace);

  const [played, refused]: [Played[], Wanted[]] = [[], []];
  for (const [at, { one, by, moves }] of plans.entries()) {
    const end = typeof moves === 'string' ? { message: moves } : ends[at];
    if (Array.isArray(end)) played.push({ knob: one.knob, by, outcomes: end });
    else refused.push({ ...one, reason: one.reason ?? end.message });
  }
  return { played, refused };
}
