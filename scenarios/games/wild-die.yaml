name: wild die
description: Pulp fights after Savage Worlds, where every die explodes and a blow shakes before it wounds.

rules:
  raise: 4 # Each margin of this size over the target counts once more
  raise_damage: d6! # Added to the damage of an attack with a raise

sheet:
  hero: false # A hero rolls a wild die beside each trait, and takes four wounds to fall
  fighting: d6!
  spirit: d6!
  damage: 2d6!
  parry: 5
  toughness: 5
  wounds: 0
  shaken: 0

tracks: [wounds, shaken]
order: { by: d54, rolled: each_round } # A card from the deck
out_when: self.wounds >= if(self.hero, 4, 1)

start_of_round:
  - if: self.shaken
    then:
      - self.shaken = max(roll(self.spirit), if(self.hero, d6!, 0)) - self.wounds < 4

actions:
  - name: attack
    when: not self.shaken
    do:
      - raises = clamp(floor((max(roll(self.fighting), if(self.hero, d6!, 0)) - self.wounds - foe.parry) / rules.raise), -1, 1)
      - if: raises >= 0
        then:
          - wounds = clamp(floor((roll(self.damage) + if(raises, roll(rules.raise_damage), 0) - foe.toughness) / rules.raise), -1, 4)
          - if: wounds >= 0
            then:
              - foe.wounds += max(wounds, foe.shaken)
              - foe.shaken = 1
