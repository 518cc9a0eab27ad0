# The system offers its initiative methods as a matter of taste. Does the choice move the odds?
# Very much: the duelist beats the giant 39% of the time by Physicality alone, and 84% under continuous initiative.
title: Whom does each initiative method favor?
ruleset: arg
duels: 200000

fighters:
  duelist: { physicality: 3, attack: 10, dodge: 6, weapon: saber, armor: leather }
  soldier: { physicality: 4, attack: 8, dodge: 5, weapon: sword, armor: leather }
  giant: { physicality: 5, attack: 7, dodge: 4, weapon: two_handed_sword, armor: leather }

matchups:
  - { a: duelist, b: soldier }
  - { a: duelist, b: giant }
  - { a: soldier, b: giant }

vary:
  rules.initiative: [side-roll, physicality, physicality-and-speed, continuous]

baseline: { rules.initiative: side-roll }
