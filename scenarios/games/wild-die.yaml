name: wild die
description: Pulp fights after Savage Worlds, where every die explodes and a blow shakes before it wounds.

rules:
  raise: 4 # Each margin of this size over the target counts once more
  raise_damage: d6! # Added to the damage of an attack with a raise

sheet:
  hero: false # A hero rolls a wild die beside each trait, and takes four wounds to fall
  fighting: d6! # Rolled to attack
  spirit: d6! # Rolled to stop being shaken
  damage: 2d6! # Rolled against toughness
  parry: 5 # What an attack must reach
  toughness: 5 # What damage must reach to shake him
  wild_die: if(self.hero, d6!, 0) # None for a thug
  attack: max(roll(self.fighting), roll(self.wild_die)) # The better of two dice
  nerve: max(roll(self.spirit), roll(self.wild_die)) # The better of two dice
  wounds: 0
  shaken: 0 # 1 while he cannot act

tracks: [wounds, shaken]
order: { by: d54, rolled: each_round } # A card from the deck
out_when: self.wounds >= if(self.hero, 4, 1)

start_of_round:
  - if: self.shaken
    then: self.shaken = roll(self.nerve) - self.wounds < 4

actions:
  - name: attack
    when: not self.shaken
    do:
      - raises = min(1, floor((roll(self.attack) - self.wounds - foe.parry) / rules.raise))
      - if: raises >= 0
        then:
          - wounds = floor((roll(self.damage) + sum_of(raises, roll(rules.raise_damage)) - foe.toughness) / rules.raise)
          - if: wounds >= 0
            then:
              - foe.wounds += clamp(wounds, foe.shaken, 4)
              - foe.shaken = 1
