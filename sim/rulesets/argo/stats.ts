import { type Distribution, type Duel, dice, type Fighter, type Fixed, fixed } from '../../authoring.ts';
import {
  ALTERED,
  EMPTY_HANDED,
  type Form,
  formOf,
  NO_ARMOR,
  NO_SHIELD,
  OFF_GUARD,
  ON_SIDEARM,
  turnsAltered,
} from './form.ts';
import type { Rules } from './rules.ts';
import { itemOf, type Sheet, tierBonus } from './sheet.ts';

export const tracks = {
  fatigue: { label: 'Fatigue spent' },
  damage_level: { label: 'Damage level' },
};

export const state = {
  condition: 'Which gear is not ready, whether his guard is down, and how long his stats stay altered',
  stun: 'Turns of stun left',
  pausing: '1 while he has stopped attacking to recover',
  weapon_gone: '1 when he has no weapon left to ready',
  shield_gone: '1 when his shield is broken',
  readying: 'Turns spent so far on readying a weapon or shield',
  donning: 'Turns left until his armor is on',
  loading: 'Turns left until his weapon is loaded',
  shots_left: 'Shots or throws left, if they are limited',
  mark: 'The index, plus 1, of the foe he has aimed or feinted at',
  aim: 'Turns spent aiming at his mark',
  feint: "What his feint takes off his mark's defense",
};

export const counters = {
  attacks: { label: 'attacks' },
  hits: { label: 'hits', per: 'attacks', role: 'hit' },
  criticals: { label: 'critical successes', per: 'attacks' },
  fumbles: { label: 'critical failures', per: 'attacks' },
  damage: { label: 'points of damage dealt', per: 'hits' },
  soaked: { label: 'points of damage soaked' },
  feints: { label: 'feints' },
  aims: { label: 'turns spent aiming' },
  pauses: { label: 'turns spent resting or waiting' },
  stunned: { label: 'turns lost to stun' },
  survivors: { label: 'survivors' },
  days_to_heal: { label: 'days to heal', per: 'survivors' },
} as const;

export interface Stats {
  readonly sheet: Sheet;
  /** Whether all he does, until something befalls him, is to strike the first foe standing. */
  readonly plain: boolean;
  /** His numbers with nothing amiss, and in each `condition`. */
  readonly usual: Form;
  readonly forms: readonly Form[];
  readonly recovery: number;
  readonly fullLevel: number;
  /** The lowest damage level at which he lives. */
  readonly lowestLevel: number;
  readonly firstCondition: number;
  readonly donningTurns: number;
  readonly daysAPoint: number;
  readonly criticalEffects: Fixed<CriticalEffects>;
}

export interface CriticalEffects {
  readonly weights: Rules['critical_effects'];
  readonly damage: Distribution;
  readonly stun: Distribution;
}

export type Track = keyof typeof tracks;
export type State = keyof typeof state;
export type Counter = keyof typeof counters;
export type Character = Fighter<Stats, Track | State, Counter>;
export type Combat = Duel<Character, Rules>;

export const THREE_DICE = dice('3d6');

export function prepare(sheet: Sheet, rules: Rules): Stats {
  const { start } = sheet;
  const firstCondition =
    turnsAltered(sheet) * ALTERED +
    (start.stun > 0 || sheet.action === 'rest' ? OFF_GUARD : 0) +
    (start.weapon_ready || sheet.weapon === 'none' ? 0 : EMPTY_HANDED) +
    (start.shield_ready || sheet.shield === 'none' ? 0 : NO_SHIELD) +
    (start.armor_on || sheet.armor === 'none' ? 0 : NO_ARMOR);
  const forms = formsOf(sheet, rules, firstCondition);
  const startsFresh = firstCondition + start.delay + start.fatigue + start.damage === 0;
  const onlyStrikes = sheet.action === 'attack' && sheet.feint_at + sheet.pause_at === 0 && !rules.exhaustion;
  const armorPoints = itemOf(rules.armor, sheet.armor)?.reduction ?? 0;
  return {
    sheet,
    plain: startsFresh && onlyStrikes && sheet.target === 'first' && forms[0].delivery === 'melee',
    usual: forms[0],
    forms,
    recovery: rules.recovery,
    fullLevel: sheet.constitution + tierBonus(rules.toughness, sheet.toughness),
    lowestLevel: -sheet.constitution,
    firstCondition,
    donningTurns: firstCondition & NO_ARMOR ? Math.max(1, armorPoints * rules.donning_turns) : 0,
    daysAPoint: rules.heal_interval / chanceToMake(sheet.constitution),
    criticalEffects: fixed({
      weights: rules.critical_effects,
      damage: dice(rules.critical_damage),
      stun: dice(rules.stun_turns),
    }),
  };
}

function formsOf(sheet: Sheet, rules: Rules, firstCondition: number): Form[] {
  const impossible =
    (sheet.weapon === 'none' ? EMPTY_HANDED : 0) +
    (sheet.shield === 'none' ? NO_SHIELD : 0) +
    (sheet.sidearm === 'none' ? ON_SIDEARM : 0) +
    (firstCondition & NO_ARMOR ? 0 : NO_ARMOR);
  const forms: Form[] = [];
  const conditions = (turnsAltered(sheet) + 1) * ALTERED;
  for (let condition = 0; condition < conditions; condition++) {
    forms.push(condition & impossible ? forms[condition & ~impossible] : formOf(sheet, rules, condition));
  }
  return forms;
}

function chanceToMake(target: number): number {
  const { outcomes, chances } = THREE_DICE.odds;
  return chances.reduce((sum, chance, position) => (outcomes[position] <= target ? sum + chance : sum), 0);
}

export function formNow(fighter: Character): Form {
  return fighter.stats.forms[fighter.condition];
}

/** How much more damage he can take, counting the point that kills. */
export function health(fighter: Character): number {
  return fighter.damage_level - fighter.stats.lowestLevel + 1;
}

export function positive(value: number): number {
  return Math.max(0, value);
}

/** What fatigue and wounds take off every combat roll. */
export function penaltyOf(fighter: Character, pool: number): number {
  return positive(fighter.fatigue - pool) + positive(0 - fighter.damage_level);
}
