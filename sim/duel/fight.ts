import type { Dice } from '../dice/dice.ts';
import type { Distribution } from '../dice/distribution.ts';
import type { Odds } from '../dice/odds.ts';
import { Stream } from '../dice/stream.ts';
import { RuleError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Duel } from './duel.ts';
import type { Fighter, Side, Writable } from './fighter.ts';
import { type Layout, layoutOf } from './layout.ts';
import { DRAW, type Ending, endingOf, LOSS, UNFINISHED, WIN } from './outcome.ts';
import type { Entrant, Ruleset, Setup } from './ruleset.ts';
import { type Turns, turnsOf } from './turns.ts';

/** The tick of a fighter who is out. It stays a small integer in every JavaScript engine. */
export const NEVER = (1 << 30) - 1;

export const NOT_STARTED = 0;
export const BETWEEN_ROUNDS = 1;
export const IN_ROUND = 2;

/** The ruleset's hooks as the engine calls them, knowing nothing of the game's own types. */
interface Hooks {
  start(duel: Duel): void;
  startRound?(duel: Duel): void;
  turn?(duel: Duel, fighter: Fighter): void;
  endRound?(duel: Duel): void;
}

/** One cell's fighters and the flow of their rounds. It is reset for each duel, and allocates nothing while it plays. */
export class Fight implements Duel {
  readonly ruleset: Ruleset;
  readonly layout: Layout;
  readonly rules: unknown;
  readonly maxRounds: number;
  readonly fighters: readonly Writable<Fighter>[];
  readonly a: Writable<Side<Fighter>>;
  readonly b: Writable<Side<Fighter>>;
  readonly shared: Record<string, number>;
  readonly tell: Dice['tell'];
  over = false;
  now = 0;
  phase = NOT_STARTED;
  /** 0 until someone strikes, then 1 for side a or 2 for side b. */
  firstToStrike = 0;
  /** 1 once the rules have scheduled any turn. Until then, each fighter has one turn a round. */
  hasScheduled = 0;
  /** The dice that the rules' rolls go to. A stream is also kept apart, so that the JIT sees nothing else in a batch. */
  private readonly luck: Dice;
  private readonly stream: Stream | undefined;
  private readonly hooks: Hooks;
  private readonly turns: Turns;
  private readonly isPair: boolean;
  private readonly ticksPerRound: number;

  constructor(ruleset: Ruleset, setup: Setup, luck: Dice) {
    this.ruleset = ruleset;
    this.hooks = ruleset as Hooks;
    this.layout = layoutOf(ruleset);
    this.rules = setup.rules;
    this.maxRounds = setup.maxRounds;
    this.ticksPerRound = ruleset.ticksPerRound?.(setup.rules) ?? 1;
    this.shared = this.layout.shared.create();
    this.luck = luck;
    this.stream = luck instanceof Stream ? luck : undefined;
    this.tell = luck.tell;

    const entrants = [...setup.a, ...setup.b];
    this.isPair = entrants.length === 2 && this.ticksPerRound === 1 && ruleset.turn !== undefined;
    const names = distinctNames(entrants);
    const sheets = [...new Set(entrants.map(({ sheet }) => sheet))];
    const stats = new Map(sheets.map((sheet) => [sheet, ruleset.prepare(sheet, setup.rules)]));
    this.a = { name: 'a', standing: setup.a.length } as Side<Fighter>;
    this.b = { name: 'b', standing: setup.b.length } as Side<Fighter>;
    this.fighters = entrants.map(({ sheet }, index) => {
      const [allies, enemies] = index < setup.a.length ? [this.a, this.b] : [this.b, this.a];
      return this.layout.newFighter(
        names[index],
        index,
        stats.get(sheet),
        this.layout.counts.create(),
        allies,
        enemies,
      );
    });
    this.turns = turnsOf(this.fighters, ruleset.steadyPlaces === true);
    for (const side of [this.a, this.b]) {
      side.fighters = this.fighters.filter(({ allies }) => allies === side);
      side.first = side.fighters[0];
    }
  }

  roll(label: string, distribution: Distribution): number {
    return this.stream !== undefined ? this.stream.draw(distribution.odds) : this.luck.roll(label, distribution);
  }

  draw<Outcome>(odds: Odds<Outcome>): Outcome {
    return this.stream !== undefined ? this.stream.draw(odds) : this.luck.draw(odds);
  }

  schedule(fighter: Writable<Fighter>, tick: number): void {
    this.hasScheduled = 1;
    if (!fighter.out) fighter.due = tick;
    this.turns.noteMove(fighter);
  }

  knockOut(fighter: Writable<Fighter>): void {
    if (fighter.out) return;
    fighter.out = true;
    fighter.due = NEVER;
    this.turns.noteMove(fighter);
    const side: Writable<Side<Fighter>> = fighter.allies;
    if (--side.standing === 0) this.over = true;
    else while (side.first.out) side.first = this.fighters[side.first.index + 1];
  }

  noteStrike(fighter: Fighter): void {
    this.firstToStrike ||= fighter.allies === this.a ? 1 : 2;
  }

