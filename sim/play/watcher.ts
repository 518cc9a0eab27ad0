import type { Stream } from '../dice/stream.ts';
import type { Fight } from '../duel/fight.ts';
import { LOSS, outcomeOf, UNFINISHED, WIN } from '../duel/outcome.ts';
import { DuelFault } from '../errors.ts';
import type { Detail } from '../stats/tally.ts';
import { Curves } from './curves.ts';
import { HEADER, keepDiary, type Notes, newNotes, rowLengthOf } from './diary.ts';
import { Gauges } from './gauges.ts';
import { Player } from './player.ts';

/** A winner has come back if, after some charted round, his share of health was this much under the loser's. */
const COMEBACK_DEFICIT = 0.25;

/** Plays duels with a diary, and gathers from it what the curves, counters and findings need. */
export class Watcher {
  private readonly fight: Fight;
  private readonly player: Player<Notes>;
  private readonly diary: Float64Array;
  private readonly healths: Float64Array;
  private readonly fightersCounts: Float64Array;
  private readonly gauges: Gauges;
  private readonly curves: Curves;
  private readonly counts: Float64Array;
  /** By the side that struck first, then by outcome. */
  private readonly firstStrikes = new Int32Array(12);
  private duels = 0;
  private decided = 0;
  private comebacks = 0;

  constructor(fight: Fight, stream: Stream) {
    const { counters, tracks } = fight.layout;
    this.fight = fight;
    const notes = newNotes(fight);
    [this.diary, this.healths, this.fightersCounts] = notes;
    this.player = new Player(fight, stream, keepDiary, notes, true);
    this.gauges = new Gauges(fight);
    this.curves = new Curves(tracks);
    this.counts = new Float64Array(2 * counters.length);
  }

  /** `ahead` is how many duels will be watched after these. */
  play(from: number, count: number, ahead: number, endings: Int32Array): void {
    const { player, fight } = this;
    for (let done = 0; done < count; ) {
      const played = player.play(from + done, count - done, ahead);
      for (const { counts, index } of fight.fighters) {
        fight.layout.counts.load(counts, this.fightersCounts, index * fight.layout.counts.size);
      }
      endings.set(player.endings.subarray(0, played), done);
      this.readDiary(from + done, played);
      done += played;
      this.gauges.drainCounts(this.counts, 1);
    }
  }

  detail(): Detail {
    const { duels, decided, firstStrikes } = this;
    const struck = (at: number, won: number, lost: number) => ({
      duels: firstStrikes.subarray(at, at + 4).reduce((sum, count) => sum + count),
      won: firstStrikes[at + won],
      lost: firstStrikes[at + lost],
    });
    const firstStrike = { a: struck(4, WIN, LOSS), b: struck(8, LOSS, WIN) };
    return {
      duels,
      curves: this.curves.rows(duels),
      counters: this.gauges.nameCounts(this.counts.map((count) => count / duels)),
      ...(firstStrike.a.duels + firstStrike.b.duels > 0 && { firstStrike }),
      ...(decided > 0 && { comebacks: { duels: this.comebacks, decided } }),
    };
  }

  private readDiary(from: number, count: number): void {
    const { diary, curves, fight, firstStrikes } = this;
    const { endings } = this.player;
    const rowLength = rowLengthOf(fight);
    const hasSurvivors = fight.ruleset.survive !== undefined;
    let duel = 0;
    try {
      for (let at = 0, health = 0; duel < count; duel++) {
        const outcome = outcomeOf(endings[duel]);
        const rows = diary[at] | 0;
        firstStrikes[4 * (diary[at + 1] | 0) + outcome]++;
        curves.add(0, rows, diary, at + HEADER, 1);
        if (outcome <= LOSS && rows > 0) this.readHealths(health, health + 2 * rows, outcome);
        health += 2 * rows;
        at += HEADER + rows * rowLength;
        if (hasSurvivors) at = this.readSurvivors(at, outcome);
      }
    } catch (thrown) {
      throw new DuelFault(from + duel, thrown);
    }
    this.duels += count;
  }

  private readHealths(from: number, to: number, outcome: number): void {
    const { healths } = this;
    const winner = from + +(outcome === LOSS);
    const loser = from + +(outcome === WIN);
    const winnerFull = healths[winner];
    const loserFull = healths[loser];
    if (!(winnerFull > 0 && loserFull > 0)) return;
    const deficit = COMEBACK_DEFICIT * winnerFull * loserFull;
    let behind = 0;
    for (let row = 2; row < to - from; row += 2) {
      behind |= +(healths[loser + row] * winnerFull - healths[winner + row] * loserFull >= deficit);
    }
    this.decided++;
    this.comebacks += behind;
  }

  private readSurvivors(from: number, outcome: number): number {
    const { diary } = this;
    const { fighters, layout } = this.fight;
    let at = from;
    for (let index = 0; index < fighters.length; index++, at += 1 + layout.fighter.size) {
      fighters[index].out = diary[at] === 1;
      layout.fighter.load(fighters[index], diary, at + 1);
    }
    if (outcome !== UNFINISHED) this.gauges.countSurvivors();
    return at;
  }
}
