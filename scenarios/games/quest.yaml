name: quest
description: Parties in the style of a console role-playing game, with speed, healers, spells and elements.

rules:
  heal: { cost: 4, amount: 3d6+10, below: 40% }
  storm: { cost: 6, damage: 2d6+4 }
  elements: # Multiplies a spell's damage, by the caster's element and then the target's
    plain: { plain: 1, fire: 1, ice: 1 }
    fire: { plain: 1, fire: 0.5, ice: 1.5 }
    ice: { plain: 1, fire: 1.5, ice: 0.5 }

sheet:
  job: { one_of: [fighter, healer, mage] } # A healer can heal, and a mage can cast a storm
  element: { one_of: [plain, fire, ice] } # Of his spells, and of himself as a target
  hp: 40 # Hit points
  mana: 0 # Spent on healing and storms
  attack: 8 # Added to a d6 for damage
  defense: 2 # Taken off each attack
  speed: 5 # The fastest acts first

tracks: [hp, mana]
order: { by: self.speed }
out_when: self.hp <= 0

actions:
  - name: heal
    ally:
      lowest: ally.hp / initial(ally.hp)
    when: self.job == 'healer' and self.mana >= rules.heal.cost and ally.hp < initial(ally.hp) * rules.heal.below
    do:
      - self.mana -= rules.heal.cost
      - ally.hp = min(initial(ally.hp), ally.hp + roll(rules.heal.amount))

  - name: storm
    when: self.job == 'mage' and self.mana >= rules.storm.cost
    target: all
    cost: self.mana -= rules.storm.cost
    do:
      - foe.hp -= floor(roll(rules.storm.damage) * rules.elements[self.element][foe.element])

  - name: attack
    target: random
    do:
      - foe.hp -= max(1, self.attack + d6 - foe.defense)
