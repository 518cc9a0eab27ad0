name: risk
description: The battle dice of Risk, fought until one side has no armies. Side a attacks.

rules:
  attack_dice: 3 # The most dice that the attacker rolls
  defense_dice: 2 # The most dice that the defender rolls

sheet:
  armies: 1 # Those that can fight, so not the one that an attacker leaves behind

tracks: [armies]
order: exchange
out_when: self.armies <= 0

actions:
  - name: assault
    do:
      - attack = sorted(min(rules.attack_dice, self.armies), d6)
      - defense = sorted(min(rules.defense_dice, foe.armies), d6)
      - repeat: min(count(attack), count(defense))
        as: pair
        do:
          - if: attack[pair] > defense[pair]
            then: foe.armies -= 1
            else: self.armies -= 1
