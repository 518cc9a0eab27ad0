import { scoreOf } from '../../stats/estimates.ts';
import { type Estimate, tidyEstimate } from '../../stats/intervals.ts';
import type { Roster } from '../result.ts';
import { type Chooser, type Contest, contestsOf } from './contests.ts';
import { equilibriumOf } from './equilibrium.ts';
import type { Evidence } from './evidence.ts';
import { allowingForSeats, meansOf, opposite, type Payoffs, payoffsOf } from './payoffs.ts';

/** How one side's options fare in a contest. */
export interface Standing extends Chooser {
  readonly foe: Chooser;
  /** With intervals that hold together. */
  readonly payoffs: Payoffs;
  /** Each option's mean score, with a 95% interval. */
  readonly means: readonly Estimate[];
  /** Best first. */
  readonly order: readonly number[];
  readonly mix: readonly number[];
}

export interface Standings {
  readonly setting: string;
  /** Side a's and side b's, or one for both if they have the same options. */
  readonly sides: readonly Standing[];
}

export function standingsOf(evidence: Evidence): Standings[] {
  const contests = contestsOf(evidence);
  const usual = contests.length > 0 ? evidence.tallies.map((tally) => scoreOf(tally)) : [];
  return contests.map((contest) => ({ setting: contest.setting, sides: sidesOf(contest, evidence.scores, usual) }));
}

function sidesOf(contest: Contest, scores: readonly Estimate[], usual: readonly Estimate[]): Standing[] {
  const { a, b } = contest;
  const standing = (chooser: Chooser, foe: Chooser, payoffs: Payoffs, shown: Payoffs): Standing => {
    const means = meansOf(shown, a === b).map(tidyEstimate);
    const order = [...means.keys()].sort((one, other) => means[other].value - means[one].value);
    return { ...chooser, foe, payoffs, means, order, mix: equilibriumOf(payoffs) };
  };
  const [sure, shown] = [allowingForSeats(contest, scores, payoffsOf(contest, scores)), payoffsOf(contest, usual)];
  return [standing(a, b, sure, shown), ...(a === b ? [] : [standing(b, a, opposite(sure), opposite(shown))])];
}

export function rostersOf({ setting, sides }: Standings): Roster[] {
  return sides.map(({ name, field, options, means, order, mix }) => {
    const subject = sides.length === 1 ? (field ?? 'fighters') : field ? `${name}'s ${field}` : name;
    return {
      title: setting === '' ? subject : `${subject} (${setting})`,
      ranking: order.map((at) => ({
        option: options[at],
        score: means[at],
        equilibrium: Math.round(mix[at] * 1e6) / 1e6,
      })),
    };
  });
}
