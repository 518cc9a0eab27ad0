import { type Distribution, dice, type Fixed, fixed } from '../../authoring.ts';
import type { Attack, Defense } from './blow.ts';
import { type Check, checkOf } from './checks.ts';
import type { Missile, Rules } from './rules.ts';
import type { Sheet } from './sheet.ts';

/** All that stays the same for a fighter through a duel. */
export interface Stats {
  readonly sheet: Sheet;
  readonly melee: Fixed<Attack>;
  readonly unarmed: Fixed<Attack>;
  readonly shot: Fixed<Attack>;
  readonly missile: Missile;
  readonly undefended: Fixed<Defense>;
  readonly parry: Fixed<Defense>;
  readonly dodge: Fixed<Defense>;
  /** The structure that each item starts with, or 0 if the fighter never parries with it. */
  readonly weaponStructure: number;
  readonly shieldStructure: number;
  /** The least structure with which the weapon can attack. */
  readonly soundFrom: number;
  readonly resistStun: Fixed<Check>;
  readonly freeWeapon: Fixed<Check>;
  readonly freeSelf: Fixed<Check>;
  /** The most paces after which he can attack, the most after which he can defend, and the most he will move. */
  readonly attackPaces: number;
  readonly defendPaces: number;
  readonly mostPaces: number;
}

const NO_MISSILE: Missile = { kind: 'shot', damage: '0', impales: false, range: 0, shots: 0 };

export function prepare(sheet: Sheet, rules: Rules): Stats {
  const { skills, parry_with: parryWith } = sheet;
  const fists = { damage: rules.unarmed, impales: false, structure: 0 };
  const weapon = sheet.weapon === 'none' ? fists : rules.weapons[sheet.weapon];
  const missile = sheet.missile === 'none' ? NO_MISSILE : rules.missiles[sheet.missile];
  const shield = sheet.shield === 'none' ? 0 : rules.shields[sheet.shield].structure;
  const armor = sheet.armor === 'none' ? 0 : rules.armor[sheet.armor].points;
  const weaponStructure = parryWith === 'either' || parryWith === 'weapon' ? weapon.structure : 0;
  const dodgeSkill = skills.dodge + Math.floor((sheet.agility * rules.dodge.agility_percent) / 100);
  const attackPaces = shareOf(sheet.movement, rules.movement.attack_percent);
  const defendPaces = shareOf(sheet.movement, rules.movement.defend_percent);

  const attackWith = (arm: { damage: string; impales: boolean }, skill: number, byMuscle: boolean): Fixed<Attack> =>
    fixed({
      check: checkOf(rules, 'attack', skill, sheet.attack_modifier),
      damage: dice(arm.damage),
      damageModifier: byMuscle ? damageModifierOf(sheet, rules) : dice(0),
      impales: arm.impales,
    });
  const defenseBy = (kind: Defense['kind'], skill: number, modifier: number): Fixed<Defense> =>
    fixed({
      kind,
      check: checkOf(rules, kind, skill, modifier),
      armor,
      hpPercent: rules.hp_percent,
      stunLimit: Math.floor((sheet.sp * rules.stun_percent) / 100),
    });

  return {
    sheet,
    melee: attackWith(weapon, skills.melee, true),
    unarmed: attackWith(fists, skills.melee, true),
    shot: attackWith(missile, skills.missile, missile.kind === 'thrown'),
    missile,
    undefended: defenseBy('none', 0, 0),
    parry: defenseBy('parry', skills.parry, 0),
    dodge: defenseBy('dodge', dodgeSkill, armor * rules.dodge.per_armor),
    weaponStructure,
    shieldStructure: parryWith === 'either' || parryWith === 'shield' ? shield : 0,
    soundFrom: weaponStructure === 0 ? 0 : Math.max(1, shareOf(weaponStructure, rules.broken_percent)),
    resistStun: checkOf(rules, 'constitution check', sheet.constitution),
    freeWeapon: checkOf(rules, 'strength check', sheet.strength * rules.pull_free.attacker),
    freeSelf: checkOf(rules, 'strength check', sheet.strength * rules.pull_free.victim),
    attackPaces,
    defendPaces,
    mostPaces: { stand: 0, walk: attackPaces, guarded: defendPaces, run: sheet.movement }[sheet.pace],
  };
}

function shareOf(amount: number, percent: number): number {
  return Math.ceil((amount * percent) / 100);
}

/** The modifier is a maximum: an even one is a die of that size, and an odd one is the next smaller die plus 1. */
function damageModifierOf({ strength, size }: Sheet, { damage_modifier: { from, per } }: Rules): Distribution {
  const modifier = Math.ceil((strength + size - from) / per);
  return dice(modifier < 2 ? `${modifier}` : `d${modifier - (modifier % 2)}+${modifier % 2}`);
}
