# Two fighters wear the same armor and swing weapons of the same size. One slashes; the other tries each damage type.
# The armor figures are assumed, in the pattern that the system describes.
# Bashing wins 39% against leather and 72% against chain (piece metal). One point of armor is worth 11 to 20 points.
title: Which damage type beats which armor?
ruleset: arg
duels: 200000

rules:
  weapons:
    trial: { size: large, speed: 3 }

fighters:
  swordsman: { attack: 8, dodge: 4, weapon: sword }
  challenger: { like: swordsman, weapon: trial }

matchups:
  - { a: challenger, b: swordsman }

vary:
  fighters.swordsman.armor: [none, leather, reinforced_leather, piece_metal, partial_plate, full_plate]
  rules.weapons.trial.damage_type: [bashing, cleaving, slashing, piercing]
