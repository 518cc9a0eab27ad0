import type { Stream } from '../dice/stream.ts';
import { Fight } from '../duel/fight.ts';
import { outcomeOf, UNFINISHED } from '../duel/outcome.ts';
import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { DuelFault } from '../errors.ts';
import { Shortcut } from './shortcut.ts';
import { NOT_FOLLOWED } from './walk.ts';
import type { Watcher } from './watcher.ts';

/** A cell stops early if none of its first duels ends: as many as fit in this many turns, within the bounds below. */
const STALEMATE_TURNS = 2_000_000;
const STALEMATE_DUELS = { least: 20, most: 1000 };

/** Plays blocks of one cell's duels: through its graph where that pays, and in full otherwise. */
export class Sampler {
  readonly fight: Fight;
  /** If none of the cell's first duels ends, how many those are. */
  readonly stalemateAfter: number | undefined;
  private readonly stream: Stream;
  private readonly shortcut: Shortcut;

  constructor(ruleset: Ruleset, setup: Setup, stream: Stream) {
    this.stream = stream;
    this.shortcut = new Shortcut(ruleset, setup, stream);
    try {
      this.fight = new Fight(ruleset, setup, stream);
    } catch (thrown) {
      throw new DuelFault(0, thrown);
    }
    const fitting = Math.floor(STALEMATE_TURNS / (setup.maxRounds * this.fight.fighters.length));
    const probed = Math.max(STALEMATE_DUELS.least, Math.min(STALEMATE_DUELS.most, fitting));
    let duel = 0;
    while (duel < probed && outcomeOf(this.playOne(duel, this.fight)) === UNFINISHED) duel++;
    this.stalemateAfter = duel === probed ? probed : undefined;
  }

  watch(watcher: Watcher, from: number, count: number, endings: Int32Array): void {
    for (let duel = 0; duel < count; duel++) endings[duel] = this.playOne(from + duel, watcher);
  }

  /** `ahead` is how many of the cell's duels are known to come after these. */
  play(from: number, count: number, ahead: number, endings: Int32Array): void {
    if (this.shortcut.take(from, count, ahead, endings) === count) return;
    for (let duel = 0; duel < count; duel++) {
      if (endings[duel] === NOT_FOLLOWED) endings[duel] = this.playOne(from + duel, this.fight);
    }
  }

  private playOne(duel: number, player: Fight | Watcher): number {
    this.stream.seek(duel);
    try {
      return player.play();
    } catch (thrown) {
      throw new DuelFault(duel, thrown);
    }
  }
}
