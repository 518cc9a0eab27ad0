import { generatorFor, Stream } from '../dice/stream.ts';
import { type Roll, TellingDice } from '../dice/telling.ts';
import { BETWEEN_ROUNDS, checkTurns, Fight, IN_ROUND } from '../duel/fight.ts';
import type { Fighter } from '../duel/fighter.ts';
import { OUTCOMES, type Outcome } from '../duel/outcome.ts';
import type { Ruleset, Setup } from '../duel/ruleset.ts';
import { describeProblem, messageOf, RuleError } from '../errors.ts';

/** One line of a replay. Round 0 is the set-up. `text` always says it in words. */
export type DuelEvent = { readonly round: number; readonly text: string } & (
  | { readonly type: 'turn' | 'out'; readonly fighter: string }
  | { readonly type: 'note' | 'fault' }
  | ({ readonly type: 'roll' } & Roll)
  | {
      readonly type: 'change';
      readonly fighter: string;
      readonly track: string;
      readonly from: number;
      readonly to: number;
    }
);

export interface Narration {
  readonly outcome: Outcome;
  readonly rounds: number;
  /** If the rules threw, the events end with a `fault`. */
  readonly events: readonly DuelEvent[];
}

/** Tells, die by die, the very duel (counting from 0) that a batch with this seed plays. */
export function narrate(ruleset: Ruleset, setup: Setup, seed: number, duel: number): Narration {
  const events: DuelEvent[] = [];
  let round = 0;
  let lastTurn = '';
  const stream = new Stream(seed);
  stream.seek(duel);
  const dice = new TellingDice((odds) => stream.draw(odds), generatorFor(seed, duel), {
    onRoll: (roll) => events.push({ round, type: 'roll', text: describeRoll(roll), ...roll }),
    onText: (text) => events.push({ round, type: 'note', text }),
  });
  const fight = new Fight(ruleset, setup, dice);

  try {
    for (let turns = 0; !fight.over; checkTurns(turns++)) {
      if (fight.phase === BETWEEN_ROUNDS) {
        if (round === setup.maxRounds) break;
        round++;
        turns = 0;
      }
      const actor = fight.phase === IN_ROUND ? fight.nextUp() : undefined;
      const before = fight.fighters.map((fighter) => ({ ...fighter }));
      const stepStart = events.length;
      fight.step();
      for (const fighter of fight.fighters) events.push(...changesOf(ruleset, before[fighter.index], fighter, round));
      // A turn of several calls, such as one for each blow, has one heading.
      const turn = `${round} ${fight.now} ${actor?.index}`;
      if (actor !== undefined && events.length > stepStart && turn !== lastTurn) {
        lastTurn = turn;
        events.splice(stepStart, 0, { round, type: 'turn', text: `${actor.name}'s turn`, fighter: actor.name });
      }
    }
  } catch (thrown) {
    const place = thrown instanceof RuleError ? thrown.place : undefined;
    events.push({ round, type: 'fault', text: describeProblem({ ...place, message: messageOf(thrown) }) });
  }
  return { outcome: OUTCOMES[fight.outcome], rounds: round, events };
}

function* changesOf(ruleset: Ruleset, before: Fighter, after: Fighter, round: number): Generator<DuelEvent> {
  const fighter = after.name;
  for (const [track, { label, field = track }] of Object.entries(ruleset.tracks)) {
    const [from, to] = [before, after].map((numbers) => (numbers as Fighter<unknown, string>)[field]);
    if (from === to) continue;
    const text = `${fighter}: ${label.toLowerCase()} ${round === 0 ? to : `${from} → ${to}`}`;
    yield { round, type: 'change', text, fighter, track, from, to };
  }
  if (after.out && !before.out) yield { round, type: 'out', text: `${fighter} is out.`, fighter };
}

function describeRoll({ label, dice, total, rolled }: Roll): string {
  const shown = rolled.map(({ faces, dropped }) => `${faces.join('+')}${dropped ? ' dropped' : ''}`).join(', ');
  return `${label}: ${dice} = ${total}${shown === '' || shown === `${total}` ? '' : ` (${shown})`}`;
}
