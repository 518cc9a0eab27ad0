import { Stream } from '../dice/stream.ts';
import { Fight } from '../duel/fight.ts';
import type { Ending } from '../duel/outcome.ts';
import type { Scenario } from '../scenario/scenario.ts';

/** One cell of a scenario, by its index. */
export interface Subject {
  readonly scenario: Scenario;
  readonly cell: number;
}

/** Plays single duels of a cell in this thread, by their numbers from 0, as the batch does. */
export function duelsOf({ scenario, cell }: Subject, seed = scenario.seed): (duel: number) => Ending {
  const stream = new Stream(seed);
  const fight = new Fight(scenario.ruleset, scenario.cells[cell], stream);
  return (duel) => {
    stream.seek(duel);
    return fight.play();
  };
}
