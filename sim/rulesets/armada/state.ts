import type { Duel, Fighter } from '../../authoring.ts';
import type { Rules } from './rules.ts';
import type { Stats } from './stats.ts';

export const tracks = {
  damage: { label: 'Damage taken' },
  injury: { label: 'Injury level' },
  fear: { label: 'Steps from steady' },
};

export const state = {
  plan: "Which of the mix's plans was declared for this round",
  ground: 'Feet ahead of the starting line',
  incoming: "Damage that lands at the segment's end",
  frightened: "1 if the mental state worsens at the segment's end",
  rallied: "1 if the mental state improves at the segment's end",
  stride: "Feet to be moved forward at the segment's end",
};

export const shared = {
  holder: 'The index of the fighter who holds the initiative, or -1',
  upsets: 'What has happened this round that bears on the initiative, as bits',
};

export const counters = {
  attacks: { label: 'attacks' },
  hits: { label: 'hits', per: 'attacks', role: 'hit' },
  damage: { label: 'points of damage dealt', per: 'hits' },
  injuries: { label: 'levels of injury taken' },
  frights: { label: 'turns for the worse in mental state' },
  moves: { label: 'moves' },
  initiative: { label: 'rounds holding the initiative' },
  injured_survivors: { label: 'fighters left standing but injured' },
} as const;

export type Combatant = Fighter<Stats, keyof typeof tracks | keyof typeof state, keyof typeof counters>;
export type Combat = Duel<Combatant, Rules, keyof typeof shared>;
