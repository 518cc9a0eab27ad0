import {
  assumed,
  entryOf,
  type Field,
  type FieldProblem,
  group,
  listOf,
  type ValueOf,
  whole,
} from '../../authoring.ts';
import { targetField } from '../targeting.ts';
import { MOST_SEGMENTS, type Rules } from './rules.ts';

const MOST_WEIGHT = 1000;

function cardList(description: string): Field<readonly string[]> {
  return listOf(entryOf('cards', 'strike', 'An action card'), [], description);
}

export const sheet = group(
  {
    fitness: assumed(whole(3, 'Added to attack values, defense values and initiative', { min: 0 })),
    proficiency: whole(0, 'Combat Proficiency, added to attack values', { min: 0 }),
    segments: whole(3, 'Actions in a round: 3, or 4 or 5 for the very skilled or fast', { min: 1, max: MOST_SEGMENTS }),
    dodge: assumed(whole(4, 'Added to defense during a dodge card', { min: 0 })),
    nerve: assumed(whole(7, 'A blow of this much damage, or a taunt this high, worsens the mental state', { min: 1 })),
    move: assumed(whole(10, 'Feet covered by one move', { min: 0, step: 5 })),
    weapon: entryOf('weapons', 'sword', 'The weapon in hand'),
    armor: entryOf('armor', 'none', 'The armor worn'),
    cards: cardList('The cards played each round, in order. Spare segments are strikes'),
    mix: listOf(
      group(
        {
          weight: whole(1, 'How often this plan is picked, against the others', { min: 0, max: MOST_WEIGHT }),
          cards: cardList('The cards of this plan'),
        },
        'A plan for a round',
      ),
      [],
      'In place of `cards`: plans, of which one is picked by lot each round',
    ),
    target: targetField,
  },
  'A fighter of Armada',
);

export type Sheet = ValueOf<typeof sheet>;

export function checkSheet(sheet: Sheet, rules: Rules): FieldProblem[] {
  const { cards, mix } = sheet;
  if (mix.length === 0) return checkCards(cards, ['cards'], sheet, rules);
  if (cards.length > 0) return [{ path: ['mix'], message: 'Give cards or a mix, not both. Set the other to [].' }];
  const total = mix.reduce((sum, { weight }) => sum + weight, 0);
  if (total < 1 || total > MOST_WEIGHT) {
    return [{ path: ['mix'], message: `The weights add up to ${total}. Make that 1 to ${MOST_WEIGHT}.` }];
  }
  return mix.flatMap((plan, position) => checkCards(plan.cards, ['mix', position, 'cards'], sheet, rules));
}

function checkCards(names: readonly string[], path: FieldProblem['path'], sheet: Sheet, rules: Rules): FieldProblem[] {
  let segments = 0;
  for (const [position, name] of names.entries()) {
    const refuse = (message: string): FieldProblem[] => [{ path: [...path, position], message }];
    if (name === 'none') return refuse('"none" is not a card. Take it off the list.');
    const card = rules.cards[name];
    if (card.kind !== 'location') segments += card.segments;
    else if (rules.cards[names[position + 1]]?.kind !== 'attack') {
      return refuse(`"${name}" aims an attack. Follow it with an attack card, such as strike.`);
    }
    if (segments > sheet.segments) {
      return refuse(`"${name}" would end in segment ${segments} of ${sheet.segments}. Drop a card, or add segments.`);
    }
  }
  return [];
}
