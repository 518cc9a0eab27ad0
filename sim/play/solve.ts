import { checkTurns } from '../duel/fight.ts';
import { endingOf, UNFINISHED } from '../duel/outcome.ts';
import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { LIMITS } from '../limits.ts';
import type { EndingCount, Tally } from '../stats/tally.ts';
import { Curves, isCharted, LEAST_FIGHTING } from './curves.ts';
import { grown } from './grown.ts';
import { Transitions, tooLarge } from './transitions.ts';

/** A state this unlikely is not followed, nor are the duels still going once they are this unlikely in all. */
const NEGLIGIBLE_STATE = 1e-17;
const NEGLIGIBLE_REST = 1e-13;
/** Branches may be followed this many times as often as they may be worked out. */
const FOLLOWS_A_BRANCH = 75;

/** Works out a cell with no sampling. Throws an `InputError` that says what to do if the fight has too many states. */
export function solve(ruleset: Ruleset, setup: Setup, mostBranches: number = LIMITS.exactBranches): Tally {
  return new Solver(new Transitions(ruleset, setup, mostBranches)).solve();
}

/** Carries probability through the states, round by round, so that cycles need no special care. */
class Solver {
  private readonly transitions: Transitions;
  private readonly endings: EndingCount[] = [];
  private readonly curves: Curves;
  /** The probability waiting in each state, and the states that have some. */
  private waiting = new Float64Array(1024);
  private reached = new Int32Array(1024);
  private reachedCount = 0;
  /** The states at which the next round will start. */
  private parked: number[] = [];
  private readonly ended = new Float64Array(UNFINISHED);
  /** The probability that has passed through the states of each profile. */
  private passed = new Float64Array(1024);
  private unresolved = 0;
  private followed = 0;

  constructor(transitions: Transitions) {
    this.transitions = transitions;
    this.curves = new Curves(transitions.fight.layout.tracks);
  }

  solve(): Tally {
    const { maxRounds } = this.transitions.fight;
    this.waiting[0] = 1;
    this.parked = [0];
    for (let round = 0, charted = 0; ; round++) {
      this.playRound();
      this.ended.forEach((count, outcome) => {
        if (count > 0) this.endings.push({ ending: endingOf(outcome, round), count });
      });
      this.ended.fill(0);
      const fighting = this.parked.reduce((sum, state) => sum + this.waiting[state], 0);
      if (fighting >= LEAST_FIGHTING && isCharted(round)) this.chart(charted++);
      if (fighting < NEGLIGIBLE_REST) return this.tally(fighting);
      if (round === maxRounds) {
        this.endings.push({ ending: endingOf(UNFINISHED, round), count: fighting });
        return this.tally(0);
      }
    }
  }

  private playRound(): void {
    let wave = this.parked;
    this.parked = [];
    for (let turns = 0; wave.length > 0; checkTurns(turns++)) {
      // Lift the whole wave first, since its states may lead to one another.
      const chances = new Float64Array(wave.length);
      for (let at = 0; at < wave.length; at++) {
        chances[at] = this.waiting[wave[at]];
        this.waiting[wave[at]] = 0;
      }
      this.reachedCount = 0;
      for (let at = 0; at < wave.length; at++) this.spread(wave[at], chances[at]);
      if (this.followed > FOLLOWS_A_BRANCH * this.transitions.mostBranches)
        throw tooLarge('too many states for so many rounds');
      wave = [];
      for (let at = 0; at < this.reachedCount; at++) {
        const state = this.reached[at];
        (this.transitions.states.isBetweenRounds(state) ? this.parked : wave).push(state);
      }
    }
  }

  private spread(state: number, chance: number): void {
    if (chance < NEGLIGIBLE_STATE) {
      this.unresolved += chance;
      return;
    }
    const { transitions } = this;
    const row = transitions.rowOf(state);
    this.waiting = grown(this.waiting, transitions.states.count);
    this.reached = grown(this.reached, transitions.states.count);
    const { waiting, reached, ended } = this;
    const { rows, targets, profiles } = transitions;
    const first = rows[row];
    const count = rows[row + 1];
    const profile = rows[row + 2];
    const chancesAt = profile + transitions.chancesAt;
    let { reachedCount } = this;
    for (let branch = 0; branch < count; branch++) {
      const target = targets[first + branch];
      const share = chance * profiles[chancesAt + branch];
      if (target < 0) ended[~target] += share;
      else if (share > 0) {
        if (waiting[target] === 0) reached[reachedCount++] = target;
        waiting[target] += share;
      }
    }
    this.reachedCount = reachedCount;
    this.followed += count;
    this.passed = grown(this.passed, profile + 1);
    this.passed[profile] += chance;
  }

  private chart(row: number): void {
    const { states, gauges } = this.transitions;
    for (const state of this.parked) {
      states.restore(state);
      this.curves.add(row, row + 1, gauges.readTracks(), 0, this.waiting[state]);
    }
  }

  private tally(abandoned: number): Tally {
    const { profiles, chancesAt, gauges } = this.transitions;
    const totals = new Float64Array(chancesAt);
    this.passed.forEach((passed, profile) => {
      for (let at = 0; passed > 0 && at < chancesAt; at++) totals[at] += passed * profiles[profile + at];
    });
    return {
      duels: 0,
      endings: this.endings,
      unresolved: this.unresolved + abandoned + totals[0],
      detail: { duels: 0, curves: this.curves.rows(1), counters: gauges.nameCounts(totals.subarray(1)) },
    };
  }
}
