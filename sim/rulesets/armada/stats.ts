import { type Distribution, dice, type Fixed, fixed } from '../../authoring.ts';
import { type Card, MOST_SEGMENTS, type Rules, unarmedOf } from './rules.ts';
import type { Sheet } from './sheet.ts';

/** What a fighter does in one segment, and how well defended he is meanwhile. */
export interface Segment {
  readonly card: string;
  readonly kind: Card['kind'];
  /** False in the early segments of a long card. */
  readonly acts: boolean;
  /** For an attack, its value before the die, initiative, injuries and mental state. For a taunt, its bonus. */
  readonly attack: number;
  readonly location: string;
  readonly locationIndex: number;
  readonly multiplier: number;
  /** The defense value before initiative, by location. */
  readonly defense: readonly number[];
}

export interface Plan {
  readonly cards: readonly string[];
  /** It runs on past the fighter's own segments, since a faster foe still attacks then. */
  readonly segments: readonly Segment[];
}

export interface Level {
  readonly name: string;
  readonly damage: number;
  readonly modifier: number;
}

/** All that stays the same for a fighter through a duel. */
export interface Stats {
  readonly sheet: Sheet;
  readonly initiativeDice: Distribution;
  readonly weaponDice: Distribution;
  readonly tauntDice: Distribution;
  readonly reach: number;
  readonly outAt: number;
  readonly plans: readonly Plan[];
  readonly mix: Fixed<{ weights: readonly number[] }>;
  /** From unhurt to the worst injury short of being out. */
  readonly chart: readonly Level[];
  /** The attack modifier, by steps from steady. */
  readonly mentalModifiers: readonly number[];
}

export function prepare(sheet: Sheet, rules: Rules): Stats {
  const weapon = sheet.weapon === 'none' ? unarmedOf(rules) : rules.weapons[sheet.weapon];
  const mix = sheet.mix.length > 0 ? sheet.mix : [{ weight: 1, cards: sheet.cards }];
  const injuries = Object.entries(rules.health_chart).map(([name, level]) => ({ name, ...level }));
  return {
    sheet,
    initiativeDice: dice(rules.initiative.dice),
    weaponDice: dice(weapon.dice),
    tauntDice: dice(rules.mental_state.taunt),
    reach: weapon.reach,
    outAt: rules.out_at,
    plans: mix.map(({ cards }) => planOf(cards, sheet, rules)),
    mix: fixed({ weights: mix.map(({ weight }) => weight) }),
    chart: [{ name: 'unhurt', damage: 0, modifier: 0 }, ...injuries.sort((one, other) => one.damage - other.damage)],
    mentalModifiers: [0, rules.mental_state.shaken, rules.mental_state.panicked],
  };
}

function planOf(declared: readonly string[], sheet: Sheet, rules: Rules): Plan {
  const armor = sheet.armor === 'none' ? 0 : rules.armor[sheet.armor].defense;
  const cards: string[] = [];
  const segments: Segment[] = [];
  let aim: string | undefined;
  let guard: Card | undefined;

  const defenseWith = (bonus: number): number[] =>
    Object.entries(rules.locations).map(([name, { armor_percent }]) => {
      const guarded = guard?.location === name ? guard.defense : 0;
      return sheet.fitness + Math.floor((armor * armor_percent) / 100) + guarded + bonus;
    });

  while (segments.length < sheet.segments) {
    const name = declared[cards.length] ?? 'strike';
    const card = rules.cards[name];
    cards.push(name);
    if (card.kind === 'location') {
      aim = card.location;
      continue;
    }
    const location = aim ?? card.location;
    const { attack, multiplier } = rules.locations[location];
    for (let spent = 1; spent <= card.segments && segments.length < sheet.segments; spent++) {
      const acts = spent === card.segments;
      if (card.kind === 'guard' && acts) guard = card;
      segments.push({
        card: name,
        kind: card.kind,
        acts,
        attack: card.attack + (card.kind === 'attack' ? sheet.fitness + sheet.proficiency + attack : 0),
        location,
        locationIndex: Object.keys(rules.locations).indexOf(location),
        multiplier,
        defense: defenseWith(card.kind === 'guard' ? 0 : card.defense + (card.kind === 'dodge' ? sheet.dodge : 0)),
      });
    }
    aim = undefined;
  }
  while (segments.length < MOST_SEGMENTS) segments.push({ ...segments[0], defense: defenseWith(0) });
  return { cards, segments };
}
