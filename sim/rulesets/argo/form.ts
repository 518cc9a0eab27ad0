import { type Distribution, dice, die, type Fixed, fixed } from '../../authoring.ts';
import { CONVENTIONAL, type Weapon } from './gear.ts';
import { bandOf, type Rules } from './rules.ts';
import { canParry, itemOf, type Sheet, tierBonus } from './sheet.ts';

/** A fighter's `condition` is the sum of these flags, and of `ALTERED` for each turn until his stats are normal. */
export const EMPTY_HANDED = 1;
export const OFF_GUARD = 2;
export const NO_SHIELD = 4;
export const ON_SIDEARM = 8;
export const NO_ARMOR = 16;
export const ALTERED = 32;

/** The highest roll that is a critical success, and the lowest that is a critical failure. */
export interface Criticals {
  readonly success: number;
  readonly failure: number;
}

/** All that the dice need to know of an attacker, besides his target number. */
export interface Blow {
  readonly criticals: Fixed<Criticals>;
  readonly damage: Distribution;
  /** From Strength with a melee weapon, or from skill with bare hands. */
  readonly bonus: Distribution | undefined;
  readonly type: string;
}

/** All that the dice need to know of a defender, besides his target number. */
export interface Cover {
  readonly defends: boolean;
  readonly layers: readonly { readonly reduction: number; readonly protects: readonly string[] }[];
}

/** How a fighter meets an attack. */
export interface Guard {
  readonly mode: Sheet['defense'];
  readonly target: number;
  readonly toHit: number;
  readonly cover: Fixed<Cover>;
  readonly pool: number;
  readonly effort: number;
  /** The Martial Arts level with which he moves with a blow, and the target of that roll. */
  readonly martialArts: number;
  readonly martialTarget: number;
}

/** A fighter's numbers in one condition, before fatigue and wounds. */
export interface Form {
  /** What he strikes with, for the narration. */
  readonly weapon: string;
  readonly delivery: 'melee' | 'thrown' | 'shot';
  readonly reload: number;
  readonly target: number;
  readonly blow: Fixed<Blow>;
  readonly pool: number;
  /** The fatigue that an action costs. */
  readonly effort: number;
  /** Seconds until his next turn, after an attack or feint and after anything else. */
  readonly attackTime: number;
  readonly turnTime: number;
  readonly guard: Guard;
  readonly guardAgainstShots: Guard;
}

/** His current stats, and the gear that he has ready. */
function kitOf(sheet: Sheet, rules: Rules, condition: number) {
  const recovered = turnsAltered(sheet) - Math.floor(condition / ALTERED);
  const [strength, constitution, dexterity] = (['strength', 'constitution', 'dexterity'] as const).map((stat) => {
    const shift = sheet.altered[stat];
    return Math.max(1, sheet[stat] + Math.sign(shift) * Math.max(0, Math.abs(shift) - recovered));
  });
  const weaponName = condition & EMPTY_HANDED ? 'none' : condition & ON_SIDEARM ? sheet.sidearm : sheet.weapon;
  const weapon = itemOf(rules.weapons, weaponName);
  const armor = condition & NO_ARMOR ? undefined : itemOf(rules.armor, sheet.armor);
  const shield = condition & NO_SHIELD ? undefined : itemOf(rules.shields, sheet.shield);
  const worn = [armor, shield].filter((item) => item !== undefined);
  const martialArts = weapon || armor ? 0 : sheet.skills.martial_arts;
  return {
    strength,
    dexterity,
    physical: Math.floor((strength + constitution + dexterity) / 3),
    pool: strength + constitution + tierBonus(rules.endurance, sheet.endurance),
    effort: worn.reduce((sum, { fatigue }) => sum + fatigue, rules.action_fatigue),
    weaponName,
    weapon,
    armor,
    shield,
    worn,
    martialArts,
    skill: weapon ? Math.max(0, ...weapon.skills.map((skill) => sheet.skills[skill])) : martialArts,
    fencing: weapon?.fencing ? sheet.skills.fencing : 0,
  };
}

