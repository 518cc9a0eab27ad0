import type { Stream } from '../dice/stream.ts';
import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { Graph } from './graph.ts';
import { NOT_FOLLOWED } from './lanes.ts';
import { Walker } from './walk.ts';

/** What learning an edge and walking one cost, in draws of a duel that is played in full. */
const COSTS = { asWritten: { learning: 25, walking: 0.25 }, compiled: { learning: 80, walking: 0.7 } };
const FEWEST_DUELS = 1_000_000;
const TRIAL_DUELS = 48;
/** A fight whose tracks have this few combinations is likely to have a small graph. */
const NARROW = 20_000;
/** The share of the cell's work that may be lost on a graph before it saves anything. */
const STAKE = { narrow: 0.1, broad: 0.005 };

/** The thread has room for one graph. */
let owner: Shortcut | undefined;
let walker: Walker | undefined;

/** Decides when a cell's duels walk its graph. A duel ends the same either way, so the choice can be made by trial. */
export class Shortcut {
  private readonly ruleset: Ruleset;
  private readonly setup: Setup;
  private readonly stream: Stream;
  private graph: Graph | undefined;
  private duelsSeen = 0;
  /** What may be lost for each duel; unknown until the trial. */
  private stake: number | undefined;
  /** What the graph has cost beyond what it has saved. */
  private loss = 0;

  constructor(ruleset: Ruleset, setup: Setup, stream: Stream) {
    this.ruleset = ruleset;
    this.setup = setup;
    this.stream = stream;
  }

  /** Returns how many of the duels it follows. If any, it writes their endings and marks the others. */
  take(from: number, count: number, ahead: number, endings: Int32Array, isCompiled: boolean): number {
    this.duelsSeen += count;
    if (this.duelsSeen + ahead < FEWEST_DUELS) return 0;
    const affordable = this.loss < (this.stake ?? 0) * (this.duelsSeen + ahead);
    const walking = this.stake === undefined ? Math.min(count, TRIAL_DUELS) : affordable ? count : 0;
    endings.fill(NOT_FOLLOWED, walking, count);
    if (walking === 0) return 0;

    walker ??= new Walker();
    const graph = this.ownGraph(walker);
    const learnedBefore = graph.learned;
    const { draws, followed } = walker.walk(graph, this.stream, this.setup.maxRounds, from, walking, endings);
    const costs = isCompiled ? COSTS.compiled : COSTS.asWritten;
    const loss = (graph.learned - learnedBefore) * costs.learning + draws * (costs.walking - followed / walking);
    this.loss += loss;
    this.stake ??= (draws / walking) * (graph.states.breadth() <= NARROW ? STAKE.narrow : STAKE.broad);
    if (graph.full && loss > 0) this.loss = Infinity;
    return followed;
  }

  private ownGraph({ board }: Walker): Graph {
    if (this.graph === undefined) {
      if (owner !== undefined) owner.graph = undefined;
      owner = this;
      this.graph = new Graph(this.ruleset, this.setup, board);
    }
    return this.graph;
  }
}
