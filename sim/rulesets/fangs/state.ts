import type { Duel, Fighter } from '../../authoring.ts';
import type { Rules } from './rules.ts';
import type { Stats } from './stats.ts';

/** Values of `action`: what has become of a fighter's one attack this round. */
export const UNUSED = 0;
export const SHOT = 1;
export const STRUCK = 2;
/** Given up to move, or to deal with a stuck weapon. */
export const SPENT = 3;
export const STUNNED = 4;
export const FUMBLED = 5;

export const tracks = { hp: { label: 'Hit points' }, sp: { label: 'Stun points' } };

export const state = {
  weapon: "The weapon's structure points",
  shield: "The shield's structure points",
  shots: 'Shots left',
  ready: '1 if the missile weapon is readied',
  ground: 'Paces ahead of the starting line',
  impaledBy: 'One more than the index of the foe whose weapon is stuck in this fighter, or 0',
  impaledByMissile: '1 if what is stuck is a missile',
  stuckIn: "One more than the index of the foe in whom this fighter's melee weapon is stuck, or 0",
  action: "What has become of this round's attack",
  exposed: '1 if the fighter cannot defend this round',
  parries: 'Parries tried this round',
  dodged: '1 if the only dodge of this round is spent',
  hpLoss: "Hit points to be lost at the round's end",
  spLoss: "Stun points to be lost at the round's end",
  wear: "Structure that the parrying item loses at the round's end",
  shocks: "Constitution checks due at the round's end",
  fumbled: "1 if next round's attack is lost to a fumble",
  impaling: 'One more than the index of the foe impaled this round, or 0',
};

export const shared = { skirmish: '1 while anyone may still move or shoot; after that, a round is only melee' };

export const counters = {
  attacks: { label: 'attacks' },
  shots: { label: 'shots', per: 'attacks' },
  hits: { label: 'hits', per: 'attacks', role: 'hit' },
  specials: { label: 'special hits', per: 'attacks' },
  criticals: { label: 'critical hits', per: 'attacks' },
  fumbles: { label: 'fumbles' },
  damage: { label: 'stun points of damage dealt', per: 'hits' },
  soaked: { label: 'points of damage soaked' },
  defenses: { label: 'parries and dodges tried' },
  defended: { label: 'parries and dodges made', per: 'defenses' },
  stuns: { label: 'rounds lost to stun' },
  breakages: { label: 'weapons and shields broken' },
  unconscious: { label: 'fighters knocked unconscious' },
  comas: { label: 'fighters put in a coma' },
  dying: { label: 'fighters left dying' },
  deaths: { label: 'fighters killed outright' },
} as const;

export type Combatant = Fighter<Stats, keyof typeof tracks | keyof typeof state, keyof typeof counters>;
export type Combat = Duel<Combatant, Rules, keyof typeof shared>;

/** The share, in percent, of whichever kind of points is nearer to running out. */
export function healthOf({ hp, sp, stats: { sheet } }: Combatant): number {
  return 100 * Math.min(hp / sheet.hp, sp / sheet.sp);
}
