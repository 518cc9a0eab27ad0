import { catalog, decimal, derived, flag, group, oneOf, type ValueOf, whole } from '../../authoring.ts';

export const DAMAGE_TYPES = ['bashing', 'cleaving', 'slashing', 'piercing'] as const;

const MULTIPLIER_BY_SIZE = {
  very_small: 0.25,
  small: 0.33,
  medium: 0.5,
  medium_large: 0.66,
  large: 0.75,
  very_large: 1,
};

const weapon = group(
  {
    damage_type: oneOf(DAMAGE_TYPES, 'Which of the four figures of an armor stops it'),
    size: oneOf(
      ['medium', 'very_small', 'small', 'medium_large', 'large', 'very_large'],
      'Gives the multiplier, unless that is set',
    ),
    multiplier: derived(
      decimal(0.5, 'Damage for each point of margin', { min: 0, max: 1000, step: 0.05 }),
      'by size: 0.25, 0.33, 0.5, 0.66, 0.75 or 1',
      ({ size }: { size: keyof typeof MULTIPLIER_BY_SIZE }) => MULTIPLIER_BY_SIZE[size],
    ),
    speed: whole(3, 'Higher is faster', { min: 0, max: 100 }),
    two_handed: flag(false, 'Leaves no hand for a shield'),
    flexible: flag(false, 'Swings around a shield, as a flail does'),
    missile: flag(false, 'Is loaded, aimed and shot from any distance'),
    load: whole(0, 'Phases to load a missile weapon', { min: 0, max: 1000 }),
  },
  'A weapon',
);

export type Weapon = ValueOf<typeof weapon>;

const WEAPONS: Record<string, Partial<Weapon>> = {
  fist: { damage_type: 'bashing', size: 'very_small', speed: 6 },
  knife: { damage_type: 'slashing', size: 'very_small', speed: 6 },
  dagger: { damage_type: 'piercing', size: 'small', speed: 5 },
  club: { damage_type: 'bashing', size: 'small', speed: 4 },
  hatchet: { damage_type: 'cleaving', size: 'small', speed: 5 },
  short_sword: { damage_type: 'piercing', size: 'medium', speed: 4 },
  saber: { damage_type: 'slashing', size: 'medium', speed: 4 },
  quarterstaff: { damage_type: 'bashing', size: 'medium', speed: 4, two_handed: true },
  mace: { damage_type: 'bashing', size: 'medium_large', speed: 3 },
  spear: { damage_type: 'piercing', size: 'medium_large', speed: 3 },
  flail: { damage_type: 'bashing', size: 'medium_large', speed: 2, flexible: true },
  sword: { damage_type: 'slashing', size: 'large', speed: 3 },
  battle_axe: { damage_type: 'cleaving', size: 'large', speed: 2 },
  halberd: { damage_type: 'cleaving', size: 'very_large', speed: 1, two_handed: true },
  maul: { damage_type: 'bashing', size: 'very_large', speed: 1, two_handed: true },
  two_handed_sword: { damage_type: 'slashing', size: 'very_large', speed: 1, two_handed: true },
  sling: { damage_type: 'bashing', size: 'medium', missile: true, load: 5 },
  javelin: { damage_type: 'piercing', size: 'medium', missile: true, load: 3 },
  bow: { damage_type: 'piercing', size: 'medium_large', two_handed: true, missile: true, load: 4 },
  crossbow: { damage_type: 'piercing', size: 'very_large', speed: 1, two_handed: true, missile: true, load: 16 },
};

/** The only figures that the system gives for single weapons. The hatchet is its unnamed sample. */
const PUBLISHED = [
  ...['hatchet', 'club', 'two_handed_sword'].flatMap((name) => [`${name}.size`, `${name}.multiplier`]),
  'hatchet.speed',
  'hatchet.damage_type',
];

const assumedOfWeapons = Object.keys(WEAPONS)
  .flatMap((name) => ['damage_type', 'size', 'multiplier', 'speed'].map((field) => `${name}.${field}`))
  .filter((path) => !PUBLISHED.includes(path));

export const weapons = catalog(weapon, WEAPONS, 'Melee and missile weapons', {
  assumed: [...assumedOfWeapons, 'javelin.load', 'crossbow.load'],
});

const stops = (type: string) => whole(0, `Points of ${type} damage stopped`, { min: 0 });

export const armor = catalog(
  group(
    {
      bashing: stops('bashing'),
      cleaving: stops('cleaving'),
      slashing: stops('slashing'),
      piercing: stops('piercing'),
    },
    'An armor',
  ),
  {
    leather: { bashing: 2, cleaving: 1, slashing: 1, piercing: 1 },
    reinforced_leather: { bashing: 2, cleaving: 2, slashing: 2, piercing: 1 },
    piece_metal: { bashing: 1, cleaving: 3, slashing: 3, piercing: 2 },
    partial_plate: { bashing: 3, cleaving: 4, slashing: 4, piercing: 3 },
    full_plate: { bashing: 4, cleaving: 5, slashing: 6, piercing: 4 },
  },
  'What each armor stops of each type of damage',
  { assumed: ['*'] },
);

export const shields = catalog(
  group(
    {
      stops: whole(0, 'Points of damage stopped by a successful block', { min: 0 }),
      initiative_penalty: whole(0, 'Initiative lost after blocking as an extra action', { min: 0, max: 100 }),
    },
    'A shield',
  ),
  {
    buckler: { stops: 2, initiative_penalty: 0 },
    round: { stops: 4, initiative_penalty: 1 },
    kite: { stops: 5, initiative_penalty: 2 },
    tower: { stops: 7, initiative_penalty: 3 },
  },
  'Shields',
  { assumed: ['*'] },
);
