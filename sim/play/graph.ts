import { rollByHand, SilentDice } from '../dice/dice.ts';
import { FIRST_HINT, GUIDE_SIZE, Odds } from '../dice/odds.ts';
import { BETWEEN_ROUNDS, Fight } from '../duel/fight.ts';
import { UNFINISHED } from '../duel/outcome.ts';
import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { type Board, GUIDE_PAGES, NODE_SHIFT, NODE_WORDS, ROUND_BITS } from './board.ts';
import { States } from './states.ts';

/** After node 0 come the ends, one for each outcome, which lead back to themselves. */
export const FIRST_DRAW_NODE = 20;
const edgeTo = (node: number, page: number): number => (node << NODE_SHIFT) | (page << ROUND_BITS);
/** The first guide page is that of `CERTAIN`. */
const edgeToEnd = (outcome: number): number => edgeTo(4 + 4 * outcome, 1);
export const outcomeAt = (node: number): number => (node >> 2) - 1;
/** The end for a duel that the graph cannot follow, and that must be played in full. */
export const LOST = edgeToEnd(UNFINISHED);

/** The rounds of two edges must add up within their bits. */
const MOST_ROUNDS_AN_EDGE = (1 << (ROUND_BITS - 1)) - 1;
const MOST_STEPS_AN_EDGE = 10_000;
const MOST_DRAWS_A_STEP = 64;
const CERTAIN = new Odds([0], [1]);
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
  private readonly board: Board;
  private readonly pages = new Map<Odds<unknown>, number>();
  private readonly oddsByPage: (Odds<unknown> | undefined)[] = [undefined];
  private readonly probe = new Probe();
  private readonly fight: Fight;
  readonly states: States;
  private readonly draws: Draw[] = [];
  private readonly edgeToState: number[] = [];
  private end = FIRST_DRAW_NODE;

  /** Takes the board over from any earlier graph. */
  constructor(ruleset: Ruleset, setup: Setup, board: Board) {
    this.board = board;
    this.fight = new Fight(ruleset, setup, this.probe);
    this.states = new States(this.fight, false);
    this.pageOf(CERTAIN);
    for (let outcome = 0; outcome <= UNFINISHED; outcome++) {
      board.nodes.set([0, 0, edgeToEnd(outcome)], edgeToEnd(outcome) >>> NODE_SHIFT);
    }
    this.entry = this.runToNextDraw();
  }

  /** The edge that `luck`, from 0 up to 1, takes next. */
  edgeAfter(edge: number, luck: number): number {
    const { nodes } = this.board;
    const node = edge >>> NODE_SHIFT;
    // The odds of a page are in the processor's cache, and the draws are too many to be.
    const odds = this.oddsByPage[(edge >>> ROUND_BITS) % GUIDE_PAGES] ?? this.draws[nodes[node + 1]].odds;
    const position = odds.positionAt(luck);
    nodes[node + FIRST_HINT + position] ||= this.learn(this.draws[nodes[node + 1]], position);
    return nodes[node + FIRST_HINT + position];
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
      if (state < 0) return LOST;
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

  /** Page 0 is all zeros, and serves odds for which there is no room. */
  private pageOf(odds: Odds<unknown>): number {
    const { pages } = this;
    if (!pages.has(odds) && pages.size + 1 < GUIDE_PAGES) {
      pages.set(odds, this.oddsByPage.push(odds) - 1);
      odds.writeGuide(this.board.guides, pages.size * GUIDE_SIZE);
    }
    return pages.get(odds) ?? 0;
  }

  private addNode(draw: Draw): number {
    const { odds } = draw;
    const node = this.end;
    const end = node + FIRST_HINT + odds.outcomes.length;
    if (end > NODE_WORDS) return LOST;
    const { nodes } = this.board;
    nodes.fill(0, node, end);
    nodes[node + 1] = this.draws.push(draw) - 1;
    this.end = end;
    return edgeTo(node, this.pageOf(odds));
  }
}

const NO_DRAWS: readonly number[] = [];
