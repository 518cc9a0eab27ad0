import { catalog, diceField, flag, group, listOf, oneOf, type ValueOf, whole, word } from '../../authoring.ts';

const WEAPON_SKILLS = ['swords', 'fencing', 'knives', 'axes_maces', 'polearms', 'bows', 'crossbows'] as const;
export const CONVENTIONAL = 'conventional';

const weapon = group(
  {
    damage: diceField('1d6', 'Damage on a hit'),
    damage_type: word(CONVENTIONAL, 'One of the damage types'),
    skills: listOf(oneOf(WEAPON_SKILLS, 'A weapon skill'), [], 'The skills that can wield it; the best one counts'),
    min_strength: whole(0, 'The Strength needed to wield it with no penalty', { min: 0, max: 100 }),
    parry: flag(true, 'Whether it can parry. A ranged weapon never can'),
    fencing: flag(false, 'Whether it gives a fencer the bonuses to speed and parry'),
    two_handed: flag(false, 'Whether it rules out a shield'),
    throwable: flag(false, 'Whether it can be thrown'),
    ranged: flag(false, 'Whether it shoots: it can be aimed, cannot be parried and gains no damage from Strength'),
    reload: whole(0, 'Turns spent loading a ranged weapon after each shot', { min: 0, max: 100 }),
  },
  'A weapon',
);

export type Weapon = ValueOf<typeof weapon>;

const fencingBlade = { skills: ['swords', 'fencing'], fencing: true } as const;
const sword = { skills: ['swords'] } as const;
const hafted = { skills: ['axes_maces'], parry: false } as const;
const bow = { skills: ['bows'], ranged: true, two_handed: true, parry: false } as const;
const crossbow = { ...bow, skills: ['crossbows'] } as const;

const printedWeapons = {
  dagger: { damage: '1d6-1', min_strength: 1, skills: ['knives', 'swords'], throwable: true },
  foil: { ...fencingBlade, damage: '1d6-1', min_strength: 6 },
  epee: { ...fencingBlade, damage: '1d6', min_strength: 6 },
  rapier: { ...fencingBlade, damage: '1d6+1', min_strength: 7 },
  cutlass: { ...sword, damage: '2d6-2', min_strength: 10 },
  shortsword: { ...sword, damage: '2d6-1', min_strength: 11 },
  broadsword: { ...sword, damage: '2d6', min_strength: 12 },
  bastard_sword: { ...sword, damage: '2d6+1', min_strength: 13 },
  two_handed_sword: { ...sword, damage: '3d6-1', min_strength: 14, two_handed: true },
  great_sword: { ...sword, damage: '3d6+1', min_strength: 16, two_handed: true, parry: false },
  club: { ...hafted, damage: '1d6-1', min_strength: 8, parry: true, throwable: true },
  hatchet: { ...hafted, damage: '1d6', min_strength: 9, throwable: true },
} as const;

const assumedWeapons = {
  mace: { ...hafted, damage: '2d6-1', min_strength: 11 },
  battle_axe: { ...hafted, damage: '3d6', min_strength: 15, two_handed: true },
  spear: { damage: '1d6+1', min_strength: 10, skills: ['polearms'], throwable: true },
  halberd: { damage: '2d6+2', min_strength: 13, skills: ['polearms'], two_handed: true },
  short_bow: { ...bow, damage: '1d6', min_strength: 8 },
  longbow: { ...bow, damage: '1d6+2', min_strength: 11 },
  light_crossbow: { ...crossbow, damage: '2d6', min_strength: 9, reload: 1 },
  heavy_crossbow: { ...crossbow, damage: '3d6', min_strength: 12, reload: 2 },
} as const;

export const weapons = catalog(weapon, { ...printedWeapons, ...assumedWeapons }, 'Weapons', {
  assumed: ['hatchet.throwable', ...Object.keys(assumedWeapons)],
});

const protective = {
  reduction: whole(0, 'Taken off the damage of each hit', { min: 0, max: 1000 }),
  protects: listOf(word(CONVENTIONAL, 'A damage type'), [CONVENTIONAL], 'The damage types that it reduces'),
  fatigue: whole(0, 'Extra fatigue for each attack, feint or active defense', { min: 0, max: 50 }),
  to_hit: whole(0, "Taken off the target of a foe's attack roll", { min: 0, max: 100 }),
};

export const armor = catalog(
  group({ ...protective, delay: whole(0, 'Seconds added to each turn', { min: 0, max: 1000 }) }, 'A suit of armor'),
  {
    cloth: { reduction: 1, delay: 1 },
    leather: { reduction: 2, delay: 2 },
    scale: { reduction: 3, delay: 4, fatigue: 1 },
    chain: { reduction: 4, delay: 5, fatigue: 1 },
    half_plate: { reduction: 5, delay: 7, fatigue: 2 },
    plate: { reduction: 6, delay: 8, fatigue: 2 },
  },
  'Armor',
  { assumed: ['cloth', 'leather', 'scale', 'chain', 'half_plate', 'plate.delay', 'plate.fatigue', 'plate.to_hit'] },
);

export const shields = catalog(
  group(protective, 'A shield'),
  {
    buckler: { to_hit: 1 },
    small: { reduction: 1 },
    large: { reduction: 2, to_hit: 1, fatigue: 1 },
    tower: { reduction: 3, to_hit: 2, fatigue: 2 },
  },
  'Shields',
  { assumed: ['*'] },
);
