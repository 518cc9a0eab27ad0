import { assumed, catalog, diceField, type Field, flag, group, oneOf, type ValueOf, whole } from '../../authoring.ts';

const SIZES = ['medium', 'light', 'large'] as const;
type Size = (typeof SIZES)[number];

const weapon = group(
  {
    kind: oneOf(
      ['melee', 'ranged', 'spell'],
      'Melee attacks with Dexterity and adds Strength; the rest use Perception',
    ),
    size: oneOf(SIZES, 'Sets the penalty for fighting with two weapons'),
    damage: whole(0, 'Added to the damage roll, and to defense in full defense', { min: 0 }),
    speed: whole(0, 'Added to initiative'),
  },
  'A weapon or a spell',
);

const feat = group(
  {
    initiative: whole(0, 'Added to initiative'),
    attack: whole(0, 'Added to attack rolls'),
    defense: whole(0, 'Added to defense rolls'),
    damage: whole(0, 'Added to damage rolls'),
    soak: whole(0, 'Added to soak', { min: 0 }),
  },
  'A small edge in a fight',
);

function penalties(main: number, off: number): Field<{ readonly main: number; readonly off: number }> {
  return group(
    {
      main: whole(main, "Added to the main hand's attack roll"),
      off: whole(off, "Added to the off hand's attack roll"),
    },
    'The penalties for this pair of sizes',
  );
}

export const rules = group(
  {
    dice: group(
      {
        initiative: diceField('d6', 'Rolled each round, plus weapon speed and Agility'),
        attack: diceField('d6', 'Rolled to attack, plus Dexterity or Perception'),
        defense: diceField('d6', 'Rolled against each attack, plus Dexterity'),
        damage: diceField('d6', "Rolled on a hit, plus the weapon's damage and, in melee, Strength"),
      },
      'What is rolled',
    ),
    ties_hit: assumed(flag(false, 'Whether an attack that equals the defense hits')),
    body_soak: whole(2, 'Damage that a body soaks from each hit, on top of armor', { min: 0 }),
    armor: catalog(
      group({ soak: whole(0, 'Damage soaked from each hit', { min: 0 }) }, 'An armor'),
      { cloth: { soak: 1 }, leather: { soak: 2 }, chain: { soak: 3 }, plate: { soak: 4 } },
      'Armor, by name',
    ),
    weapons: catalog(
      weapon,
      {
        knife: { size: 'light', damage: 2, speed: 6 },
        short_sword: { size: 'light', damage: 3, speed: 4 },
        spear: { size: 'medium', damage: 3, speed: 5 },
        sword: { size: 'medium', damage: 4, speed: 4 },
        axe: { size: 'medium', damage: 5, speed: 2 },
        greatsword: { size: 'large', damage: 6, speed: 1 },
        maul: { size: 'large', damage: 7, speed: 0 },
        sling: { kind: 'ranged', size: 'light', damage: 4, speed: 5 },
        bow: { kind: 'ranged', size: 'medium', damage: 7, speed: 3 },
        crossbow: { kind: 'ranged', size: 'large', damage: 9, speed: 0 },
        spark: { kind: 'spell', damage: 5, speed: 5 },
        firebolt: { kind: 'spell', damage: 8, speed: 2 },
      },
      'Weapons and spells, by name',
      {
        assumed: [
          ...['*.size', '*.damage', 'short_sword', 'spear', 'sword', 'axe', 'maul'],
          ...['sling', 'bow', 'crossbow', 'spark', 'firebolt'],
        ],
      },
    ),
    unarmed: assumed(
      group(
        { damage: whole(0, 'Added to the damage roll', { min: 0 }), speed: whole(6, 'Added to initiative') },
        'Fighting with no weapon',
      ),
    ),
    dual_wield: group(
      {
        'light/light': penalties(0, 0),
        'light/medium': penalties(0, -2),
        'light/large': assumed(penalties(0, -6)),
        'medium/light': assumed(penalties(-2, 0)),
        'medium/medium': penalties(-2, -2),
        'medium/large': penalties(-2, -6),
        'large/light': assumed(penalties(-6, 0)),
        'large/medium': assumed(penalties(-6, -2)),
        'large/large': penalties(-6, -6),
      } satisfies Record<`${Size}/${Size}`, unknown>,
      'Attack penalties for two weapons, by the sizes in the main hand and the off hand',
    ),
    feats: catalog(
      feat,
      {
        quick_strike: { initiative: 2 },
        sure_hand: { attack: 1 },
        sidestep: { defense: 1 },
        heavy_blow: { damage: 1 },
        thick_skin: { soak: 1 },
      },
      'Feats, by name',
      { assumed: ['*'] },
    ),
    experience: group(
      {
        free_score: assumed(whole(1, 'The score that every attribute starts from, at no cost', { min: 0 })),
        attribute: whole(100, 'Raising an attribute by 1 costs this times its current score', { min: 0, step: 10 }),
        skill_rank: whole(100, 'The cost of a skill rank', { min: 0, step: 10 }),
        feat: whole(1000, 'The first feat is free, and each costs this much more than the last', { min: 0, step: 100 }),
      },
      'What a build costs',
    ),
  },
  'The numbers and tables of the d6 system',
);

export type Rules = ValueOf<typeof rules>;
export type Weapon = ValueOf<typeof weapon>;
export type Feat = ValueOf<typeof feat>;
