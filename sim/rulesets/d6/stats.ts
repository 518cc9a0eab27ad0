import { type Distribution, dice, type Fixed, fixed } from '../../authoring.ts';
import type { Attack, Defense, Hands } from './blows.ts';
import type { Feat, Rules, Weapon } from './rules.ts';
import { featsOf, type Sheet } from './sheet.ts';

/** All that stays the same for a fighter through a duel. */
export interface Stats {
  readonly sheet: Sheet;
  readonly initiativeDice: Distribution;
  readonly initiative: number;
  readonly hands: Fixed<Hands>;
  /** A foe with this many hit points is sure to be standing for the last blow of a turn. */
  readonly sureToStand: number;
  readonly defense: Fixed<Defense>;
  readonly fullDefense: Fixed<Defense>;
}

export function prepare(sheet: Sheet, rules: Rules): Stats {
  const edge = (kind: keyof Feat): number => featsOf(sheet).reduce((sum, name) => sum + rules.feats[name][kind], 0);
  const weapons = weaponsOf(sheet, rules);
  const penalties = penaltiesOf(weapons, rules);

  const attacks = weapons.map(({ kind, damage }, hand) =>
    fixed<Attack>({
      dice: dice(rules.dice.attack),
      bonus: (kind === 'melee' ? sheet.dexterity : sheet.perception) + penalties[hand] + edge('attack'),
      tiesHit: rules.ties_hit,
      damageDice: dice(rules.dice.damage),
      damageBonus: (kind === 'melee' ? sheet.strength : 0) + damage + edge('damage'),
    }),
  );
  const defense: Defense = {
    dice: dice(rules.dice.defense),
    bonus: sheet.dexterity + edge('defense'),
    soak: rules.body_soak + (sheet.armor === 'none' ? 0 : rules.armor[sheet.armor].soak) + edge('soak'),
  };
  const [main, off] = attacks;

  return {
    sheet,
    initiativeDice: dice(rules.dice.initiative),
    initiative: Math.min(...weapons.map(({ speed }) => speed)) + sheet.agility + edge('initiative'),
    hands: fixed({ attacks }),
    sureToStand: off === undefined ? 1 : Math.max(0, main.damageDice.max + main.damageBonus) + 1,
    defense: fixed(defense),
    fullDefense: fixed({ ...defense, bonus: defense.bonus + Math.max(...weapons.map(({ damage }) => damage)) }),
  };
}

function weaponsOf({ weapon, off_hand }: Sheet, rules: Rules): Weapon[] {
  const main: Weapon = weapon === 'none' ? { kind: 'melee', size: 'light', ...rules.unarmed } : rules.weapons[weapon];
  return off_hand === 'none' ? [main] : [main, rules.weapons[off_hand]];
}

function penaltiesOf([main, off]: readonly Weapon[], rules: Rules): number[] {
  if (off === undefined) return [0];
  const pair = rules.dual_wield[`${main.size}/${off.size}`];
  return [pair.main, pair.off];
}
