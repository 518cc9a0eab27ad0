import { type Dice, type Distribution, type Fixed, signed, tabled } from '../../authoring.ts';
import { type Check, CRITICAL, FAILURE, FUMBLE, rollCheck, SPECIAL, SUCCESS } from './checks.ts';

export interface Attack {
  readonly check: Fixed<Check>;
  readonly damage: Distribution;
  readonly damageModifier: Distribution;
  readonly impales: boolean;
}

export interface Defense {
  readonly kind: 'none' | 'dodge' | 'parry';
  readonly check: Fixed<Check>;
  readonly armor: number;
  readonly hpPercent: number;
  /** A greater loss of stun points than this forces a Constitution check. */
  readonly stunLimit: number;
}

/** A literal, since copies made by spreading differ in shape once frozen, which slows every read. */
const harmlessBlow = () => ({
  spLoss: 0,
  hpLoss: 0,
  hits: 0,
  specials: 0,
  criticals: 0,
  fumbles: 0,
  defenses: 0,
  defended: 0,
  defenseFumbles: 0,
  wear: 0,
  soaked: 0,
  shocks: 0,
  sticks: 0,
});

type Blow = ReturnType<typeof harmlessBlow>;

/** One attack, from its check to what it costs the target. `structure` is that of the item which would parry. */
export const rollBlow = tabled((dice: Dice, attack: Fixed<Attack>, defense: Fixed<Defense>, structure: number) => {
  const blow = harmlessBlow();
  const grade = rollCheck(dice, attack.check);
  blow.fumbles = +(grade === FUMBLE);
  if (grade < SUCCESS) return blow;
  blow.hits = 1;
  blow.specials = +(grade >= SPECIAL);
  blow.criticals = +(grade === CRITICAL);

  const answer = defense.kind === 'none' ? FAILURE : rollCheck(dice, defense.check);
  blow.defenses = +(defense.kind !== 'none');
  blow.defended = +(answer >= SUCCESS);
  blow.defenseFumbles = +(answer === FUMBLE);
  if (answer >= (defense.kind === 'dodge' ? SUCCESS : SPECIAL)) dice.tell?.('No harm is done.');
  else wound(dice, blow, attack, defense, structure);
  return blow;
});

function wound(dice: Dice, blow: Blow, attack: Attack, defense: Defense, structure: number): void {
  const impales = blow.specials === 1 && attack.impales;
  const onHp = (damage: number): number => (impales ? damage : hpShareOf(damage, defense));
  let damage = damageOf(dice, attack, blow.specials === 1 && !impales);
  dice.tell?.(`${damage} damage${impales ? ', impaling' : blow.specials ? ', the most it can do' : ''}.`);

  if (blow.defended) {
    blow.wear = Math.min(structure, Math.max(+(damage > structure), onHp(damage) - structure));
    dice.tell?.(`The parry absorbs ${Math.min(damage, structure)}${blow.wear ? `, and wears by ${blow.wear}` : ''}.`);
    damage = Math.max(0, damage - structure);
  }
  const armor = blow.criticals ? 0 : defense.armor;
  blow.spLoss = Math.max(0, damage - armor);
  blow.hpLoss = Math.max(0, onHp(damage) - armor);
  blow.soaked = damage - blow.spLoss;
  blow.shocks = +(blow.spLoss > defense.stunLimit);
  blow.sticks = +(impales && blow.hpLoss > 0);
  if (damage === 0) return;
  const after = armor > 0 ? `After ${armor} of armor, that` : defense.armor > 0 ? 'Past the armor, that' : 'That';
  dice.tell?.(`${after} costs ${blow.spLoss} in stun points and ${blow.hpLoss} in hit points.`);
}

function damageOf(dice: Dice, { damage, damageModifier: extra }: Attack, most: boolean): number {
  if (most) return Math.max(0, damage.max + extra.max);
  const rolled = dice.roll('damage', damage);
  if (extra.min < extra.max) return Math.max(0, rolled + dice.roll('damage modifier', extra));
  if (extra.max !== 0) dice.tell?.(`The damage modifier is ${signed(extra.max)}.`);
  return Math.max(0, rolled + extra.max);
}

export function hpShareOf(damage: number, { hpPercent }: Defense): number {
  return Math.ceil((damage * hpPercent) / 100);
}
