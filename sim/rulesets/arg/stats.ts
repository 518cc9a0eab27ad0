import { type Duel, dice, die, type Fighter, fixed } from '../../authoring.ts';
import { type Attack, type Guard, NEVER } from './blow.ts';
import { DAMAGE_TYPES, type Weapon } from './gear.ts';
import type { Rules } from './rules.ts';
import { type Sheet, weaponNameOf } from './sheet.ts';
import type { Counter, Shared, State } from './state.ts';

export type Stats = ReturnType<typeof prepare>;
export type Combatant = Fighter<Stats, 'wounds' | State, Counter>;
export type Combat = Duel<Combatant, Rules, Shared>;

export function prepare(sheet: Sheet, rules: Rules) {
  const weaponName = weaponNameOf(sheet);
  const weapon = rules.weapons[weaponName];
  const stance = stanceOf(sheet.stance, rules);
  const maneuver = sheet.maneuver === 'none' ? undefined : rules.maneuvers[sheet.maneuver];
  const skillDie = dice(rules.skill_die);
  const { moderate, severe, grave } = rules.wound_levels;
  const woundsAt = (percent: number): number => Math.floor((sheet.max_wounds * percent) / 100);
  const changesStance = sheet.stance_when_hurt !== 'usual' || sheet.stance_when_foe_hurt !== 'usual';
  const takesExtraActions = sheet.extra_attack !== 'never' || sheet.extra_defense;
  return {
    sheet,
    weaponName,
    maneuver,
    skillDie,
    initiativeDie: die(rules.initiative_die),
    continuous: rules.initiative === 'continuous',
    sidesRoll: rules.initiative === 'side-roll',
    target: sheet.target,

    attack: sheet.attack + sheet.attack_modifier + stance.attack + (weapon.missile ? rules.aim[sheet.aim].modifier : 0),
    defense: sheet[sheet.defense] + sheet.defense_modifier + stance.defense,
    strike: fixed<Attack>({
      die: skillDie,
      baseDefense: rules.base_defense,
      multiplier: weapon.multiplier,
      killingShare: rules.killing_share[weapon.damage_type],
      missile: weapon.missile,
    }),
    damageType: DAMAGE_TYPES.indexOf(weapon.damage_type),
    guards: DAMAGE_TYPES.map((type) => fixed(guardOf(sheet, rules, type))),
    // Each pair is multiplied: 1 or 0 for the attacker's weapon, and what that is worth against this defender.
    shoots: +weapon.missile,
    cover: sheet.cover === 'none' ? 0 : rules.cover[sheet.cover],
    flexible: +weapon.flexible,
    againstFlexible: sheet.defense === 'block' ? rules.flexible_block_modifier : 0,

    maxWounds: sheet.max_wounds,
    moderateAbove: woundsAt(moderate.above),
    severeAbove: woundsAt(severe.above),
    graveAbove: woundsAt(grave.above),
    moderateStep: moderate.modifier,
    severeStep: severe.modifier - moderate.modifier,
    graveStep: grave.modifier - severe.modifier,

    changesStance,
    takesExtraActions,
    eventful: changesStance || takesExtraActions || weapon.missile || sheet.ambush || maneuver !== undefined,
    waits: sheet.with_initiative === 'wait',
    attacksAgain: sheet.extra_attack !== 'never',
    /** Whether each of his turns is an attack and no more. */
    plain: !weapon.missile && !maneuver && sheet.with_initiative === 'attack' && sheet.extra_attack === 'never',
    ...timingOf(sheet, rules, weapon),
  };
}

const NEUTRAL = { attack: 0, defense: 0 };

export function stanceOf(stance: Sheet['stance'], rules: Rules): Rules['stances']['aggressive'] {
  return stance === 'neutral' ? NEUTRAL : rules.stances[stance];
}

function guardOf(sheet: Sheet, rules: Rules, type: Weapon['damage_type']): Guard {
  const blocks = sheet.defense === 'block';
  return {
    armor: armorAgainst(type, sheet, rules),
    blocks,
    shield: blocks ? rules.shields[sheet.shield].stops : 0,
    defendAbove: rules.active_defense ? sheet.defend_above : NEVER,
    extraAbove: rules.active_defense && sheet.extra_defense ? sheet.extra_defense_above : NEVER,
    extraModifier: rules.extra_action_modifier,
  };
}

function armorAgainst(type: Weapon['damage_type'], sheet: Sheet, rules: Rules): number {
  if (sheet.armor === 'none') return 0;
  const armor = rules.armor[sheet.armor];
  if (!rules.average_armor) return armor[type];
  return Math.round(DAMAGE_TYPES.reduce((sum, each) => sum + armor[each], 0) / DAMAGE_TYPES.length);
}

function timingOf(sheet: Sheet, rules: Rules, weapon: Weapon) {
  const countsSpeed = rules.initiative === 'physicality-and-speed';
  const speedPenalty = rules.speed_base - weapon.speed;
  const load = Math.max(0, weapon.load - (sheet.expert_loader ? rules.expert_load_saving : 0));
  const aim = weapon.missile ? rules.aim[sheet.aim].phases : 0;
  const readying = sheet.ready ? 0 : weapon.missile ? load : rules.draw_phases;
  // Where speed counts, its penalty is already in the initiative once, and one more doubles it. A shield's is not.
  const weaponLag = Math.max(0, speedPenalty);
  const shieldLag = sheet.defense === 'block' ? rules.shields[sheet.shield].initiative_penalty : 0;
  return {
    initiative: sheet.physicality - (countsSpeed ? speedPenalty : 0),
    attackLag: weaponLag,
    defenseLag: sheet.defense === 'block' ? shieldLag * (countsSpeed ? 2 : 1) : weaponLag,
    /** Phases before his first attack, walking apart. An ambusher has taken aim already. */
    preparation: readying + (sheet.ambush ? 0 : aim),
    /** Phases from one shot to the next. */
    reload: load + aim,
    /** Ticks from one attack to the next, under continuous initiative. */
    interval: Math.max(1, speedPenalty, load + aim),
  };
}
