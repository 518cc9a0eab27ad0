import type { Stream } from '../dice/stream.ts';
import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { Graph } from './graph.ts';
import { NOT_FOLLOWED } from './lanes.ts';
import { Wager } from './wager.ts';
import { Walker } from './walk.ts';

const FEWEST_DUELS = 1_000_000;
const TRIAL_DUELS = 48;
/** A fight whose tracks have this few combinations is likely to have a small graph. */
const NARROW = 20_000;

/** The thread has room for one graph. */
let owner: Shortcut | undefined;
let walker: Walker | undefined;

/** Walks a cell's duels through its graph while that pays. A duel ends the same either way, so the clock can choose. */
export class Shortcut {
  private readonly wager = new Wager();
  private readonly ruleset: Ruleset;
  private readonly setup: Setup;
  private readonly stream: Stream;
  private graph: Graph | undefined;
  private duelsSeen = 0;
  private isTried = false;

  constructor(ruleset: Ruleset, setup: Setup, stream: Stream) {
    this.ruleset = ruleset;
    this.setup = setup;
    this.stream = stream;
  }

  /** `playRest` is told how many duels the graph has followed. If any, their endings are written and the others marked. */
  play(from: number, count: number, ahead: number, endings: Int32Array, playRest: (followed: number) => void): void {
    const { wager } = this;
    this.duelsSeen += count;
    if (this.duelsSeen + ahead < FEWEST_DUELS || !wager.favorsWalking(this.duelsSeen + ahead)) {
      const started = performance.now();
      playRest(0);
      wager.notePlayed(count, performance.now() - started);
      return;
    }
    const duels = this.isTried ? count : Math.min(count, TRIAL_DUELS);
    endings.fill(NOT_FOLLOWED, duels, count);

    walker ??= new Walker();
    const graph = this.ownGraph(walker);
    const [started, learned] = [performance.now(), graph.learned];
    const { draws, followed } = walker.walk(graph, this.stream, this.setup.maxRounds, from, duels, endings);
    playRest(followed);
    const ms = performance.now() - started;
    wager.noteWalked({ duels: count, drawsADuel: draws / duels, learned: graph.learned - learned, ms });
    if (!this.isTried && graph.states.breadth() <= NARROW) wager.raise();
    this.isTried = true;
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
