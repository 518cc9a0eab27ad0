import type { DuelEvent, Narration } from '../../sim/play/narrate.ts';
import { type CellName, sideLabel } from '../../sim/studies/labels.ts';
import { plural } from '../format.ts';
import { printable } from './terminal.ts';

export interface NarratedRound {
  readonly heading: string;
  readonly events: readonly DuelEvent[];
}

export function narratedRounds({ events }: Narration): NarratedRound[] {
  const rounds = new Map<number, DuelEvent[]>();
  for (const event of events) {
    if (!rounds.has(event.round)) rounds.set(event.round, []);
    rounds.get(event.round)?.push(event);
  }
  return [...rounds].map(([round, events]) => ({
    heading: round === 0 ? 'Before the fight' : `Round ${round}`,
    events: joinPools(events),
  }));
}

/** Single dice that are rolled one after another for the same thing read best as one line: "hits: 1d6 = 2, 5, 6". */
function joinPools(events: readonly DuelEvent[]): DuelEvent[] {
  const joined: DuelEvent[] = [];
  for (const event of events) {
    const last = joined.at(-1);
    const isPool =
      last?.type === 'roll' && event.type === 'roll' && last.label === event.label && last.dice === event.dice;
    if (!isPool || event.rolled.length !== 1) joined.push(event);
    else
      joined[joined.length - 1] = {
        ...last,
        text: `${last.text},${event.text.slice(event.text.lastIndexOf('=') + 1)}`,
      };
  }
  return joined;
}

/** "Side a (knight) wins in 4 rounds." */
export function endingText({ outcome, rounds, events }: Narration, sides?: Pick<CellName, 'a' | 'b'>): string {
  const length = plural(rounds, 'round');
  if (events.at(-1)?.type === 'fault') return `A fault in the rules stopped the duel in round ${rounds}.`;
  if (outcome === 'unfinished') return `The duel is unfinished after ${length}.`;
  if (outcome === 'draw') return `Both sides are out after ${length}: a draw.`;
  const winner = outcome === 'win' ? 'a' : 'b';
  return `Side ${winner}${sides ? ` (${sideLabel(sides[winner])})` : ''} wins in ${length}.`;
}

/** A duel round by round, with no final newline. Given the sides, it names the winner. */
export function narrationText(narration: Narration, sides?: Pick<CellName, 'a' | 'b'>): string {
  const rounds = narratedRounds(narration).map(({ heading, events }) => {
    const firstTurn = events.findIndex((event) => event.type === 'turn');
    const lines = events.map((event, position) => {
      const isInTurn = firstTurn >= 0 && position > firstTurn && event.type !== 'turn';
      return `${isInTurn ? '    ' : '  '}${printable(event.text)}`;
    });
    return [heading, ...lines].join('\n');
  });
  return [...rounds, printable(endingText(narration, sides))].join('\n\n');
}
