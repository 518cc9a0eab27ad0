import type { Fight } from '../duel/fight.ts';
import type { Fighter, Side } from '../duel/fighter.ts';
import { type Ending, endingOf, LOSS, WIN } from '../duel/outcome.ts';
import type { Detail } from '../stats/tally.ts';
import { Curves, isCharted } from './curves.ts';
import { Gauges } from './gauges.ts';

/** A winner has come back if, after some round, his share of health was this much under the loser's. */
const COMEBACK_DEFICIT = 0.25;

/** Plays duels one by one, and notes what the curves, counters and findings need. */
export class Watcher {
  private readonly fight: Fight;
  private readonly gauges: Gauges;
  private readonly curves: Curves;
  private readonly counts: Float64Array;
  /** By the side that struck first, then by outcome. */
  private readonly firstStrikes = new Int32Array(8);
  private duels = 0;
  private decided = 0;
  private comebacks = 0;

  constructor(fight: Fight) {
    this.fight = fight;
    this.gauges = new Gauges(fight);
    this.curves = new Curves(fight.layout.tracks);
    this.counts = new Float64Array(2 * fight.layout.counters.length);
    this.gauges.drainCounts(this.counts, 0);
  }

  play(): Ending {
    const { fight } = this;
    fight.start();
    const fullA = this.healthOf(fight.a);
    const fullB = this.healthOf(fight.b);
    let aTrailed = false;
    let bTrailed = false;
    let rounds = 0;
    while (!fight.over) {
      if (isCharted(rounds)) this.curves.add(rounds, this.gauges.readTracks(), 1);
      const lead = this.healthOf(fight.a) * fullB - this.healthOf(fight.b) * fullA;
      const deficit = COMEBACK_DEFICIT * fullA * fullB;
      aTrailed ||= lead <= -deficit;
      bTrailed ||= lead >= deficit;
      if (rounds === fight.maxRounds) break;
      fight.playRound();
      rounds++;
    }

    const { outcome, firstStriker } = fight;
    this.duels++;
    if (fight.over) this.gauges.countSurvivors();
    if (firstStriker !== undefined) this.firstStrikes[(firstStriker.allies === fight.a ? 0 : 4) + outcome]++;
    if (outcome <= LOSS && fullA > 0 && fullB > 0) {
      this.decided++;
      if (outcome === WIN ? aTrailed : bTrailed) this.comebacks++;
    }
    return endingOf(outcome, rounds);
  }

  detail(): Detail {
    const { duels, decided, firstStrikes } = this;
    this.gauges.drainCounts(this.counts, 1);
    const struck = (at: number, won: number, lost: number) => ({
      duels: firstStrikes.subarray(at, at + 4).reduce((sum, count) => sum + count),
      won: firstStrikes[at + won],
      lost: firstStrikes[at + lost],
    });
    return {
      duels,
      curves: this.curves.rows(duels),
      counters: this.gauges.nameCounts(this.counts.map((count) => count / duels)),
      ...(firstStrikes.some(Boolean) && { firstStrike: { a: struck(0, WIN, LOSS), b: struck(4, LOSS, WIN) } }),
      ...(decided > 0 && { comebacks: { duels: this.comebacks, decided } }),
    };
  }

  private healthOf({ fighters }: Side<Fighter>): number {
    const { ruleset } = this.fight;
    if (ruleset.health === undefined) return 0;
    let total = 0;
    for (let position = 0; position < fighters.length; position++) {
      if (!fighters[position].out) total += ruleset.health(fighters[position] as never);
    }
    return total;
  }
}
