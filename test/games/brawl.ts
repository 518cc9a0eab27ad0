import {
  type Dice,
  type Distribution,
  defineRuleset,
  dice,
  diceField,
  die,
  drawLots,
  type Fixed,
  fixed,
  group,
  tabled,
  whole,
} from '../../sim/authoring.ts';

interface Attack {
  toHit: number;
  damage: Distribution;
  bonus: number;
}

const strike = tabled((dice: Dice, attack: Fixed<Attack>, armorClass: number) => {
  const roll = dice.roll('attack', die(20));
  if (roll === 1 || (roll < 20 && roll + attack.toHit < armorClass)) {
    dice.tell?.('A miss.');
    return { damage: 0, hits: 0 };
  }
  const extra = roll === 20 ? dice.roll('critical', attack.damage) : 0;
  return { damage: dice.roll('damage', attack.damage) + extra + attack.bonus, hits: 1 };
});

/** The plainest d20 fight, for testing the engine apart from any shipped system. */
export const brawl = defineRuleset({
  name: 'brawl',
  description: 'A d20 against armor class, then damage.',
  rules: group({}, 'Nothing to tune'),
  sheet: group(
    {
      hp: whole(10, 'Hit points', { min: 1 }),
      armor_class: whole(10, 'What an attack must reach'),
      to_hit: whole(0, 'Added to the d20'),
      damage: diceField('1d6', 'Rolled on a hit, and twice on a 20'),
      damage_bonus: whole(0, 'Added to damage'),
    },
    'A brawler',
  ),
  tracks: { hp: { label: 'Hit points' } },
  counters: { attacks: { label: 'attacks' }, hits: { label: 'hits', per: 'attacks', role: 'hit' } },
  prepare: (sheet) => ({
    hp: sheet.hp,
    armorClass: sheet.armor_class,
    attack: fixed({ toHit: sheet.to_hit, damage: dice(sheet.damage), bonus: sheet.damage_bonus }),
  }),
  start(duel) {
    for (const fighter of duel.fighters) fighter.hp = fighter.stats.hp;
    drawLots(duel);
  },
  turn(duel, fighter) {
    const foe = fighter.enemies.first;
    duel.tell?.(`${fighter.name} attacks ${foe.name}.`);
    duel.noteStrike(fighter);
    const blow = strike(duel, fighter.stats.attack, foe.stats.armorClass);
    fighter.counts.attacks += 1;
    fighter.counts.hits += blow.hits;
    foe.hp -= blow.damage;
    if (foe.hp <= 0) duel.knockOut(foe);
  },
  health: (fighter) => fighter.hp,
});

export const guard = { hp: 45, armor_class: 16, to_hit: 6, damage: '1d8', damage_bonus: 4 };
export const raider = { hp: 52, armor_class: 14, to_hit: 5, damage: '2d6', damage_bonus: 3 };
