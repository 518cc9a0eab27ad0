title: What is a wider critical range worth, next to a potion?
ruleset: ./d20.yaml

fighters:
  guard: { hp: 45, armor_class: 16, to_hit: 6, damage: 1d8, damage_bonus: 4 }
  raider: { hp: 52, armor_class: 14, to_hit: 5, damage: 2d6, damage_bonus: 3 }

matchups:
  - { a: guard, b: raider }

vary:
  rules.critical_on: [20, 19, 18]
  fighters.guard.potions: [0, 1]

baseline: { rules.critical_on: 20, fighters.guard.potions: 0 }
