import type { Knob } from '../../scenario/knobs.ts';
import type { Cell, Scenario } from '../../scenario/scenario.ts';
import { type Estimate, tidy, tidyEstimate } from '../../stats/intervals.ts';
import type { Step } from './result.ts';
import type { Move } from './stepping.ts';

/** Exact changes smaller than this are rounding. */
const GRAIN = 1e-10;
const EFFECTS: readonly Step['effect'][] = ['real', 'noise', 'none'];

/** A move that has been played. */
export interface Outcome extends Move {
  readonly duels: number;
  /** Whether any duel got another winner, or the exact win rate another value. */
  readonly stirred: boolean;
  changeAt(risk?: number): Estimate;
}

export interface Played {
  readonly knob: Knob;
  readonly by: number;
  readonly outcomes: readonly Outcome[];
}

export function isClear({ low, high }: Estimate): boolean {
  return low > GRAIN || high < -GRAIN;
}

/** Ranks the steps. The chance that any of those called real is mere luck is under `risk`. */
export function rankSteps(scenario: Scenario, played: readonly Played[], isRoster: boolean, risk: number): Step[] {
  const tried = played.filter(({ outcomes }) => outcomes.some(({ stirred }) => stirred)).length;
  return played
    .map((step) => worthOf(scenario, step, isRoster, risk / tried))
    .sort(
      (one, other) =>
        EFFECTS.indexOf(one.effect) - EFFECTS.indexOf(other.effect) ||
        Math.abs(other.change.value) - Math.abs(one.change.value),
    );
}

function worthOf(scenario: Scenario, { knob, by, outcomes }: Played, isRoster: boolean, risk: number): Step {
  const [{ from, to, duels }] = outcomes;
  const isOwned = isRoster && outcomes.every(({ owner }) => owner !== undefined);
  const meanAt = (forOwner: boolean, chance?: number): Estimate =>
    meanOf(
      outcomes.map(({ owner, changeAt }) => scaled(changeAt(chance), forOwner && owner === 'b' ? -1 : 1)),
      duels > 0,
    );
  // With several cells, a step may show in their mean, or move them in opposite ways.
  const isReal = (): boolean =>
    outcomes.length === 1
      ? isClear(meanAt(isOwned, risk))
      : isClear(meanAt(isOwned, risk / 2)) ||
        outcomes.some(({ changeAt }) => isClear(changeAt(risk / 2 / outcomes.length)));
  const cost = knob.keys[0] === 'fighters' ? costOf(scenario, outcomes) : 0;
  return {
    path: knob.path,
    description: knob.description,
    by,
    ...(outcomes.every((outcome) => outcome.from === from) && { from, to }),
    effect: !outcomes.some(({ stirred }) => stirred) ? 'none' : isReal() ? 'real' : 'noise',
    side: isOwned ? 'owner' : 'a',
    change: tidyEstimate(meanAt(isOwned)),
    ...(cost !== 0 && { cost, per_cost: tidyEstimate(scaled(meanAt(true), 1 / cost)) }),
    cells: outcomes.map((outcome) => ({
      cell: outcome.cell + 1,
      duels: outcome.duels,
      change: tidyEstimate(outcome.changeAt()),
      ...(isOwned && outcome.owner === 'b' && { reversed: true }),
    })),
  };
}

function scaled({ value, low, high }: Estimate, factor: number): Estimate {
  const ends = [low * factor, high * factor];
  return { value: value * factor, low: Math.min(...ends), high: Math.max(...ends) };
}

/** Each cell has dice of its own, so sampled margins add in squares. Exact ones are bounds, and simply add. */
function meanOf(changes: readonly Estimate[], isSampled: boolean): Estimate {
  const total = (of: (change: Estimate) => number): number => changes.reduce((sum, change) => sum + of(change), 0);
  const margin = (of: (change: Estimate) => number): number =>
    (isSampled ? Math.sqrt(total((change) => of(change) * of(change))) : total(of)) / changes.length;
  const value = total((change) => change.value) / changes.length;
  return {
    value,
    low: value - margin((change) => change.value - change.low),
    high: value + margin((change) => change.high - change.value),
  };
}

function costOf({ ruleset: { cost }, cells }: Scenario, moves: readonly Move[]): number {
  if (cost === undefined) return 0;
  const extras = moves.map(({ cell, stepped, owner = 'a' }) => {
    const priceOf = (fight: Cell): number =>
      fight[owner].reduce((sum, { sheet }) => sum + cost.of(sheet, fight.rules), 0);
    return priceOf(stepped) - priceOf(cells[cell]);
  });
  return tidy(extras.reduce((sum, extra) => sum + extra) / extras.length);
}
