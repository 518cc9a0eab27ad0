# Argo's manual says that at 30-second turns a well-designed starting fighter has a slight edge on a martial artist,
# and that shorter turns help the martial artist. Every build here costs the starting 16 points.
#
# The run bears out the second claim and not the first. Between all-rounders the fighter's edge is large, 90% at 30
# seconds, and falls to 78% at 10. Between specialists the fight is close but leans the other way: the fighter wins 43%
# at 30 seconds and 3% at 10. Both results rest on assumed figures: leather's reduction, and a price of one point for
# each level of a skill, with no highest level.
title: Does a fighter have a slight edge on a martial artist, and do shorter turns take it away?
ruleset: argo
duels: 200000

fighters:
  # All-rounders, with four levels of skill each. Martial Arts needs Presence 9, which costs a point.
  swordsman:
    { strength: 12, constitution: 12, dexterity: 12, skills: { swords: 4 }, weapon: broadsword, armor: leather }
  monk: { strength: 12, constitution: 11, dexterity: 12, presence: 9, skills: { martial_arts: 4 } }

  # Specialists: each is the best answer to the other that a search of builds found, the fighter being in leather.
  brute:
    strength: 16
    constitution: 11
    dexterity: 9
    toughness: 3
    skills: { swords: 1 }
    weapon: great_sword
    armor: leather
    defense: none
  master: { strength: 8, constitution: 9, dexterity: 8, presence: 9, skills: { martial_arts: 14 } }

matchups:
  - { a: swordsman, b: monk }
  - { a: brute, b: master }

vary:
  rules.turn_length: [10, 15, 20, 25, 30, 45, 60]
