import { type Dice, rollByHand } from '../dice/dice.ts';
import type { Distribution } from '../dice/distribution.ts';
import type { Odds } from '../dice/odds.ts';

/** The total of each roll by its label, with a list where a label is rolled more than once. */
export type Script = Readonly<Record<string, number | readonly number[]>>;

/** Dice that follow a script. A roll that is missing, impossible or left unused fails. Unscripted lots keep the order. */
export class ScriptedDice implements Dice {
  /** All that the rules have told. */
  readonly told: string[] = [];
  private remaining = new Map<string, number[]>();

  readonly tell = (text: string): void => {
    this.told.push(text);
  };

  follow<Result>(script: Script, play: () => Result): Result {
    this.remaining = new Map(Object.entries(script).map(([label, totals]) => [label, [totals].flat()]));
    const result = play();
    const unused = [...this.remaining].filter(([, totals]) => totals.length > 0);
    if (unused.length > 0) {
      throw new Error(
        `Scripted rolls were left unused: ${unused.map(([label, totals]) => `${label} ${totals}`).join('; ')}.`,
      );
    }
    return result;
  }

  roll(label: string, distribution: Distribution): number {
    const total = this.remaining.get(label)?.shift() ?? (label === 'lot' ? 1 : undefined);
    if (total === undefined) throw new Error(`The rules rolled "${label}" (${distribution}), which the script lacks.`);
    if (!distribution.odds.outcomes.includes(total))
      throw new Error(`"${label}" is ${distribution}, which cannot be ${total}.`);
    return total;
  }

  draw<Outcome>(odds: Odds<Outcome>): Outcome {
    return rollByHand(odds, this);
  }
}
