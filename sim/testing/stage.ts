import { BETWEEN_ROUNDS, Fight, IN_ROUND } from '../duel/fight.ts';
import type { Fighter } from '../duel/fighter.ts';
import { OUTCOMES, type Outcome } from '../duel/outcome.ts';
import type { Ruleset } from '../duel/ruleset.ts';
import { setupOf } from '../schema/resolve.ts';
import { type Script, ScriptedDice } from './scripted-dice.ts';

export type StagedFighter = Fighter<unknown, string>;

export interface StageOptions {
  readonly rules?: object;
  /** The rolls that the ruleset's `start` makes. */
  readonly start?: Script;
}

/** A started fight with scripted dice, for testing one rule. A side is a sheet, or a list of them. */
export function stage(ruleset: Ruleset, a: object = {}, b: object = {}, options: StageOptions = {}): Stage {
  return new Stage(ruleset, a, b, options);
}

export class Stage {
  /** How many rounds have begun. */
  rounds = 0;
  private readonly dice = new ScriptedDice();
  private readonly fight: Fight;

  constructor(ruleset: Ruleset, a: object, b: object, { rules, start = {} }: StageOptions) {
    this.fight = new Fight(ruleset, setupOf(ruleset, { a, b, rules }), this.dice);
    for (const fighter of this.fighters) nameTracks(ruleset, fighter);
    this.dice.follow(start, () => this.fight.start());
  }

  /** Side a's first fighter. A test may read and set his numbers. */
  get a(): StagedFighter {
    return this.fight.a.fighters[0] as StagedFighter;
  }

  get b(): StagedFighter {
    return this.fight.b.fighters[0] as StagedFighter;
  }

  get fighters(): readonly StagedFighter[] {
    return this.fight.fighters as StagedFighter[];
  }

  get shared(): Record<string, number> {
    return this.fight.shared;
  }

  get outcome(): Outcome {
    return OUTCOMES[this.fight.outcome];
  }

  /** All that the rules have told so far. */
  get told(): readonly string[] {
    return this.dice.told;
  }

  /** Plays through the next turn, and any end and start of a round before it. Returns who took it. */
  step(script: Script = {}): StagedFighter | undefined {
    return this.dice.follow(script, () => {
      this.checkNotOver();
      while (!this.fight.over && this.rounds <= this.fight.maxRounds) {
        const actor = this.fight.phase === IN_ROUND ? this.fight.nextUp() : undefined;
        this.advance();
        if (actor !== undefined) return actor as StagedFighter;
      }
      return undefined;
    });
  }

  /** Plays to the end of this round, or through the next one if none is under way. */
  round(script: Script = {}): void {
    this.dice.follow(script, () => {
      this.checkNotOver();
      do this.advance();
      while (!this.fight.over && this.fight.phase === IN_ROUND);
    });
  }

  private advance(): void {
    if (this.fight.phase === BETWEEN_ROUNDS) this.rounds++;
    this.fight.step();
  }

  private checkNotOver(): void {
    if (this.fight.over) throw new Error(`The duel is already over, with a ${this.outcome}.`);
  }
}

/** A rules file keeps its tracks in numbered fields, and a test should reach them by name. */
function nameTracks({ tracks }: Ruleset, fighter: StagedFighter): void {
  for (const [name, { field }] of Object.entries(tracks)) {
    if (field === undefined || name in fighter) continue;
    Object.defineProperty(fighter, name, {
      get: () => fighter[field],
      set: (value: number) => Reflect.set(fighter, field, value),
    });
  }
}
