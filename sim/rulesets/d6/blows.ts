import { type Dice, type Distribution, type Fixed, tabled } from '../../authoring.ts';

export interface Attack {
  readonly dice: Distribution;
  readonly bonus: number;
  readonly tiesHit: boolean;
  readonly damageDice: Distribution;
  readonly damageBonus: number;
}

export interface Defense {
  readonly dice: Distribution;
  readonly bonus: number;
  readonly soak: number;
}

/** One blow: attack against defense, then damage less soak. */
const blow = tabled((dice: Dice, attack: Fixed<Attack>, defense: Fixed<Defense>) => {
  const attackTotal = dice.roll('attack', attack.dice) + attack.bonus;
  const defenseTotal = dice.roll('defense', defense.dice) + defense.bonus;
  const hit = attackTotal > defenseTotal || (attack.tiesHit && attackTotal === defenseTotal);
  dice.tell?.(`Attack ${attackTotal} against defense ${defenseTotal}: ${hit ? 'a hit' : 'a miss'}.`);
  if (!hit) return { damage: 0, hits: 0, soaked: 0 };

  const rolled = Math.max(0, dice.roll('damage', attack.damageDice) + attack.damageBonus);
  const soaked = Math.min(rolled, defense.soak);
  dice.tell?.(`${rolled} damage, less ${soaked} soaked, leaves ${rolled - soaked}.`);
  return { damage: rolled - soaked, hits: 1, soaked };
});

/** A fighter's attacks in a turn: the main hand's, then the off hand's if it holds a weapon. */
export interface Hands {
  readonly attacks: readonly Fixed<Attack>[];
}

/** Strikes one foe with each hand from `firstHand` on, and stops if he falls. Being tabled, it all takes one draw. */
export const blows = tabled(
  (dice: Dice, hands: Fixed<Hands>, firstHand: number, defense: Fixed<Defense>, hp: number) => {
    const total = { damage: 0, hits: 0, soaked: 0, attacks: 0 };
    for (let hand = firstHand; hand < hands.attacks.length && total.damage < hp; hand++) {
      if (hand > 0) dice.tell?.('The off hand follows.');
      const { damage, hits, soaked } = blow(dice, hands.attacks[hand], defense);
      total.damage += damage;
      total.hits += hits;
      total.soaked += soaked;
      total.attacks += 1;
    }
    return total;
  },
);