type Kit = ReturnType<typeof kitOf>;

export function turnsAltered({ altered }: Sheet): number {
  return Math.max(...Object.values(altered).map(Math.abs));
}

export function formOf(sheet: Sheet, rules: Rules, condition: number): Form {
  const kit = kitOf(sheet, rules, condition);
  const { weapon } = kit;
  const delivery = deliveryOf(weapon, sheet.shots > 0 && !(condition & ON_SIDEARM));
  const understrength = Math.max(0, (weapon?.min_strength ?? 0) - kit.strength) * rules.understrength_penalty;
  const allOut = sheet.defense === 'none' ? rules.no_defense_bonus : 0;

  const secondsSaved = (skill: number): number => (skill > 0 ? Math.floor(skill / 2) + rules.speed_bonus : 0);
  const armorDelay = Math.max(0, (kit.armor?.delay ?? 0) - bandOf(rules.armor_offset, kit.strength));
  const seconds =
    rules.turn_length + bandOf(rules.dexterity_delay, kit.dexterity) + armorDelay - secondsSaved(kit.martialArts);

  const lacksMeans = (sheet.defense === 'block' && !kit.shield) || (sheet.defense === 'parry' && !canParry(weapon));
  const mode = condition & OFF_GUARD ? 'none' : lacksMeans ? sheet.fallback_defense : sheet.defense;
  const guard = guardOf(mode, kit, sheet, rules);
  return {
    weapon: weapon ? `the ${kit.weaponName.replaceAll('_', ' ')}` : 'bare hands',
    delivery,
    reload: weapon?.reload ?? 0,
    target: kit.physical + kit.skill + allOut + sheet.modifier - understrength,
    blow: blowOf(delivery, kit, sheet, rules),
    pool: kit.pool,
    effort: kit.effort,
    attackTime: Math.max(1, seconds - secondsSaved(kit.fencing)),
    turnTime: Math.max(1, seconds),
    guard,
    guardAgainstShots: mode === 'parry' ? guardOf(sheet.fallback_defense, kit, sheet, rules) : guard,
  };
}

function deliveryOf(weapon: Weapon | undefined, throws: boolean): Form['delivery'] {
  return weapon?.ranged ? 'shot' : weapon && throws ? 'thrown' : 'melee';
}

function blowOf(delivery: Form['delivery'], kit: Kit, sheet: Sheet, rules: Rules): Fixed<Blow> {
  const { weapon, strength } = kit;
  const fistSkill = Math.max(sheet.skills.brawling, kit.martialArts);
  const strengthBonus = delivery === 'melee' ? bandOf(rules.strength_damage, strength) : '0';
  const fistBonus = fistSkill > 0 ? die(fistSkill) : undefined;
  return fixed({
    criticals: fixed({ success: rules.critical_success, failure: rules.critical_failure }),
    damage: dice(weapon?.damage ?? bandOf(rules.unarmed_damage, strength)),
    bonus: !weapon ? fistBonus : strengthBonus === '0' ? undefined : dice(strengthBonus),
    type: weapon?.damage_type ?? CONVENTIONAL,
  });
}

function guardOf(mode: Guard['mode'], kit: Kit, sheet: Sheet, rules: Rules): Guard {
  const targets = {
    none: 0,
    dodge: Math.floor((kit.strength + kit.dexterity) / 2) + rules.dodge_bonus,
    block: kit.dexterity + sheet.skills.shield + rules.block_bonus,
    parry: kit.dexterity + kit.skill - rules.parry_penalty + kit.fencing,
  };
  return {
    mode,
    target: targets[mode],
    toHit: kit.worn.reduce((sum, item) => sum + item.to_hit, 0),
    cover: fixed({
      defends: mode !== 'none',
      layers: kit.worn.map(({ reduction, protects }) => ({ reduction, protects })),
    }),
    pool: kit.pool,
    effort: kit.effort,
    martialArts: kit.martialArts,
    martialTarget: kit.physical + kit.martialArts,
  };
}
