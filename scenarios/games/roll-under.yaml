name: roll-under
description: Roll percentile dice under your skill to hit or to parry, and let armor stop part of the damage.

rules:
  special_within: 20% # A roll within this share of the skill ignores armor
  parry_penalty: 30 # Off each parry after the first in a round
  weapons:
    sword: { damage: 1d8+1, reach: 2 }
    dagger: { damage: 1d4+2, reach: 0 }
    spear: { damage: 1d8, reach: 4 }
    maul: { damage: 2d6, reach: 1 }

sheet:
  hp: 12 # Hit points
  skill: 60 # Chance to hit, in percent
  parry: 40 # Chance to parry, in percent
  dexterity: 10 # Added to initiative, with the weapon's reach
  armor: 0 # Taken off each blow
  weapon: { one_of: [sword, dagger, spear, maul] } # The weapon in hand
  parries: 0 # Parries made this round

tracks: [hp, parries]
order:
  by: d6 + self.dexterity + rules.weapons[self.weapon].reach
  rolled: each_round
out_when: self.hp <= 0

actions:
  - name: strike
    do:
      - attack = d%
      - if: attack <= self.skill
        then:
          - parried = d% <= foe.parry - rules.parry_penalty * foe.parries
          - foe.parries += 1
          - if: not parried
            then:
              - armor = if(attack <= round(self.skill * rules.special_within), 0, foe.armor)
              - foe.hp -= max(0, roll(rules.weapons[self.weapon].damage) - armor)

end_of_round:
  - self.parries = 0
