/** The same small game twice, so that one starter scenario fits both. */
export function rulesFileStarter(name: string): string {
  return `# Your game, written as a rulebook with formulas. "tiltyard rules" on this file lists what a scenario can set.
name: ${name}
description: Roll a d20 against defense, then roll the weapon's damage.

# Numbers and tables that a scenario can vary or tune.
rules:
  critical_on: 20 # The lowest roll that always hits and rolls damage twice
  weapons:
    sword: { damage: 1d8, to_hit: 1 }
    axe: { damage: 1d10, to_hit: -1 }
    dagger: { damage: 1d4, to_hit: 4 }

# A fighter's stats, with their defaults.
sheet:
  hp: 20 # Hit points
  attack: 4 # Added to the attack roll
  defense: 14 # What an attack must reach
  weapon: { one_of: [sword, axe, dagger] } # The weapon in hand

# The stats that change in a fight. Each gets a curve in the report.
tracks: [hp]
order: random
out_when: self.hp <= 0

# On a turn, a fighter does the first action whose "when" holds. One with no "when" always does.
actions:
  - name: attack
    do:
      - die = d20
      - critical = die >= rules.critical_on
      - if: critical or die + self.attack + rules.weapons[self.weapon].to_hit >= foe.defense
        then:
          - foe.hp -= sum_of(1 + critical, roll(rules.weapons[self.weapon].damage))
`;
}

export function moduleStarter(name: string): string {
  return `import { catalog, defineRuleset, dice, diceField, die, drawLots, entryOf, group, whole } from 'tiltyard';

const weapon = group(
  { damage: diceField('1d2', 'Rolled on a hit'), to_hit: whole(0, 'Added to the attack roll') },
  'A weapon',
);

// Take all chance from the duel's dice, and keep all that changes in tracks.
// The same code can then be sampled, solved exactly and narrated.
export default defineRuleset({
  name: ${JSON.stringify(name)},
  description: "Roll a d20 against defense, then roll the weapon's damage.",

  // Numbers and tables that a scenario can vary or tune.
  rules: group(
    {
      critical_on: whole(20, 'The lowest roll that always hits and rolls damage twice', { min: 1 }),
      weapons: catalog(
        weapon,
        {
          sword: { damage: '1d8', to_hit: 1 },
          axe: { damage: '1d10', to_hit: -1 },
          dagger: { damage: '1d4', to_hit: 4 },
        },
        'Weapons, by name',
      ),
    },
    'The numbers and tables of the game',
  ),

  // A fighter's stats, with their defaults.
  sheet: group(
    {
      hp: whole(20, 'Hit points', { min: 1 }),
      attack: whole(4, 'Added to the attack roll'),
      defense: whole(14, 'What an attack must reach'),
      weapon: entryOf('weapons', 'sword', 'The weapon in hand'),
    },
    'A fighter',
  ),

  // The numbers that change in a fight, and what the report counts.
  tracks: { hp: { label: 'Hit points' } },
  counters: { attacks: { label: 'attacks' }, hits: { label: 'hits', per: 'attacks', role: 'hit' } },

  // Runs once for each fighter of a cell. What it returns becomes fighter.stats.
  prepare(sheet, rules) {
    const held = sheet.weapon === 'none' ? weapon.parse() : rules.weapons[sheet.weapon];
    return { hp: sheet.hp, toHit: sheet.attack + held.to_hit, defense: sheet.defense, damage: dice(held.damage) };
  },

  start(duel) {
    for (const fighter of duel.fighters) fighter.hp = fighter.stats.hp;
    drawLots(duel);
  },

  turn(duel, fighter) {
    const foe = fighter.enemies.first;
    duel.tell?.(\`\${fighter.name} attacks \${foe.name}.\`);
    duel.noteStrike(fighter);
    fighter.counts.attacks += 1;
    const roll = duel.roll('attack', die(20));
    const critical = roll >= duel.rules.critical_on;
    if (!critical && roll + fighter.stats.toHit < foe.stats.defense) return;
    fighter.counts.hits += 1;
    foe.hp -= duel.roll('damage', fighter.stats.damage);
    if (critical) foe.hp -= duel.roll('critical damage', fighter.stats.damage);
    if (foe.hp <= 0) duel.knockOut(foe);
  },

  health: (fighter) => fighter.hp,
});
`;
}
