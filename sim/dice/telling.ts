import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { Branches } from './branches.ts';
import { AGAIN, type Dice, rollByHand } from './dice.ts';
import type { Distribution } from './distribution.ts';
import { facesFor, type RolledDie } from './faces.ts';
import type { Odds } from './odds.ts';
import { sameOutcome } from './tabulate.ts';

export interface Roll {
  readonly label: string;
  readonly dice: string;
  readonly total: number;
  readonly rolled: readonly RolledDie[];
}

export interface Listener {
  onRoll(roll: Roll): void;
  onText(text: string): void;
}

/**
 * Dice that tell. They draw just as the batch did, and where the batch drew a whole blow from a table, they pick one of
 * the ways the dice could have given that blow, each as likely as at the table, and play it by hand.
 */
export class TellingDice implements Dice {
  readonly tell: (text: string) => void;
  private readonly pick: <Outcome>(odds: Odds<Outcome>) => Outcome;
  private readonly generator: RandomGenerator;
  private readonly listener: Listener;

  /** `pick` settles listed odds. `generator` only chooses among dice that come to the same. */
  constructor(pick: <Outcome>(odds: Odds<Outcome>) => Outcome, generator: RandomGenerator, listener: Listener) {
    this.pick = pick;
    this.generator = generator;
    this.listener = listener;
    this.tell = (text) => listener.onText(text);
  }

  roll(label: string, distribution: Distribution): number {
    const total = this.pick(distribution.odds);
    const rolled = facesFor(distribution.notation, total, this.generator);
    this.listener.onRoll({ label, dice: distribution.toString(), total, rolled });
    return total;
  }

  draw<Outcome>(odds: Odds<Outcome>): Outcome {
    if (!odds.listed) return rollByHand(odds, this);
    const outcome = this.pick(odds);
    const path = this.pathTo(outcome, odds);
    rollByHand(odds, new TellingDice((inner) => inner.outcomes[path.shift() ?? 0], this.generator, this.listener));
    return outcome;
  }

  private pathTo<Outcome>(outcome: Outcome, { attempt }: Odds<Outcome>): number[] {
    const branches = new Branches();
    let path: number[] = [];
    let chanceSoFar = 0;
    branches.forEach(Infinity, () => {
      const reached = attempt?.(branches);
      if (reached === AGAIN || !sameOutcome(reached, outcome)) return;
      chanceSoFar += branches.chance;
      if (uniformFloat64(this.generator) * chanceSoFar <= branches.chance) path = branches.path();
    });
    return path;
  }
}