  /** The outcome if the duel stopped now. */
  get outcome(): number {
    if (!this.over) return UNFINISHED;
    return this.a.standing > 0 ? WIN : this.b.standing > 0 ? LOSS : DRAW;
  }

  /** Plays a whole duel with the dice as they stand. */
  play(): Ending {
    this.start();
    let rounds = 0;
    for (; !this.over && rounds < this.maxRounds; rounds++) this.playRound();
    return endingOf(this.outcome, rounds);
  }

  playRound(): void {
    this.startRound();
    if (this.isPair && this.hasScheduled === 0 && this.takeTurnsOfPair()) {
      if (!this.over) this.endRound();
      return;
    }
    for (let turns = 0; !this.over; turns++) {
      const fighter = this.turns.next();
      if (!this.isDue(fighter)) {
        this.endRound();
        return;
      }
      checkTurns(turns);
      this.takeTurn(fighter);
    }
  }

  /** Makes the one call of the ruleset that comes next. `playRound` is the same steps, unbroken. */
  step(): void {
    if (this.phase === NOT_STARTED) this.start();
    else if (this.phase === BETWEEN_ROUNDS) this.startRound();
    else {
      const fighter = this.nextUp();
      if (fighter === undefined) this.endRound();
      else this.takeTurn(fighter);
    }
  }

  /** A `step`, joined with any start or end of a round in which the ruleset does nothing, so that there are fewer states. */
  stride(): void {
    if (this.phase === BETWEEN_ROUNDS && this.hooks.startRound === undefined) this.startRound();
    this.step();
    if (this.over || this.phase !== IN_ROUND || this.hooks.endRound !== undefined) return;
    if (this.nextUp() === undefined) this.endRound();
  }

  /** Whose turn comes next in this round, if anyone's. */
  nextUp(): Fighter | undefined {
    const fighter = this.turns.next();
    return this.isDue(fighter) ? fighter : undefined;
  }

  /** The commonest round, with no search for who is next. Returns false if it has to stop for a scheduled turn. */
  private takeTurnsOfPair(): boolean {
    const { a, b } = this;
    const aLeads = a.first.place <= b.first.place;
    if (aLeads) this.takeUnscheduledTurn(a.first);
    this.takeUnscheduledTurn(b.first);
    if (!aLeads) this.takeUnscheduledTurn(a.first);
    return this.hasScheduled === 0;
  }

  private takeUnscheduledTurn(fighter: Fighter): void {
    if (!this.over && this.hasScheduled === 0) this.takeTurn(fighter);
  }

  private isDue({ due }: Fighter): boolean {
    return this.hooks.turn !== undefined && due < this.ticksPerRound;
  }

  /** Stands everybody up again, with their numbers as they are. */
  raiseAll(): void {
    const { a, b, fighters } = this;
    for (let index = 0; index < fighters.length; index++) fighters[index].out = false;
    a.standing = a.fighters.length;
    b.standing = b.fighters.length;
    a.first = a.fighters[0];
    b.first = b.fighters[0];
    this.over = false;
    this.turns.forget();
  }

  start(): void {
    const { fighters, layout } = this;
    this.raiseAll();
    for (let index = 0; index < fighters.length; index++) {
      const fighter = fighters[index];
      fighter.due = 0;
      fighter.place = index;
      layout.fighter.clear(fighter);
    }
    layout.shared.clear(this.shared);
    this.firstToStrike = 0;
    this.now = 0;
    this.phase = BETWEEN_ROUNDS;
    this.hooks.start(this);
  }

  private startRound(): void {
    this.now = 0;
    this.phase = IN_ROUND;
    this.turns.forget();
    this.hooks.startRound?.(this);
  }

  takeTurn(fighter: Writable<Fighter>): void {
    this.now = fighter.due;
    fighter.due = this.ticksPerRound;
    this.hooks.turn?.(this, fighter);
  }

  private endRound(): void {
    this.now = this.ticksPerRound;
    this.phase = BETWEEN_ROUNDS;
    this.hooks.endRound?.(this);
    const { fighters } = this;
    for (let index = 0; index < fighters.length; index++) {
      const fighter = fighters[index];
      fighter.due = fighter.out ? NEVER : Math.max(0, fighter.due - this.ticksPerRound);
    }
  }
}

/** A ruleset that keeps scheduling turns within one round would otherwise hang the run. */
export function checkTurns(turns: number): void {
  if (turns > LIMITS.turnsARound) throw endlessRound();
}

export function endlessRound(): RuleError {
  return new RuleError(`A round went past the limit of ${LIMITS.turnsARound.toLocaleString('en-US')} turns.`);
}

function distinctNames(entrants: readonly Entrant[]): string[] {
  const totals = new Map<string, number>();
  const ordinals = entrants.map(({ name }) => totals.set(name, (totals.get(name) ?? 0) + 1).get(name));
  return entrants.map(({ name }, index) => (totals.get(name) === 1 ? name : `${name} #${ordinals[index]}`));
}
