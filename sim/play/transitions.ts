import { Branches } from '../dice/branches.ts';
import { Fight } from '../duel/fight.ts';
import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { InputError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { Gauges } from './gauges.ts';
import { grown } from './grown.ts';
import { States } from './states.ts';

/** States of more numbers than this cost more each, and seldom turn out few enough, so they are refused sooner. */
const USUAL_WIDTH = 16;

export function tooLarge(what: string): InputError {
  return new InputError(
    `This fight is too large to solve exactly: it has ${what}. Leave out --exact and sample it, with --precision 0.1% ` +
      'if the answer must be sharp, or solve a smaller fight with fewer fighters or fewer hit points.',
  );
}

/** Where each state of a fight leads, and how likely each way is. A state is worked out when it is first asked for. */
export class Transitions {
  readonly fight: Fight;
  readonly states: States;
  readonly gauges: Gauges;
  /** For each branch, the state it leads to, or `~outcome` if it ends the duel. */
  targets = new Int32Array(1024);
  /** For each state, three numbers: where its branches start in `targets`, how many there are, and its profile. */
  rows = new Int32Array(1024);
  /** A profile is a state's chance of being cut short, its mean counts, and its branches' chances. Many states share one. */
  profiles = new Float64Array(1024);
  /** Where the chances start in a profile. */
  readonly chancesAt: number;
  readonly mostBranches: number;
  private readonly branches = new Branches();
  private readonly counts: Float64Array;
  private readonly profileBySum = new Map<number, number>();
  private readonly mostStates: number;
  private branchCount = 0;
  private profilesEnd = 0;

  constructor(ruleset: Ruleset, setup: Setup, mostBranches: number) {
    this.mostBranches = mostBranches;
    this.fight = new Fight(ruleset, setup, this.branches);
    this.states = new States(this.fight, true);
    this.gauges = new Gauges(this.fight);
    this.counts = new Float64Array(2 * this.fight.layout.counters.length);
    this.chancesAt = 1 + this.counts.length;
    this.mostStates = Math.floor(LIMITS.exactStates / Math.max(1, this.states.width / USUAL_WIDTH) ** 2);
    this.states.identify();
  }

  /** Where the state's row starts in `rows`. State 0 is the fight before it starts. */
  rowOf(state: number): number {
    if (this.rows[3 * state + 1] === 0) this.workOut(state);
    return 3 * state;
  }

  private workOut(state: number): void {
    const { fight, states, gauges, branches, counts } = this;
    const first = this.branchCount;
    counts.fill(0);
    const complete = branches.forEach(this.mostBranches - first, () => {
      states.restore(state);
      fight.stride();
      if (fight.over) gauges.countSurvivors();
      gauges.drainCounts(counts, branches.chance);
      const at = this.profilesEnd + this.chancesAt + this.branchCount - first;
      this.profiles = grown(this.profiles, at + 1);
      this.profiles[at] = branches.chance;
      this.targets = grown(this.targets, this.branchCount + 1);
      this.targets[this.branchCount++] = fight.over ? ~fight.outcome : states.identify();
      if (states.count > this.mostStates) throw tooLarge(`over ${this.mostStates.toLocaleString('en-US')} states`);
    });
    if (!complete) throw tooLarge(`over ${this.mostBranches.toLocaleString('en-US')} ways for the dice to fall`);
    this.rows = grown(this.rows, 3 * states.count);
    this.rows[3 * state] = first;
    this.rows[3 * state + 1] = this.branchCount - first;
    this.rows[3 * state + 2] = this.keepProfile(this.chancesAt + this.branchCount - first);
  }

  /** Completes the profile just written at the end of `profiles`, and keeps it unless an equal one is there. */
  private keepProfile(length: number): number {
    const { profiles, profilesEnd: start } = this;
    profiles[start] = this.branches.cutChance;
    profiles.set(this.counts, start + 1);
    let sum = length;
    for (let at = 0; at < length; at++) sum += profiles[start + at] * (at + 1);
    const known = this.profileBySum.get(sum);
    let same = 0;
    while (known !== undefined && same < length && profiles[known + same] === profiles[start + same]) same++;
    if (known !== undefined && same === length && known + length <= start) return known;
    this.profileBySum.set(sum, start);
    this.profilesEnd += length;
    return start;
  }
}
