# A swordsman with a shield walks at an archer, one yard a phase. How much ground does the archer need?
# With the usual aim he is even at 24 yards, and with a steady aim almost in reach. Steady aim still allows a shot
# every round, and is best up to about 72 yards; beyond that, careful aim is. A snap shot never pays.
title: How far away should an archer start, and how long should he aim?
ruleset: arg
duels: 200000

fighters:
  archer: { attack: 8, dodge: 4, weapon: bow, armor: leather, defend_above: 99 }
  swordsman: { attack: 8, block: 6, defense: block, weapon: sword, shield: round, armor: leather }

matchups:
  - { a: archer, b: swordsman }

vary:
  rules.distance: { from: 0, to: 96, step: 12 }
  fighters.archer.aim: [snap, normal, steady, careful, full]
