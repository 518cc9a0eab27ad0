# Armor stops damage, but every blow and every dodge in it costs extra fatigue, and a fighter who has spent more than
# his pool rolls at a penalty. The fatigue of armor is an assumed figure, so this study varies it.
#
# The run shows that a knight who dodges wins 83% when plate costs no extra fatigue, 51% when it costs 3, and 19% when
# it costs 6. One who makes no defense at all never does worse, and still wins over 73% at 6: he lets the plate do the work.
title: When does heavy armor cost more in fatigue than it saves in wounds?
ruleset: argo
duels: 200000

fighters:
  raider:
    strength: 12
    constitution: 10
    dexterity: 12
    skills: { swords: 2 }
    weapon: broadsword
    armor: leather
    defense: dodge
  knight: { like: raider, armor: plate }

matchups:
  - { a: knight, b: raider }

vary:
  fighters.knight.defense: [none, dodge, parry]
  rules.armor.plate.fatigue: { from: 0, to: 6, step: 1 }
