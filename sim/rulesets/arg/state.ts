export const state = {
  used: 'Flags for this round: his action is spent, his extra action is spent, he cannot attack',
  attackShift: 'What a changed stance and a maneuver add to his attacks this round',
  defenseShift: 'What they add to his defense',
  delay: 'Phases of walking, loading and aiming still to go; or the tick of the attack that follows an extra one',
  lag: 'Initiative lost next round for an extra action',
  lot: 'His rank in a tie',
  foe: 'Under continuous initiative, the fighter he keeps attacking',
  preparing: 'Under continuous initiative, 1 while he walks or makes ready for his first attack',
  maneuvering: '1 until he has tried his maneuver',
} as const;

export const shared = {
  eventful: '1 if anything but the initiative die can change from one round to the next',
  ambush: '1 until the first round of a fight with an ambusher has begun',
  lagging: '1 when an extra action will cost someone initiative',
} as const;

export const counters = {
  attacks: { label: 'attacks' },
  hits: { label: 'hits', per: 'attacks', role: 'hit' },
  damage: { label: 'damage dealt', per: 'hits' },
  killing: { label: 'killing damage dealt', per: 'damage' },
  soaked: { label: 'damage soaked' },
  defenses: { label: 'defense rolls' },
  defended: { label: 'successful defenses', per: 'defenses' },
  extras: { label: 'extra actions' },
} as const;

export type State = keyof typeof state;
export type Shared = keyof typeof shared;
export type Counter = keyof typeof counters;
