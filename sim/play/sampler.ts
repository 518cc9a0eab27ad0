import type { Stream } from '../dice/stream.ts';
import { Fight } from '../duel/fight.ts';
import { outcomeOf, UNFINISHED } from '../duel/outcome.ts';
import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { DuelFault } from '../errors.ts';
import { NOT_FOLLOWED } from './lanes.ts';
import { Player } from './player.ts';
import { Shortcut } from './shortcut.ts';

/** A cell stops early if none of its first duels ends: as many as fit in this many turns, within the bounds below. */
const STALEMATE_TURNS = 2_000_000;
const STALEMATE_DUELS = { least: 20, most: 10_000 };
/** Rules that roll thousands of times a turn get fewer. */
const STALEMATE_DRAWS = 30_000_000;

/** Plays blocks of one cell's duels in the quickest way that it has: through its graph, its kernel, or as written. */
export class Sampler {
  readonly fight: Fight;
  readonly stream: Stream;
  /** If none of the cell's first duels ends, how many those are. */
  readonly stalemateAfter: number | undefined;
  private readonly shortcut: Shortcut;
  private readonly player: Player<[]>;

  constructor(ruleset: Ruleset, setup: Setup, stream: Stream) {
    this.stream = stream;
    this.shortcut = new Shortcut(ruleset, setup, stream);
    try {
      this.fight = new Fight(ruleset, setup, stream);
    } catch (thrown) {
      throw new DuelFault(0, thrown);
    }
    this.player = new Player(this.fight, stream, playDuels, [], false);
    const fitting = Math.floor(STALEMATE_TURNS / (setup.maxRounds * this.fight.fighters.length));
    const probed = Math.max(STALEMATE_DUELS.least, Math.min(STALEMATE_DUELS.most, fitting));
    this.stalemateAfter = this.unfinishedAmong(probed);
  }

  /** How many duels were tried, if none of them ended. */
  private unfinishedAmong(most: number): number | undefined {
    let duel = 0;
    for (let draws = 0; duel < most && draws < STALEMATE_DRAWS; draws += this.stream.drawn) {
      if (outcomeOf(this.playOne(duel++)) !== UNFINISHED) return undefined;
    }
    return duel;
  }

  /** `ahead` is how many of the cell's duels are known to come after these. */
  play(from: number, count: number, ahead: number, endings: Int32Array): void {
    this.shortcut.play(from, count, ahead, endings, (followed) => {
      if (followed < count / 2) {
        this.player.play(from, count, ahead);
        endings.set(this.player.endings.subarray(0, count));
      } else if (followed < count) this.playUnfollowed(from, count, endings);
    });
  }

  private playUnfollowed(from: number, count: number, endings: Int32Array): void {
    for (let duel = 0; duel < count; duel++)
      if (endings[duel] === NOT_FOLLOWED) endings[duel] = this.playOne(from + duel);
  }

  private playOne(duel: number): number {
    this.player.playAsWritten(duel, 1);
    return this.player.endings[0];
  }
}

export function playDuels(from: number, count: number, fight: Fight, stream: Stream, endings: Int32Array): number {
  for (let duel = 0; duel < count; duel++) {
    stream.seek((from + duel) | 0);
    endings[duel] = fight.play();
  }
  return count;
}
