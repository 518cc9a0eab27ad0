import { OUTCOMES, outcomeOf, roundsOf } from '../duel/outcome.ts';
import { narrate } from '../play/narrate.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Tally } from '../stats/tally.ts';
import { closestCell } from './cell-result.ts';
import { count } from './labels.ts';
import type { Subject } from './orders.ts';
import type { CellResult, Remarkable, Replay } from './result.ts';

const MOST_EVENTS = 600;
/** Rounds times fighters: what bounds the work of telling a duel. */
const MOST_TURNS = 120;

/** The few duels that a result narrates: a typical win and loss of its most even cell. */
export function excerptsOf(scenario: Scenario, cells: readonly CellResult[], tallies: readonly Tally[]): Replay[] {
  const cell = closestCell(cells);
  const { remarkable } = cells[cell];
  const typical = (['typical_win', 'typical_loss'] as const).filter((name) => remarkable[name] !== undefined);
  const names = typical.length > 0 ? typical : [remarkable.longest ? ('longest' as const) : undefined];
  return names.flatMap((name) => excerptOf({ scenario, cell }, tallies[cell], (name && remarkable[name]) ?? 1, name));
}

/** Only the tally knows how a long duel ends, so an exact result goes without such a one. */
function excerptOf({ scenario, cell }: Subject, { endings }: Tally, duel: number, remarkable?: Remarkable): Replay[] {
  const setup = scenario.cells[cell];
  const maxRounds = Math.min(setup.maxRounds, Math.ceil(MOST_TURNS / (setup.a.length + setup.b.length)));
  const told = narrate(scenario.ruleset, { ...setup, maxRounds }, scenario.seed, duel - 1);
  const head = { cell: cell + 1, duel, ...(remarkable && { remarkable }) };
  const isCut = told.outcome === 'unfinished' && maxRounds < setup.maxRounds;
  if (!isCut && told.events.length <= MOST_EVENTS) return [{ ...head, ...told }];

  const ending = endings.find(({ firstDuel }) => firstDuel === duel - 1)?.ending;
  if (ending === undefined) return [];
  const rounds = roundsOf(ending);
  const events = told.events.slice(0, MOST_EVENTS);
  const text = `The duel goes on to round ${count(rounds)}. Replay it to see the rest.`;
  events.push({ round: events.at(-1)?.round ?? 0, type: 'note', text });
  return [{ ...head, abridged: true, outcome: OUTCOMES[outcomeOf(ending)], rounds, events }];
}
