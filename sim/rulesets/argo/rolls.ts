import { type Dice, die, type Fixed, tabled } from '../../authoring.ts';
import type { Blow, Cover, Criticals } from './form.ts';
import { type CriticalEffects, THREE_DICE } from './stats.ts';

/** No roll of 3d6 makes this target, so all lower ones can share its tables. */
export const HOPELESS = 2;
/** Every roll of 3d6 makes this target. */
export const CERTAIN = 18;

const FUMBLED = { hits: 0, critical: -1, defenses: 0 };
const MISSED = { hits: 0, critical: 0, defenses: 0 };
const AVOIDED = { hits: 0, critical: 0, defenses: 1 };
const UNOPPOSED = { hits: 1, critical: 0, defenses: 0 };
const BROKE_THROUGH = { hits: 1, critical: 0, defenses: 1 };
const CRITICAL = { hits: 1, critical: 1, defenses: 0 };
const UNHARMED = { damage: 0, soaked: 0 };

const rollToHit = tabled(
  (dice: Dice, criticals: Fixed<Criticals>, attack: number, defends: boolean, defense: number) => {
    const roll = dice.roll('attack', THREE_DICE);
    if (roll <= criticals.success) {
      dice.tell?.('A critical success, which allows no defense.');
      return CRITICAL;
    }
    if (roll >= criticals.failure) {
      dice.tell?.('A critical failure.');
      return FUMBLED;
    }
    const margin = attack - roll;
    dice.tell?.(margin < 0 ? 'A miss.' : `The attack is made by ${margin}.`);
    if (margin < 0) return MISSED;
    if (!defends) return UNOPPOSED;
    const defenseMargin = defense - dice.roll('defense', THREE_DICE);
    dice.tell?.(describeDefense(margin, defenseMargin));
    return defenseMargin > margin ? AVOIDED : BROKE_THROUGH;
  },
);

function describeDefense(margin: number, defenseMargin: number): string {
  if (defenseMargin < 0) return 'The defense fails: a hit.';
  if (defenseMargin > margin) return `The defense is made by ${defenseMargin}, which beats ${margin}: no hit.`;
  return `The defense is made by ${defenseMargin}, which does not beat ${margin}: a hit.`;
}

const rollDamage = tabled((dice: Dice, blow: Fixed<Blow>, reduction: number) => {
  const rolled = Math.max(0, dice.roll('damage', blow.damage) + (blow.bonus ? dice.roll('bonus', blow.bonus) : 0));
  const soaked = Math.min(rolled, reduction);
  dice.tell?.(soaked > 0 ? `${rolled} damage, of which ${soaked} is soaked: ${rolled - soaked}.` : `${rolled} damage.`);
  return { damage: rolled - soaked, soaked };
});

function reductionOf({ layers }: Cover, type: string): number {
  return layers.reduce((sum, { reduction, protects }) => (protects.includes(type) ? sum + reduction : sum), 0);
}

/** Attack, defense and damage. `critical` is 1 for a critical success and -1 for a critical failure. */
export const rollBlow = tabled(
  (dice: Dice, blow: Fixed<Blow>, cover: Fixed<Cover>, attack: number, defense: number) => {
    const { hits, critical, defenses } = rollToHit(dice, blow.criticals, attack, cover.defends, defense);
    const { damage, soaked } = hits ? rollDamage(dice, blow, reductionOf(cover, blow.type)) : UNHARMED;
    return { damage, critical, hits, defenses, soaked };
  },
);

/** How much damage a martial artist sheds by moving with a blow. */
export const rollWithBlow = tabled((dice: Dice, target: number, level: number) =>
  dice.roll('martial arts', THREE_DICE) <= target ? dice.roll('softening', die(level)) : 0,
);

type Effect = keyof CriticalEffects['weights'];

/** `amount` is the points of extra damage, or the turns of stun. */
export const rollCriticalEffect = tabled((dice: Dice, effects: Fixed<CriticalEffects>) => {
  const weights = Object.entries(effects.weights) as [Effect, number][];
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  let left = total > 0 ? dice.roll('critical effect', die(total)) : 1;
  for (const [effect, weight] of weights) {
    left -= weight;
    if (left > 0) continue;
    if (effect === 'extra_damage') return { effect, amount: Math.max(0, dice.roll('extra damage', effects.damage)) };
    return { effect, amount: effect === 'stun' ? Math.max(0, dice.roll('stun', effects.stun)) : 0 };
  }
  return { effect: 'none', amount: 0 };
}) as (dice: Dice, effects: Fixed<CriticalEffects>) => { effect: Effect | 'none'; amount: number };
