import { compile } from '../compile/kernel.ts';
import { scriptsFor } from '../compile/reveal.ts';
import { callingOut } from '../compile/walk/calls.ts';
import type { Stream } from '../dice/stream.ts';
import { Board, SETTING } from './board.ts';
import type { Graph } from './graph.ts';
import { type Careful, walkLanes } from './lanes.ts';

export interface Walked {
  readonly draws: number;
  /** How many of the duels have an ending. */
  readonly followed: number;
}

/** Walks blocks of duels through one graph at a time. */
export class Walker {
  readonly board = new Board();
  private readonly run: (from: number, count: number) => number;
  private graph: Graph | undefined;
  private stream: Stream | undefined;

  constructor() {
    const { board } = this;
    const careful: Careful = (edge, lane, next) => {
      const stream = this.stream as Stream;
      stream.key = board.keys[lane];
      stream.mate = board.mates[lane];
      stream.next = next;
      return (this.graph as Graph).edgeAfter(edge, stream.luck());
    };
    const specialFor = (callee: unknown) => (callee === careful ? callingOut(careful) : undefined);
    const world = { scripts: scriptsFor(walkLanes), changing: [], specialFor };
    const kernel = compile(world, walkLanes, [board, careful], board.arena);
    this.run = (from, count) => kernel?.run(from, count) ?? walkLanes(from, count, board, careful);
  }

  /** The graph must be the last that was built on this walker's board. */
  walk(graph: Graph, stream: Stream, maxRounds: number, from: number, count: number, endings: Int32Array): Walked {
    const { settings, salts } = this.board;
    if (stream !== this.stream) salts.set(stream.salts);
    this.graph = graph;
    this.stream = stream;
    settings[SETTING.entry] = graph.entry;
    settings[SETTING.keyOffset] = stream.keyOffset;
    settings[SETTING.mateOffset] = stream.mateOffset;
    settings[SETTING.maxRounds] = maxRounds;
    const followed = this.run(from | 0, count);
    endings.set(this.board.endings.subarray(0, count));
    return { draws: settings[SETTING.draws], followed };
  }
}
