import {
  assumed,
  catalog,
  diceField,
  entryOf,
  type FieldProblem,
  group,
  oneOf,
  type ValueOf,
  whole,
} from '../../authoring.ts';

/** The system gives 3 to 5 segments. The rest is room to experiment. */
export const MOST_SEGMENTS = 10;

const INVENTED = { assumed: ['*'] };

const card = group(
  {
    kind: oneOf(
      ['attack', 'location', 'guard', 'dodge', 'advance', 'withdraw', 'taunt', 'rally'],
      'What the card does. A location card takes no time, and aims the attack card that follows it',
    ),
    segments: whole(1, 'How long the card takes; it acts in its last segment', { min: 1, max: MOST_SEGMENTS }),
    attack: whole(0, 'Added to the attack value, or to the roll of a taunt'),
    defense: whole(0, "Added to defense while the card lasts; for a guard, at its location until the round's end"),
    location: entryOf('locations', 'body', 'Where the card strikes, aims or guards'),
  },
  'An action card',
);

const location = group(
  {
    attack: whole(0, 'Added to the attack value'),
    multiplier: whole(1, 'Multiplies the damage', { min: 0 }),
    armor_percent: whole(100, 'How much of the armor counts here, rounded down', { min: 0, step: 25, percent: true }),
  },
  'A part of the body',
);

const weapon = group(
  {
    dice: diceField('d6', 'Rolled for the attack value'),
    reach: whole(5, 'The farthest it strikes, in feet', { min: 1, step: 5 }),
  },
  'A weapon',
);

export const rules = group(
  {
    initiative: group(
      {
        dice: assumed(diceField('d6', 'Rolled by everyone, plus Fitness and the injury modifier')),
        attack: whole(1, "Added to the holder's attack value"),
        defense: whole(1, "Added to the holder's defense value"),
        move: whole(5, "Feet added to each of the holder's moves", { min: 0, step: 5 }),
        lasts: assumed(oneOf(['while_held', 'first_round'], 'How long the bonuses last')),
        when_lost: assumed(
          oneOf(['roll_again', 'pass'], 'With `pass`, it goes to the other side unless both sides were injured'),
        ),
        injury: assumed(oneOf(['new_level', 'any_damage'], 'What counts as being injured in a round')),
      },
      'Winning, holding and losing the initiative',
    ),
    out_at: assumed(whole(20, 'The damage at which a fighter is out', { min: 1 })),
    health_chart: catalog(
      group(
        {
          damage: whole(1, 'The damage at which this level begins', { min: 1 }),
          modifier: whole(0, 'Added to attack values and initiative rolls'),
        },
        'A level of injury',
      ),
      {
        hurt: { damage: 5, modifier: -1 },
        wounded: { damage: 10, modifier: -2 },
        maimed: { damage: 15, modifier: -3 },
      },
      'The levels of injury, by name',
      INVENTED,
    ),
    mental_state: assumed(
      group(
        {
          shaken: whole(-1, 'Added to attack values, one step from steady'),
          panicked: whole(-2, 'Added to attack values, two steps from steady'),
          taunt: diceField('d12', "Rolled for a taunt, which works if it reaches the foe's nerve"),
        },
        'Steady, shaken and panicked',
      ),
    ),
    distance: assumed(whole(0, 'Feet between the sides at the start', { min: 0, step: 5 })),
    room: assumed(whole(30, 'Feet that a fighter can withdraw behind the starting line', { min: 0, step: 5 })),
    cards: catalog(
      card,
      {
        strike: {},
        lunge: { attack: 2, defense: -2 },
        heavy_blow: { segments: 2, attack: 5 },
        at_head: { kind: 'location', location: 'head' },
        at_body: { kind: 'location', location: 'body' },
        at_arms: { kind: 'location', location: 'arms' },
        at_legs: { kind: 'location', location: 'legs' },
        guard_head: { kind: 'guard', location: 'head', defense: 4 },
        guard_body: { kind: 'guard', location: 'body', defense: 4 },
        guard_arms: { kind: 'guard', location: 'arms', defense: 4 },
        guard_legs: { kind: 'guard', location: 'legs', defense: 4 },
        dodge: { kind: 'dodge' },
        advance: { kind: 'advance' },
        withdraw: { kind: 'withdraw' },
        taunt: { kind: 'taunt' },
        rally: { kind: 'rally' },
      },
      'Action cards, by name',
      INVENTED,
    ),
    locations: catalog(
      location,
      {
        body: {},
        head: { attack: -3, multiplier: 2 },
        arms: { attack: -1, armor_percent: 50 },
        legs: { attack: -2, armor_percent: 0 },
      },
      'Parts of the body, by name',
      INVENTED,
    ),
    weapons: catalog(
      weapon,
      {
        knife: { dice: 'd4' },
        club: { dice: 'd6' },
        spear: { dice: 'd6', reach: 10 },
        sword: { dice: 'd8' },
        axe: { dice: '2d4' },
        greatsword: { dice: 'd10' },
        sling: { dice: 'd4', reach: 40 },
        bow: { dice: 'd6', reach: 100 },
      },
      'Weapons, by name',
      INVENTED,
    ),
    unarmed: assumed(diceField('d3', 'Rolled for the attack value with no weapon')),
    armor: catalog(
      group({ defense: whole(0, 'Added to the defense value', { min: 0 }) }, 'An armor'),
      { padded: { defense: 1 }, leather: { defense: 2 }, chain: { defense: 3 }, plate: { defense: 4 } },
      'Armor, by name',
      INVENTED,
    ),
  },
  'The numbers and tables of Armada',
);

export type Rules = ValueOf<typeof rules>;
export type Card = ValueOf<typeof card>;
export type Weapon = ValueOf<typeof weapon>;

export function unarmedOf(rules: Rules): Weapon {
  return weapon.parse({ dice: rules.unarmed });
}

export function checkRules({ cards }: Rules): FieldProblem[] {
  return Object.entries(cards).flatMap(([name, { kind, segments, attack, defense, location }]) => {
    const refuse = (field: string, message: string): FieldProblem[] => [{ path: ['cards', name, field], message }];
    if (name === 'strike' && kind === 'location')
      return refuse('kind', 'Strikes fill spare segments, so must take time.');
    if (location === 'none') return refuse('location', 'A card needs a location. Leave it out for the body.');
    if (kind === 'location' && (segments !== 1 || attack !== 0 || defense !== 0)) {
      return refuse('kind', 'A location card only names a location. Put its numbers under rules.locations.');
    }
    if (attack !== 0 && kind !== 'attack' && kind !== 'taunt') {
      return refuse('attack', `A card of the kind "${kind}" makes no attack. Leave this out.`);
    }
    return [];
  });
}
