import { Stream } from '../dice/stream.ts';
import { outcomeOf, WIN } from '../duel/outcome.ts';
import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { DETAIL_DUELS, type EndingCount, type Tally } from '../stats/tally.ts';
import { BLOCK } from './board.ts';
import { grown } from './grown.ts';
import { expectDuels } from './player.ts';
import { Sampler } from './sampler.ts';
import { Watcher } from './watcher.ts';

/** Duels `from` up to `to` of one cell, counting from 0. */
export interface Sampling {
  readonly setup: Setup;
  readonly seed: number;
  readonly from: number;
  readonly to: number;
  /** A cell to play the same duels in, for `paired`. */
  readonly twin?: Setup;
  /** Watch those of these duels that are among the cell's first `DETAIL_DUELS`. `from` must be 0. */
  readonly detail?: boolean;
  /** How many duels this thread can expect from the study. It only helps to choose how to play them. */
  readonly planned?: number;
}

const endings = new Int32Array(BLOCK);

/** Plays a range of duels. The tally depends on the arguments alone, never on what was played before. */
export function sample(ruleset: Ruleset, { setup, seed, from, to, twin, detail, planned = 0 }: Sampling): Tally {
  expectDuels(planned);
  const twinWins = twin && winsOf(samplerFor(ruleset, twin, seed), from, to);
  const twinEnd = from + (twinWins?.duels ?? 0);
  const sampler = samplerFor(ruleset, setup, seed);
  const end = endOf(sampler, from, to);
  const counter = new EndingCounter();
  const paired = { duels: Math.min(end, twinEnd) - from, gained: 0, lost: 0 };
  const count = (first: number, size: number): void => {
    counter.add(first, size);
    if (twinWins !== undefined) countChanges(paired, twinWins.bits, first - from, Math.min(size, twinEnd - first));
  };

  const watcher = detail ? new Watcher(sampler.fight, sampler.stream) : undefined;
  const watchedEnd = watcher ? Math.min(end, DETAIL_DUELS) : from;
  inBlocks(from, watchedEnd, (first, size) => {
    watcher?.play(first, size, watchedEnd - first - size, endings);
    count(first, size);
  });
  const watched = watcher?.detail();
  inBlocks(watchedEnd, end, (first, size) => {
    sampler.play(first, size, end - first - size, endings);
    count(first, size);
  });

  return {
    duels: end - from,
    endings: counter.rows(),
    ...(twinWins && { paired }),
    ...(sampler.stalemateAfter !== undefined && { stalemate: true }),
    ...(watched && { detail: watched }),
  };
}

function endOf({ stalemateAfter }: Sampler, from: number, to: number): number {
  return Math.max(from, Math.min(to, stalemateAfter ?? to));
}

function inBlocks(from: number, to: number, play: (first: number, size: number) => void): void {
  for (let first = from; first < to; first += BLOCK) play(first, Math.min(BLOCK, to - first));
}

class EndingCounter {
  private counts = new Float64Array(256);
  private readonly firstDuels = new Map<number, number>();

  add(first: number, size: number): void {
    for (let duel = 0; duel < size; duel++) {
      const ending = endings[duel];
      if (ending >= this.counts.length) this.counts = grown(this.counts, ending + 1);
      if (this.counts[ending]++ === 0) this.firstDuels.set(ending, first + duel);
    }
  }

  rows(): EndingCount[] {
    return [...this.firstDuels]
      .map(([ending, firstDuel]) => ({ ending, count: this.counts[ending], firstDuel }))
      .sort((one, other) => one.ending - other.ending);
  }
}

function countChanges(
  paired: { gained: number; lost: number },
  twinWins: Int32Array,
  offset: number,
  size: number,
): void {
  let gained = 0;
  let lost = 0;
  for (let duel = 0; duel < size; duel++) {
    const twinWon = (twinWins[(offset + duel) >>> 5] >>> (offset + duel)) & 1;
    const won = +(outcomeOf(endings[duel]) === WIN);
    gained += won & ~twinWon;
    lost += twinWon & ~won;
  }
  paired.gained += gained;
  paired.lost += lost;
}

interface Wins {
  readonly duels: number;
  /** One for each duel. */
  readonly bits: Int32Array;
}

let lastTwin: { sampler: Sampler; from: number; to: number; wins: Wins } | undefined;

/** Many cells in a row share a twin, so the last is remembered. */
function winsOf(sampler: Sampler, from: number, to: number): Wins {
  if (lastTwin?.sampler === sampler && lastTwin.from === from && lastTwin.to === to) return lastTwin.wins;
  const duels = endOf(sampler, from, to) - from;
  const bits = new Int32Array(Math.ceil(duels / 32));
  inBlocks(from, from + duels, (first, size) => {
    sampler.play(first, size, to - first - size, endings);
    for (let duel = 0, at = first - from; duel < size; duel++, at++) {
      bits[at >>> 5] |= +(outcomeOf(endings[duel]) === WIN) << at;
    }
  });
  lastTwin = { sampler, from, to, wins: { duels, bits } };
  return lastTwin.wins;
}

/** A run in stages comes back to every cell, and compiles again each one that was not kept. */
const MOST_SAMPLERS = 32;
let kept: { ruleset: Ruleset; stream: Stream; samplers: Map<string, Sampler> } | undefined;

/** A cell comes back chunk after chunk, each time as a new copy, and should find what was learned of it. */
function samplerFor(ruleset: Ruleset, { rules, a, b, maxRounds }: Setup, seed: number): Sampler {
  if (kept?.ruleset !== ruleset || kept.stream.seed !== seed)
    kept = { ruleset, stream: new Stream(seed), samplers: new Map() };
  const { samplers, stream } = kept;
  const setup = { a, b, maxRounds, rules };
  const content = JSON.stringify(setup);
  const sampler = samplers.get(content) ?? new Sampler(ruleset, setup, stream);
  samplers.delete(content);
  samplers.set(content, sampler);
  if (samplers.size > MOST_SAMPLERS) samplers.delete(samplers.keys().next().value as string);
  return sampler;
}
