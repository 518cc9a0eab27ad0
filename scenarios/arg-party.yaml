# Two knights and a crossbowman meet a band of brigands at 24 yards. How many can they take, and do extra actions help?
# Five brigands are a fair match (46%), until the knights make extra attacks (78%). Extra defenses lose up to 3
# points, since they cost the patrol its initiative.
title: How many brigands can a patrol hold off?
ruleset: arg
duels: 100000

rules:
  distance: 24

fighters:
  knight:
    {
      attack: 9,
      block: 7,
      defense: block,
      max_wounds: 18,
      weapon: sword,
      shield: kite,
      armor: piece_metal,
      target: weakest,
    }
  crossbowman: { attack: 8, dodge: 4, weapon: crossbow, armor: leather, cover: partial }
  brigand: { attack: 10, dodge: 3, max_wounds: 12, weapon: spear, armor: leather, target: random }

matchups:
  - { a: [knight, knight, crossbowman], b: { brigand: 3 } }
  - { a: [knight, knight, crossbowman], b: { brigand: 4 } }
  - { a: [knight, knight, crossbowman], b: { brigand: 5 } }
  - { a: [knight, knight, crossbowman], b: { brigand: 6 } }

vary:
  extra action:
    none: { fighters.knight.extra_attack: never, fighters.knight.extra_defense: false }
    defend: { fighters.knight.extra_attack: never, fighters.knight.extra_defense: true }
    attack: { fighters.knight.extra_attack: always, fighters.knight.extra_defense: false }

baseline: { extra action: none }
