import { type Dice, type Distribution, type Fixed, signed, tabled } from '../../authoring.ts';

/** The flags of `fighter.used`. */
export const ACTION = 1;
export const EXTRA = 2;
/** He cannot attack this round, so a defense roll costs him nothing. */
export const IDLE = 4;

/** A blow that would do more than this is never met, which switches a kind of defense off. */
export const NEVER = Infinity;

export interface Attack {
  readonly die: Distribution;
  readonly baseDefense: number;
  readonly multiplier: number;
  readonly killingShare: number;
  readonly missile: boolean;
}

/** How a fighter meets one type of damage. */
export interface Guard {
  readonly armor: number;
  readonly blocks: boolean;
  readonly shield: number;
  readonly defendAbove: number;
  readonly extraAbove: number;
  readonly extraModifier: number;
}

interface Blow {
  readonly damage: number;
  readonly hits: number;
  readonly soaked: number;
  readonly killing: number;
  /** `ACTION` or `EXTRA`, if the defender spent it on a defense roll. */
  readonly spent: number;
  readonly defended: number;
}

const MISS: Blow = { damage: 0, hits: 0, soaked: 0, killing: 0, spent: 0, defended: 0 };

/** A whole blow. `edge` is the attack total less the defense total, and `used` is the defender's. */
export const blow = tabled(
  (dice: Dice, attack: Fixed<Attack>, guard: Fixed<Guard>, edge: number, used: number): Blow => {
    const roll = dice.roll('attack', attack.die);
    const margin = roll + edge - attack.baseDefense;
    dice.tell?.(
      `${margin > 0 ? 'A hit' : 'A miss'}: ${roll} at ${signed(edge)} against ${attack.baseDefense} is a margin of ${margin}.`,
    );
    if (margin <= 0) return MISS;

    const force = roundedProduct(margin, attack.multiplier);
    dice.tell?.(`${margin} x ${attack.multiplier} makes ${force} damage.`);
    const spent = actionToSpend(guard, force - guard.armor, used);
    const defended =
      spent !== 0 && rollDefense(dice, attack, roll + edge, spent === EXTRA ? guard.extraModifier : 0, spent);
    if (defended && !guard.blocks) {
      dice.tell?.('The blow comes to nothing.');
      return { damage: 0, hits: 1, soaked: 0, killing: 0, spent, defended: 1 };
    }

    const shielded = !defended ? 0 : attack.missile ? force : Math.min(force, guard.shield);
    const absorbed = Math.min(force - shielded, guard.armor);
    const damage = force - shielded - absorbed;
    if (shielded > 0) dice.tell?.(`The shield stops ${shielded}, leaving ${force - shielded}.`);
    if (absorbed > 0) dice.tell?.(`Armor stops ${absorbed}, leaving ${damage}.`);
    const killing = Math.round((damage * attack.killingShare) / 100);
    return { damage, hits: 1, soaked: force - damage, killing, spent, defended: +defended };
  },
);

function actionToSpend(guard: Guard, threat: number, used: number): number {
  if ((used & ACTION) === 0 && threat > (used & IDLE ? 0 : guard.defendAbove)) return ACTION;
  return (used & EXTRA) === 0 && threat > guard.extraAbove ? EXTRA : 0;
}

function rollDefense(dice: Dice, attack: Attack, attackTotal: number, modifier: number, spent: number): boolean {
  const needed = attackTotal - modifier;
  dice.tell?.(
    spent === EXTRA
      ? `The defender takes an extra action to defend at ${signed(modifier)}, and needs ${needed} on the die.`
      : `The defender spends an action to defend, and needs ${needed} on the die.`,
  );
  const holds = dice.roll('defense', attack.die) >= needed;
  dice.tell?.(holds ? 'The defense holds.' : 'The defense fails.');
  return holds;
}

/** Rounds half up, in the decimals as typed: in binary, 25 x 0.58 falls just short of 14.5. */
function roundedProduct(margin: number, multiplier: number): number {
  const [mantissa, exponent = 0] = String(multiplier).split('e');
  const [units, decimals = ''] = mantissa.split('.');
  const scale = BigInt(`1${'0'.repeat(decimals.length - Number(exponent))}`);
  return Number((2n * BigInt(margin) * BigInt(units + decimals) + scale) / (2n * scale));
}
