import type { Stream } from '../dice/stream.ts';
import type { Fight } from '../duel/fight.ts';
import { LOSS, outcomeOf, UNFINISHED, WIN } from '../duel/outcome.ts';
import { DuelFault } from '../errors.ts';
import type { Detail } from '../stats/tally.ts';
import { Curves } from './curves.ts';
import { HEADER, keepDiary, newDiary, ROW_HEADER, rowLengthOf } from './diary.ts';
import { Gauges } from './gauges.ts';
import { Player } from './player.ts';

/** A winner has come back if, after some charted round, his share of health was this much under the loser's. */
const COMEBACK_DEFICIT = 0.25;

/** Plays duels with a diary, and gathers from it what the curves, counters and findings need. */
export class Watcher {
  private readonly fight: Fight;
  private readonly player: Player<[Float64Array, Float64Array]>;
  private readonly diary: Float64Array;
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
    this.diary = newDiary(fight);
    this.fightersCounts = new Float64Array(fight.fighters.length * counters.length);
    this.player = new Player(fight, stream, keepDiary, [this.diary, this.fightersCounts], true);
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
      for (let duel = 0, at = 0; duel < played; duel++, done++) {
        endings[done] = player.endings[duel];
        try {
          at = this.read(at, outcomeOf(endings[done]));
        } catch (thrown) {
          throw new DuelFault(from + done, thrown);
        }
      }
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

  /** Reads one duel's entry, and returns where the next starts. */
  private read(header: number, outcome: number): number {
    const { diary, curves, fight } = this;
    const rowLength = rowLengthOf(fight);
    const first = header + HEADER;
    const end = first + (diary[header] | 0) * rowLength;
    const fullA = diary[first + 1];
    const fullB = diary[first + 2];
    const winner = outcome === WIN ? 1 : -1;
    let behind = 0;
    for (let at = first; at < end; at += rowLength) {
      curves.add(diary[at] | 0, diary, at + ROW_HEADER, 1);
      behind |= +(winner * (diary[at + 2] * fullA - diary[at + 1] * fullB) >= COMEBACK_DEFICIT * fullA * fullB);
    }
    this.duels++;
    this.firstStrikes[4 * diary[header + 1] + outcome]++;
    if (outcome <= LOSS && end > first && fullA > 0 && fullB > 0) {
      this.decided++;
      this.comebacks += behind;
    }
    return fight.ruleset.survive === undefined ? end : this.readSurvivors(end, outcome);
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
