import { rollByHand, SilentDice } from '../dice/dice.ts';
import { CERTAIN, FIRST_HINT, type Odds } from '../dice/odds.ts';
import { BETWEEN_ROUNDS, Fight } from '../duel/fight.ts';
import { UNFINISHED } from '../duel/outcome.ts';
import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { States } from './states.ts';

export const ROUND_BITS = 9;

/**
 * The nodes of the graph in use. A node is a draw that a fight is about to make: a 0, the guide of its odds, then an edge
 * for each outcome, which the guide's hints index. An edge is the next node, with the number of rounds begun on the way in
 * its low bits, or 0 until it is learned. It is one array for the thread, so that the JIT can take it as a constant.
 */
export const NODES = new Int32Array(1 << (31 - ROUND_BITS));

/** After node 0 come the ends, one for each outcome, which lead back to themselves. */
export const FIRST_DRAW_NODE = 20;
const edgeToEnd = (outcome: number): number => (4 + 4 * outcome) << ROUND_BITS;
export const outcomeAt = (node: number): number => (node >> 2) - 1;
/** The end for a duel that the graph cannot follow, and that must be played in full. */
export const LOST = edgeToEnd(UNFINISHED);

export const MOST_ROUNDS_AN_EDGE = 31;
const MOST_STEPS_AN_EDGE = 10_000;
const MOST_DRAWS_A_STEP = 64;
const MOST_NODES = 400_000;
const MOST_STATE_NUMBERS = 4_000_000;

interface Draw {
  readonly odds: Odds<unknown>;
  /** The state before the step that makes this draw, and how that step's earlier draws fell. */
  readonly state: number;
  readonly earlier: readonly number[];
}

/** Dice that follow a given path, and note the first draw that comes after it. */
class Probe extends SilentDice {
  pending: Odds<unknown> | undefined;
  private path: readonly number[] = [];
  private drawn = 0;

  follow(path: readonly number[]): void {
    this.path = path;
    this.drawn = 0;
    this.pending = undefined;
  }

  draw<Outcome>(odds: Odds<Outcome>): Outcome {
    if (!odds.listed) return rollByHand(odds, this);
    if (this.drawn < this.path.length) return odds.outcomes[this.path[this.drawn++]];
    // The step runs on with any outcome and is then thrown away, which is far quicker than an exception.
    if (this.drawn++ > MOST_DRAWS_A_STEP) throw new RangeError('This step makes too many draws to learn.');
    this.pending ??= odds;
    return odds.outcomes[0];
  }
}

/**
 * What the rules do after each draw, learned by running them the first time that a duel gets there. It is only a cache:
 * a duel that walks the graph makes the same draws, and ends the same, as one that is played in full.
 */
export class Graph {
  /** The edge into the first node. */
  readonly entry: number;
  /** How many edges have been learned. */
  learned = 0;
  /** Whether it has had to give up on an edge for lack of room. */
  full = false;
  private readonly probe = new Probe();
  private readonly fight: Fight;
  readonly states: States;
  private readonly draws: Draw[] = [];
  private readonly edgeToState: number[] = [];
  private end = FIRST_DRAW_NODE;

  /** Takes `NODES` over from any earlier graph. */
  constructor(ruleset: Ruleset, setup: Setup) {
    this.fight = new Fight(ruleset, setup, this.probe);
    this.states = new States(this.fight, false);
    CERTAIN.addGuide();
    for (let outcome = 0; outcome <= UNFINISHED; outcome++) {
      NODES.set([0, CERTAIN.guide, edgeToEnd(outcome)], edgeToEnd(outcome) >> ROUND_BITS);
    }
    this.entry = this.runToNextDraw();
  }

  /** The edge that `luck`, from 0 up to 1, takes out of a node. */
  edgeAt(node: number, luck: number): number {
    if (node < FIRST_DRAW_NODE) return node << ROUND_BITS;
    const draw = this.draws[NODES[node - 1]];
    const position = draw.odds.positionAt(luck);
    NODES[node + FIRST_HINT + position] ||= this.learn(draw, position);
    return NODES[node + FIRST_HINT + position];
  }

  private learn({ state, earlier }: Draw, position: number): number {
    const path = [...earlier, position];
    this.learned++;
    this.states.restore(state);
    const finished = this.tryStep(path);
    if (this.probe.pending !== undefined) return this.addNode({ odds: this.probe.pending, state, earlier: path });
    return finished ? this.runToNextDraw() : LOST;
  }

  private runToNextDraw(): number {
    const { fight, states, probe, edgeToState } = this;
    let rounds = 0;
    for (let steps = 0; !fight.over; steps++) {
      if (fight.phase === BETWEEN_ROUNDS) rounds++;
      if (rounds > MOST_ROUNDS_AN_EDGE || steps > MOST_STEPS_AN_EDGE) return LOST;
      const state = states.tryIdentify(MOST_STATE_NUMBERS);
      if (state < 0) return this.giveUp();
      if (state === edgeToState.length) edgeToState.push(0);
      if (edgeToState[state] === 0) {
        const finished = this.tryStep(NO_DRAWS);
        if (probe.pending !== undefined)
          edgeToState[state] = this.addNode({ odds: probe.pending, state, earlier: NO_DRAWS });
        else if (!finished) return LOST;
      }
      if (edgeToState[state] !== 0) return edgeToState[state] + rounds;
    }
    return edgeToEnd(fight.outcome) + rounds;
  }

  /** A fault is left for the duel that meets it, played in full, to report. */
  private tryStep(path: readonly number[]): boolean {
    this.probe.follow(path);
    try {
      this.fight.stride();
      return true;
    } catch {
      return false;
    }
  }

  private giveUp(): number {
    this.full = true;
    return LOST;
  }

  private addNode(draw: Draw): number {
    const { odds } = draw;
    const node = this.end + 1;
    const end = node + FIRST_HINT + odds.outcomes.length;
    if (end > NODES.length || this.draws.length >= MOST_NODES) return this.giveUp();
    odds.addGuide();
    NODES[node - 1] = this.draws.push(draw) - 1;
    for (let at = node; at < end; at++) NODES[at] = 0;
    NODES[node + 1] = odds.guide;
    this.end = end;
    return node << ROUND_BITS;
  }
}

const NO_DRAWS: readonly number[] = [];
