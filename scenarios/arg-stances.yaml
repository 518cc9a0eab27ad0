# An expert with a dagger meets an ordinary swordsman, both in chain. Each picks a stance. Is one always right?
# The expert should always be defensive and the swordsman always aggressive, which leaves the expert 42%. Guarding
# costs both fighters the same margin, and that hurts the one who hits less often. Between equals, no stance has an edge.
title: Which stance wins?
ruleset: arg
duels: 200000

fighters:
  expert: { attack: 14, dodge: 5, weapon: dagger, armor: piece_metal }
  swordsman: { attack: 8, dodge: 5, weapon: sword, armor: piece_metal }

matchups:
  - { a: expert, b: swordsman }

vary:
  fighters.expert.stance: [aggressive, neutral, defensive]
  fighters.swordsman.stance: [aggressive, neutral, defensive]
