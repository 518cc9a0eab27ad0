import { isMapping } from '../../text/values.ts';
import { type Game, type Names, newUsage } from '../game.ts';
import { FILE_KEYS } from '../keys.ts';
import type { Step, Term } from '../terms.ts';
import { readActions, readOrder } from './actions.ts';
import { limitLoops } from './loops.ts';
import { readRules } from './rules.ts';
import { type Scope, UNKNOWN } from './scope.ts';
import { readSheet } from './sheet.ts';
import type { Source } from './source.ts';
import { readFormula, readSteps } from './steps.ts';

/** Reads a rules file. Its mistakes stay in the source, and the game is fit to plan only if there are none. */
export function readGame(source: Source, file: string): Game {
  if (!isMapping(source.at([]))) {
    source.complain([], 'A rules file needs "sheet", "tracks", "out_when" and "actions".');
  } else if (source.at(['ruleset']) !== undefined) {
    source.complainOfKey(
      ['ruleset'],
      'This is a scenario. "ruleset" must name a rules file, which has "sheet" and "actions".',
    );
  }
  source.throwIfFaulty();
  source.mapping([], '', FILE_KEYS);
  const names: Names = { rules: readRules(source), ...readSheet(source), usage: newUsage() };
  const scope = (label: string): Scope => ({ names, roles: ['self', 'foe'], label });
  const text = (key: string): string | undefined =>
    source.at([key]) === undefined ? undefined : source.text([key], `The ${key} is a line of text.`);
  const order = readOrder(source, names);
  const game: Game = {
    ...names,
    name: text('name') ?? file.replace(/^.*[/\\]|\.\w+$/g, ''),
    description: text('description') ?? 'A game from a rules file.',
    order,
    outWhen:
      source.at(['out_when']) === undefined
        ? (source.complain(['out_when'], 'A game needs "out_when", such as "self.hp <= 0".') ?? UNKNOWN.term)
        : readFormula(source, ['out_when'], scope('out')),
    actions: readActions(source, names, order),
    startOfRound: readSteps(source, ['start_of_round'], scope('start of round')),
    endOfRound: readSteps(source, ['end_of_round'], scope('end of round')),
  };
  // An action that is done several times is one more loop around its steps, and comes last so that its shares stand.
  const repeated = game.actions.flatMap(({ times, cost, steps }) =>
    times ? { value: times, blocks: [cost, steps] } : [],
  );
  limitLoops([...formulasOf(game), ...stepsOf(game), ...repeated], ({ place }, message) =>
    source.complainAt(place, message),
  );
  return game;
}

/** Every formula that stands outside the steps. */
export function formulasOf({ order, outWhen, actions }: Game): Term[] {
  const ofActions = actions.flatMap(({ when, times, foe, ally }) => [when, times, foe.score, ally?.score]);
  return [outWhen, order.kind === 'by' ? order.score : undefined, ...ofActions].filter((term) => term !== undefined);
}

export function stepsOf({ actions, startOfRound, endOfRound }: Game): Step[] {
  return [...actions.flatMap(({ cost, steps }) => [...cost, ...steps]), ...startOfRound, ...endOfRound];
}
